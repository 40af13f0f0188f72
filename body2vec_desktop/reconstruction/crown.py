"""The top of the head, which is the upper end of the scale."""

import numpy as np

from body2vec_desktop.core.camera import Camera
from body2vec_desktop.core.corrections import Click
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.robust import robust_fit, robust_sd
from body2vec_desktop.reconstruction.tangents import Tangents

_HEAD_RADIUS_M = 0.085
_LEAST_VIEWS = 5
_MOST_NOD_M = 0.02
_CLICK_SD_M = 0.006


def crown_height(tangents: Tangents, apex: np.ndarray) -> tuple[float, float]:
    """Height and standard deviation, given the carving's highest point.

    A phone held lower than the head never sees the very top, so the dome that it does see is carried on to there.
    """
    centre = apex - (0, 0, _HEAD_RADIUS_M)
    tangents = tangents[tangents.normal[:, 2] > 0.72]
    offsets = tangents.nearest_to(centre) - centre
    beyond = np.einsum("ij,ij->i", offsets, tangents.normal) - _HEAD_RADIUS_M
    on_head = (np.linalg.norm(offsets[:, :2], axis=1) < 2 * _HEAD_RADIUS_M) & (np.abs(beyond) < 0.15)
    on_head &= offsets[:, 2] > 0
    views = np.unique(tangents.view[on_head])
    if len(views) < _LEAST_VIEWS:
        raise Refusal(Cause.CUT_OFF)
    x, y, _ = tangents.normal[on_head].T
    design = np.c_[np.ones_like(x), x, y, x * x, y * y, x * y]
    dome = robust_fit(design, beyond[on_head], [0.03, 0.01, 0.005, 0.004], np.full(6, 0.03))
    misses = beyond[on_head] - design @ dome
    by_view = np.array([np.median(misses[tangents.view[on_head] == view]) for view in views])
    # Carving keeps the lowest that the head ever was, so a head that stood higher in some views has since bowed.
    if np.percentile(by_view, 85) > _MOST_NOD_M:
        raise Refusal(Cause.MOVED)
    return float(apex[2] + dome[0]), 2 * robust_sd(by_view) / np.sqrt(len(views))


def clicked_crown_height(camera: Camera, click: Click, apex: np.ndarray, most_hair_m: float) -> tuple[float, float]:
    """Where the clicked ray passes the vertical through the head."""
    ray = camera.rays(np.array([click.x, click.y]))
    height_m = camera.centre[2] + ray[2] * ((apex - camera.centre)[:2] @ ray[:2]) / (ray[:2] @ ray[:2])
    if not -most_hair_m < height_m - apex[2] < 0.03:
        raise Refusal(Cause.NOT_THE_CROWN)
    return float(height_m), _CLICK_SD_M
