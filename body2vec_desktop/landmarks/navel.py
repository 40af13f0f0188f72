"""Finds the navel: a dark dimple on bare skin near the midline, in the same place from every side."""

import cv2
import numpy as np
from scipy import ndimage

from body2vec_desktop.anthropometry import proportions
from body2vec_desktop.anthropometry.measurements import trunk_profile
from body2vec_desktop.core.body import Body, Part
from body2vec_desktop.core.view import PictureOf, View

_STEP_M = 0.0015
_HALF_WIDTH_M = 0.075
_SEARCH = (0.51, 0.66)
_WIDEST_ANGLE = np.radians(38)
_DEPTHS_M = (0.0, 0.008, 0.016, 0.026)
"""Behind the tape line, which bridges the hollow."""
_RADII_M = (0.003, 0.0045, 0.007)
_SIDEWAYS_SD_M = 0.018
_LEAST_CONTRAST = 0.02
_LEAST_LEAD = 1.5
_SKIN_TOLERANCE = 0.3


def find_navel(body: Body, views: list[View], picture_of: PictureOf, stature_m: float) -> float | None:
    """Its height, or None where clothes hide it or nothing stands out."""
    facing = [view for view in views if abs(np.arctan2(view.camera.centre[0], -view.camera.centre[1])) < _WIDEST_ANGLE]
    if len(facing) < 2:
        return None
    pictures = [picture_of(view.frame) for view in facing]
    belly = _front_of_belly(body, stature_m)
    flattened = [_seen_at(belly + np.array([0, depth, 0]), facing, pictures) for depth in _DEPTHS_M]
    contrast = np.max([_dimples(colour) for colour in flattened], axis=0)

    face = body.vertices[body.parts == Part.HEAD]
    face = face[(np.abs(face[:, 0]) < 0.05) & (np.abs(face[:, 2] / stature_m - 0.885) < 0.035)]
    skin = _seen_at(face[None, face[:, 1] < np.median(face[:, 1])], facing, pictures)[0]
    is_skin = np.linalg.norm(_hue(flattened[0]) - np.median(_hue(skin), axis=0), axis=-1) < _SKIN_TOLERANCE
    on_skin = ndimage.uniform_filter(is_skin.astype(float), round(0.03 / _STEP_M)) > 0.6

    girth = np.interp(0.6 * stature_m, body.trunk_heights_m, [each.girth_m for each in trunk_profile(body)])
    off_height = (belly[..., 2] / stature_m - proportions.navel(girth / stature_m)) / (2.5 * proportions.NAVEL_SD)
    off_middle = np.linspace(-1, 1, belly.shape[1]) * _HALF_WIDTH_M / _SIDEWAYS_SD_M
    score = contrast * on_skin * np.exp(-0.5 * (off_height**2 + off_middle**2))
    best = np.unravel_index(score.argmax(), score.shape)
    rival = score[np.abs(belly[..., 2] - belly[best][2]) > 0.02].max()
    if score[best] < max(_LEAST_CONTRAST, _LEAST_LEAD * rival):
        return None
    # The middle of the peak, since one step of the grid can be 3 mm of girth.
    return float(np.average(belly[..., 2], weights=(score - score[best] / _LEAST_LEAD).clip(0)))


def _front_of_belly(body: Body, stature_m: float) -> np.ndarray:
    """A grid of points on the tape lines, (heights, across, 3)."""
    slices = trunk_profile(body)
    heights = np.arange(_SEARCH[0] * stature_m, _SEARCH[1] * stature_m, _STEP_M)
    across = np.arange(-_HALF_WIDTH_M, _HALF_WIDTH_M, _STEP_M)
    rows = []
    for each in slices:
        front = each.tape[each.tape[:, 1] < each.tape[:, 1].mean()]
        x = across + (each.tape[:, 0].min() + each.tape[:, 0].max()) / 2
        rows.append(np.c_[x, np.interp(x, *front[front[:, 0].argsort()].T), np.full(len(x), each.height_m)])
    place = np.interp(heights, body.trunk_heights_m, np.arange(len(slices)))
    below = np.minimum(place.astype(int), len(slices) - 2)
    share, grid = (place - below)[:, None, None], np.array(rows)
    belly = ndimage.gaussian_filter1d(grid[below] * (1 - share) + grid[below + 1] * share, 10, axis=0, mode="nearest")
    belly[..., 2] = heights[:, None]
    return belly


def _seen_at(points: np.ndarray, views: list[View], pictures: list[np.ndarray]) -> np.ndarray:
    """The median colour of a grid of points, so that a hand or a gleam in one view does not count."""
    colours = []
    for view, picture in zip(views, pictures, strict=True):
        x, y = np.moveaxis(view.project(points).astype(np.float32), -1, 0)
        colours.append(cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))
    return np.median(colours, axis=0).astype(np.float32)


def _hue(colour: np.ndarray) -> np.ndarray:
    """Colour apart from brightness."""
    logs = np.log(colour + 8)
    return logs[..., :2] - logs[..., 1:]


def _dimples(colour: np.ndarray) -> np.ndarray:
    """How much darker than all round it each place is. A crease or waistband curves one way only and scores little."""
    lightness = np.log(colour.mean(axis=-1) + 8)
    responses = []
    for radius_m in _RADII_M:
        sigma = radius_m / _STEP_M
        zz, xx, xz = (ndimage.gaussian_filter(lightness, sigma, order) for order in ((2, 0), (0, 2), (1, 1)))
        responses.append(sigma**2 * ((xx + zz) / 2 - np.hypot((xx - zz) / 2, xz)))
    # A mole is smaller than a navel, so it fades from the mean over sizes.
    return np.maximum(np.mean(responses, axis=0), 0)
