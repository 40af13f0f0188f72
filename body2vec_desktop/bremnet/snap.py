"""Moves a rough outline onto the picture's own edge, to a fraction of a pixel."""

from collections.abc import Callable

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from body2vec_desktop.core.silhouette import outward_normals

_SPACING_PX = 3.0
_NOISE = 0.6
"""The colour gradient, in 8-bit steps a pixel, at which an edge is half trusted."""
_EDGE_BLUR_PX = 1.8
_RIM_ALONG = 1.5
"""In points. Skin in front of skin makes a faint edge, but a smooth one, so more of it is averaged."""
_FAINT_ERROR, _CLUTTER_ERROR, _HALF_TRUSTED_PX = 2.5, 1.6, 0.65
"""An edge's error in pixels is about hypot(faint, clutter * the steepness beside it) / its own steepness."""
_BESIDE_PX = (-4, -3, 3, 4)
_FEET_SHARE = 0.13
"""Of the person's height in the picture, which takes in the further foot."""
_FOOT_OFFSETS = np.arange(-20, 13.0)
_FOOT_BLUR, _FOOT_START, _FOOT_LIMITS = 4, -2, (-12, 6)
"""These are thousandths of that height, outward."""
_HALF_TRUSTED_TINT = 0.35
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def snap_ring(rgb: np.ndarray, ring: np.ndarray, doubt_px: float) -> np.ndarray:
    """(n, 3) of x, y and trust, from a ring that is off by about `doubt_px`."""
    ring = evenly_spaced(ring)
    for reach_px, along in ((doubt_px, 2.5), (doubt_px / 2, 1.5)):
        ring = _on_strongest_edge(rgb, ring, outward_normals(ring), np.full((1, 2), reach_px), (0.7, along), 2 * _NOISE)
        ring = evenly_spaced(gaussian_filter1d(ring, 1.0, axis=0, mode="wrap"))
    ring, steepness = _on_edge_centre(rgb, ring, outward_normals(ring), np.arange(-9, 9.1, 0.5), 0.8)
    return _with_trust(rgb, ring, steepness(0) ** 2 / (steepness(0) ** 2 + (3 * _NOISE) ** 2))


def snap_rim(rgb: np.ndarray, points: np.ndarray, normals: np.ndarray, doubt_px: np.ndarray) -> np.ndarray:
    """The same for runs of evenly spaced points on a smooth curve. Each moves along its own normal.

    `doubt_px` is (n, 2): how far inside and outside each point its edge may be.
    """
    points = _on_strongest_edge(rgb, points, normals, doubt_px, (_RIM_ALONG, 2 * _RIM_ALONG), _NOISE)
    points, steepness = _on_edge_centre(rgb, points, normals, np.arange(-7, 7.1), _RIM_ALONG)
    clutter = np.mean([steepness(offset) for offset in _BESIDE_PX], axis=0)
    error_px = np.hypot(_FAINT_ERROR, _CLUTTER_ERROR * clutter) / (steepness(0) + 1e-3)
    return _with_trust(rgb, points, 1 / (1 + (error_px / _HALF_TRUSTED_PX) ** 2))


def without_foot_shadows(rgb: np.ndarray, rings: tuple[np.ndarray, ...]) -> tuple[np.ndarray, ...]:
    """Moves the feet's undersides to where the tint changes, if it does.

    The rim of a foot's shadow is often the bolder edge, above all in a blurred picture, and would lower the floor.
    """
    if not rings:
        return rings
    rows = np.concatenate(rings)[:, 1]
    unit_px, feet_from = np.ptp(rows) / 1000, rows.max() - _FEET_SHARE * np.ptp(rows)
    moved = []
    for ring in rings:
        normals, shifts = outward_normals(ring, reach=3), np.zeros(len(ring))
        under = (ring[:, 1] > feet_from) & (normals[:, 1] > -0.3)
        colours = _profiles(rgb, ring[:, :2], normals, unit_px * _FOOT_OFFSETS, 1.5)[under]
        luma = colours @ _LUMA[:, None]
        # Shade weakens a tint. Dividing by all of the luma would undo that, but video blurs colour more than luma.
        tints = (colours - luma) / np.sqrt(luma + 8)
        centre, step = _step_centre(_gradients(tints, 1), _FOOT_OFFSETS, _FOOT_BLUR, _FOOT_START, _FOOT_LIMITS)
        shifts[under] = unit_px * centre * step**2 / (step**2 + _HALF_TRUSTED_TINT**2)
        shifts = under * gaussian_filter1d(shifts, 1.5, mode="wrap")
        moved.append(np.c_[ring[:, :2] + shifts[:, None] * normals, ring[:, 2]].astype(np.float32))
    return tuple(moved)


