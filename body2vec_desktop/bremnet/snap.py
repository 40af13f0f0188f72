"""Moves a rough outline onto the picture's own edge, to a fraction of a pixel."""

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from body2vec_desktop.core.silhouette import outward_normals

SPACING_PX = 3.0
_NOISE = 0.6
"""The colour gradient, in 8-bit steps a pixel, at which an edge is half trusted."""
_EDGE_BLUR_PX = 1.8


def snap_ring(rgb: np.ndarray, ring: np.ndarray, doubt_px: float) -> np.ndarray:
    """(n, 3) of x, y and trust, from a ring that is off by about `doubt_px`."""
    ring = evenly_spaced(ring)
    for reach_px, along in ((doubt_px, 2.5), (doubt_px / 2, 1.5)):
        offsets = _strongest_edge(rgb, ring, reach_px, along)
        moved = ring + offsets[:, None] * outward_normals(ring)
        ring = evenly_spaced(gaussian_filter1d(moved, 1.0, axis=0, mode="wrap"))
    offsets, strength = _edge_centre(rgb, ring)
    ring = ring + offsets[:, None] * outward_normals(ring)
    trust = strength**2 / (strength**2 + (3 * _NOISE) ** 2)
    height, width = rgb.shape[:2]
    trust[((ring < 3) | (ring > (width - 4, height - 4))).any(axis=1)] = 0
    return np.c_[ring, trust].astype(np.float32)


def evenly_spaced(ring: np.ndarray) -> np.ndarray:
    closed = np.vstack([ring, ring[:1]])
    travelled = np.r_[0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()]
    stations = np.linspace(0, travelled[-1], max(8, round(travelled[-1] / SPACING_PX)), endpoint=False)
    return np.stack([np.interp(stations, travelled, axis) for axis in closed.T], axis=1)


def _profiles(rgb: np.ndarray, ring: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Colours across the ring: (points, offsets, 3)."""
    where = (ring[:, None] + offsets[:, None] * outward_normals(ring)[:, None]).astype(np.float32)
    return cv2.remap(rgb, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)


def _gradients(profiles: np.ndarray, along: float, across: float) -> np.ndarray:
    return gaussian_filter1d(gaussian_filter1d(profiles, along, axis=0, mode="wrap"), across, axis=1, order=1)


def _strongest_edge(rgb: np.ndarray, ring: np.ndarray, doubt_px: float, along: float) -> np.ndarray:
    offsets = np.arange(-round(3 * doubt_px) - 2, round(3 * doubt_px) + 3.0)
    strength = np.linalg.norm(_gradients(_profiles(rgb, ring, offsets), 0.7, 1.2), axis=2)
    # The logarithm keeps a bold edge in the room from outbidding the faint, nearer edge of the skin.
    score = gaussian_filter1d(np.log(strength + 2 * _NOISE), along, axis=0, mode="wrap")
    best = offsets[(score - 0.5 * (offsets / doubt_px) ** 2).argmax(axis=1)]
    return gaussian_filter1d(median_filter(best, 5, mode="wrap"), 1.0, mode="wrap")


def _edge_centre(rgb: np.ndarray, ring: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The middle of the blurred step at each point, and its steepness."""
    step = 0.5
    offsets = np.arange(-9, 9.1, step)
    profiles = _profiles(rgb, ring, offsets)
    steepness = np.linalg.norm(_gradients(profiles, 0.8, 1 / step), axis=2) / step
    gradients = _gradients(profiles, 0.8, 0.7 / step)
    centre = np.zeros(len(ring))
    for _ in range(6):
        window = np.exp(-0.5 * ((offsets - centre[:, None]) / _EDGE_BLUR_PX) ** 2).astype(np.float32)
        colour_step = np.einsum("po,poc->pc", window, gradients)
        weight = window * np.maximum(np.einsum("poc,pc->po", gradients, colour_step), 0) + 1e-9
        centre = np.clip(weight @ offsets / weight.sum(axis=1), -3, 3)
    return centre, steepness[np.arange(len(ring)), np.round((centre - offsets[0]) / step).astype(int)]
