"""Points drawn as discs, the nearest on top. It needs no OpenGL, so every computer gets the same picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from body2vec_desktop.gui.models.orbit import Orbit

_LIGHT = np.array([-0.36, -0.48, 0.8], np.float32)
"""Right, down and toward the viewer."""
_DARKEST = 0.6
_LARGEST_RADIUS_PX = 24
_CROWD = 1500


@dataclass(frozen=True, eq=False)
class Layer:
    points: np.ndarray
    rgb: np.ndarray
    """One colour for each point, or one for all."""
    radius_m: float = 0.0
    """Of the discs that make a surface, which is lit. Zero draws loose dots."""
    faint: bool = False
    """Smaller dots that fade with distance, for what is only the setting of other layers."""


def draw(layer: Layer, orbit: Orbit, picture: np.ndarray, dot_px: int) -> np.ndarray:
    """Over `picture`, which is RGBA. Returns which point each pixel shows, and -1 where none."""
    height, width = picture.shape[:2]
    px_per_m = height / orbit.span_m
    x, y = np.floor(orbit.project(layer.points, width, height)).T
    nearness = layer.points @ orbit.view_from_world[2]
    seen = np.flatnonzero((x >= 0) & (x < width) & (y >= 0) & (y < height))
    # Farthest first, after a rank that stands for no point.
    order = np.r_[-1, seen[np.argsort(nearness[seen])]]
    ranks = np.zeros((height, width), np.float32)
    np.maximum.at(ranks, (y[order[1:]].astype(int), x[order[1:]].astype(int)), np.arange(1, len(order), dtype="f4"))
    radius = min(int(np.ceil(layer.radius_m * px_per_m)), _LARGEST_RADIUS_PX) or dot_px - layer.faint * (
        len(seen) > _CROWD
    )
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)
    shown = order[cv2.dilate(ranks, disc).astype(np.int32)]
    covered = shown >= 0
    rgb = np.broadcast_to(layer.rgb, layer.points.shape)[shown[covered]]
    if layer.radius_m and len(rgb):
        depth_px = np.zeros((height, width), np.float32)
        depth_px[covered] = px_per_m * nearness[shown[covered]]
        rgb = rgb * _brightness(depth_px, covered, 1.3 * radius)[:, None]
    opacity = (0.3 + 0.7 * ranks[covered] / len(order)) if layer.faint else 1
    picture[covered, :3], picture[covered, 3] = rgb, 255 * opacity
    return shown


def _brightness(depth_px: np.ndarray, covered: np.ndarray, blur_px: float) -> np.ndarray:
    """Of each covered pixel, from the slope of the surface once the discs' steps are smoothed away."""
    weight, total = (cv2.GaussianBlur(each, (0, 0), blur_px) for each in (covered.astype(np.float32), depth_px))
    smooth = total / np.maximum(weight, 1e-6)
    slopes = [cv2.Sobel(smooth, -1, *axis, scale=-1 / 8)[covered] for axis in ((1, 0), (0, 1))]
    normals = np.stack([*slopes, np.ones_like(slopes[0])], axis=1)
    lit = (normals @ _LIGHT / np.linalg.norm(normals, axis=1)).clip(0, 1)
    return _DARKEST + (1 - _DARKEST) * lit