def evenly_spaced(ring: np.ndarray) -> np.ndarray:
    closed = np.vstack([ring, ring[:1]])
    travelled = np.r_[0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()]
    stations = np.linspace(0, travelled[-1], max(8, round(travelled[-1] / _SPACING_PX)), endpoint=False)
    return np.stack([np.interp(stations, travelled, axis) for axis in closed.T], axis=1)


def _with_trust(rgb: np.ndarray, points: np.ndarray, trust: np.ndarray) -> np.ndarray:
    height, width = rgb.shape[:2]
    at_border = ((points < 3) | (points > (width - 4, height - 4))).any(axis=1)
    return np.c_[points, trust * ~at_border].astype(np.float32)


def _profiles(
    rgb: np.ndarray, points: np.ndarray, normals: np.ndarray, offsets: np.ndarray, along: float
) -> np.ndarray:
    """Colours across the curve, smoothed along it: (points, offsets, 3)."""
    where = (points[:, None] + offsets[:, None] * normals[:, None]).astype(np.float32)
    colours = cv2.remap(rgb, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
    return gaussian_filter1d(colours, along, axis=0, mode="wrap")


def _gradients(profiles: np.ndarray, across: float) -> np.ndarray:
    return gaussian_filter1d(profiles, across, axis=1, order=1)


def _on_strongest_edge(
    rgb: np.ndarray,
    points: np.ndarray,
    normals: np.ndarray,
    doubt_px: np.ndarray,
    along: tuple[float, float],
    floor: float,
) -> np.ndarray:
    """`along` smooths first the colours and then the scores. A gradient under `floor` counts for little."""
    inward_px, outward_px = doubt_px.T[..., None]
    offsets = np.arange(-round(3 * inward_px.max()) - 2, round(3 * outward_px.max()) + 3.0)
    strength = np.linalg.norm(_gradients(_profiles(rgb, points, normals, offsets, along[0]), 1.2), axis=2)
    # The logarithm keeps a bold edge in the room from outbidding the faint, nearer edge of the skin.
    score = gaussian_filter1d(np.log(strength + floor), along[1], axis=0, mode="wrap")
    best = offsets[(score - 0.5 * (offsets / np.where(offsets < 0, inward_px, outward_px)) ** 2).argmax(axis=1)]
    return points + gaussian_filter1d(median_filter(best, 5, mode="wrap"), 1.0, mode="wrap")[:, None] * normals


def _on_edge_centre(
    rgb: np.ndarray, points: np.ndarray, normals: np.ndarray, offsets: np.ndarray, along: float
) -> tuple[np.ndarray, Callable[[float], np.ndarray]]:
    """The middle of the blurred step at each point, and the picture's steepness at any offset from there."""
    step, profiles = offsets[1] - offsets[0], _profiles(rgb, points, normals, offsets, along)
    steepness = np.linalg.norm(_gradients(profiles, 1 / step), axis=2) / step
    centre, _ = _step_centre(_gradients(profiles, 0.7 / step), offsets, _EDGE_BLUR_PX, 0, (-3, 3))

    def steepness_at(offset_px: float) -> np.ndarray:
        return steepness[np.arange(len(points)), np.round((centre + offset_px - offsets[0]) / step).astype(int)]

    return points + centre[:, None] * normals, steepness_at


def _step_centre(
    gradients: np.ndarray, offsets: np.ndarray, blur: float, start: float, limits: tuple[float, float]
) -> tuple[np.ndarray, np.ndarray]:
    """The offset of the step in each profile that is nearest to `start`, and the step's size."""
    centre = np.full(len(gradients), start, float)
    for _ in range(6):
        window = np.exp(-0.5 * ((offsets - centre[:, None]) / blur) ** 2).astype(np.float32)
        colour_step = np.einsum("po,poc->pc", window, gradients)
        weight = window * np.maximum(np.einsum("poc,pc->po", gradients, colour_step), 0) + 1e-9
        centre = np.clip(weight @ offsets / weight.sum(axis=1), *limits)
    return centre, np.linalg.norm(colour_step, axis=1)
