"""Presses a body's head into a dummy's, since even a profile can identify someone."""

import numpy as np

# In metres, for an adult.
_HALF_WIDTH, _HALF_LENGTH, _HALF_HEIGHT = 0.076, 0.094, 0.12
_NECK_RADIUS = 0.058
_BLEND_DEPTHS = (0.235, 0.28)
"""Below the crown: all dummy above the first, all patient below the second."""
_CHIN_DROP = 0.075
"""How much lower the blend lies in front, where a beard, a bowed head or high hair puts the face."""


def with_plain_head(vertices: np.ndarray, normals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    crown = vertices[:, 2].max()
    size = (crown / 1.7) ** 0.4  # A child's head is large for its height.
    top = vertices[:, 2] > crown - size * (_BLEND_DEPTHS[1] + _CHIN_DROP)
    skull = vertices[vertices[:, 2] > crown - size * _HALF_HEIGHT / 2]  # Above the nose, which would pull it forward.
    origin = np.append((skull.min(0) + skull.max(0))[:2] / 2, crown)
    x, y, z = ((vertices[top] - origin) / size).T
    nape = y[(np.abs(x) < 0.04) & (np.abs(z + 0.21) < 0.03)].max(initial=0)
    neck_y = float(np.clip(nape - _NECK_RADIUS, 0, 0.04))

    turn = np.arctan2(y - _middle_and_radii(z, neck_y)[0], x)
    dummy = _surface(turn, z, neck_y)
    outward = np.cross(_surface(turn + 0.01, z - 0.002, neck_y) - dummy, dummy - _surface(turn, z - 0.004, neck_y))
    depth = -z - np.clip(neck_y - y - 0.03, 0, _CHIN_DROP)
    share = _eased(np.interp(depth, _BLEND_DEPTHS, (1, 0)) * np.interp(np.abs(x), (0.16, 0.2), (1, 0)))[:, None]

    vertices, normals = vertices.copy(), normals.copy()
    vertices[top] += share * (origin + size * dummy - vertices[top])
    normals[top] = unit(normals[top] + share * (unit(outward) - normals[top]))
    return vertices, normals


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


def _middle_and_radii(z: np.ndarray, neck_y: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A dome that eases into a column: each level's middle y, half width and half length."""
    dome = np.sqrt(np.clip(1 - (np.maximum(z, -_HALF_HEIGHT) / _HALF_HEIGHT + 1) ** 2, 1e-4, 1))
    jaw = _eased(np.interp(z, (-0.275, -0.15), (1, 0)))
    nape = _eased(np.interp(z, (-0.24, -_HALF_HEIGHT), (1, 0)))
    front = -_HALF_LENGTH * dome * (1 - jaw) + (neck_y - _NECK_RADIUS) * jaw
    back = _HALF_LENGTH * dome * (1 - nape) + (neck_y + _NECK_RADIUS) * nape
    return (front + back) / 2, _HALF_WIDTH * dome * (1 - nape) + _NECK_RADIUS * nape, (back - front) / 2


def _eased(share: np.ndarray) -> np.ndarray:
    return share * share * (3 - 2 * share)


def _surface(turn: np.ndarray, z: np.ndarray, neck_y: float) -> np.ndarray:
    middle, half_width, half_length = _middle_and_radii(z, neck_y)
    return np.stack([half_width * np.cos(turn), middle + half_length * np.sin(turn), z], axis=1)
