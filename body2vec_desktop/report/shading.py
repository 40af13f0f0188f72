"""A grey, faceless picture of a body from the front or the side, drawn without OpenGL."""

from dataclasses import dataclass

import cv2
import numpy as np

from body2vec_desktop.core.body import Body
from body2vec_desktop.report.plain_head import unit, with_plain_head

FRONT = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])
"""Rows: the picture's right, its up, and toward the viewer."""
SIDE = np.array([[0, 1.0, 0], [0, 0, 1], [1, 0, 0]])
"""From the patient's left, so that they face left."""

_PIXEL_M = 0.0022
_LIGHT = np.array([-0.38, 0.42, 0.82])
_SHADOW_BGR, _LIT_BGR = np.array([128, 112, 98]), np.array([243, 236, 229])


@dataclass(frozen=True, eq=False)
class Shaded:
    png: bytes
    outline_m: list[np.ndarray]
    """Closed rings, in metres right and up."""
    low_m: np.ndarray
    high_m: np.ndarray
    """The picture's lower left and upper right corners."""


def shade(body: Body, view_from_world: np.ndarray) -> Shaded:
    faceless = with_plain_head(body.vertices.astype(float), _outward_normals(body))
    vertices, normals = (each @ view_from_world.T for each in faceless)
    low, high = vertices[:, :2].min(0) - 2 * _PIXEL_M, vertices[:, :2].max(0) + 2 * _PIXEL_M
    size = np.ceil((high - low) / _PIXEL_M).astype(int)
    high = low + size * _PIXEL_M
    pixels = (vertices[:, :2] - (low[0], high[1])) / (_PIXEL_M, -_PIXEL_M) - 0.5
    light = np.clip(0.12 + 0.88 * normals @ _LIGHT, 0, 1)
    faces = body.faces[normals[body.faces, 2].max(axis=1) > -0.2]
    brightness = _rasterise(pixels, vertices[:, 2], light, faces, size)
    covered = (brightness >= 0).astype(np.uint8)
    colour = _SHADOW_BGR + np.linspace(0, 1, 256)[:, None] * (_LIT_BGR - _SHADOW_BGR)
    picture = colour.astype(np.uint8)[(255 * brightness.clip(0, 1)).astype(np.uint8)]
    alpha = cv2.GaussianBlur(255 * covered, (3, 3), 0.6)
    rings = cv2.findContours(covered, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]
    outline = [cv2.approxPolyDP(ring, 0.9, True)[:, 0] for ring in rings if len(ring) > 40]
    return Shaded(
        cv2.imencode(".png", np.dstack([picture, alpha]))[1].tobytes(),
        [(ring + 0.5) * (_PIXEL_M, -_PIXEL_M) + (low[0], high[1]) for ring in outline],
        low,
        high,
    )


def _outward_normals(body: Body) -> np.ndarray:
    corners = body.vertices[body.faces].astype(float)
    face_normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    face_normals *= np.sign((face_normals * corners[:, 0]).sum())
    sums = [np.bincount(body.faces.ravel(), np.repeat(axis, 3), len(body.vertices)) for axis in face_normals.T]
    return unit(np.stack(sums, axis=1))


def _rasterise(
    pixels: np.ndarray, nearness: np.ndarray, values: np.ndarray, faces: np.ndarray, size: np.ndarray
) -> np.ndarray:
    """The nearest surface's value at each pixel, and -1 where there is none."""
    a, b, c = pixels.astype(np.float32)[faces.T]
    first = np.ceil(np.minimum(np.minimum(a, b), c)).astype(np.int32)
    span = np.floor(np.maximum(np.maximum(a, b), c)).astype(np.int32) - first + 1
    ab, ac = b - a, c - a
    area = ab[:, 0] * ac[:, 1] - ab[:, 1] * ac[:, 0]
    counts = span[:, 0] * span[:, 1] * (np.abs(area) > 1e-6)
    # One candidate for each pixel in each triangle's box.
    face = np.repeat(np.arange(len(faces)), counts)
    row, column = np.divmod(np.arange(len(face)) - (np.cumsum(counts) - counts)[face], span[face, 0])
    x, y = first[face, 0] + column, first[face, 1] + row
    dx, dy = x - a[face, 0], y - a[face, 1]
    u = (dx * ac[face, 1] - dy * ac[face, 0]) / area[face]
    v = (dy * ab[face, 0] - dx * ab[face, 1]) / area[face]
    inside = (u > -1e-4) & (v > -1e-4) & (u + v < 1 + 1e-4)
    weights = np.stack([1 - u[inside] - v[inside], u[inside], v[inside]], axis=1)
    corners, place = faces[face[inside]], (y * size[0] + x)[inside]
    near = (nearness[corners] * weights).sum(axis=1)
    nearest = np.full(size.prod(), -np.inf)
    np.maximum.at(nearest, place, near)
    wins = near == nearest[place]
    picture = np.full(size.prod(), -1, np.float32)
    picture[place[wins]] = (values[corners[wins]] * weights[wins]).sum(axis=1).clip(0, 1)
    return picture.reshape(size[::-1])
