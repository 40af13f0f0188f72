"""The top of the head, which is the upper end of the scale."""

import numpy as np

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.robust import robust_fit, robust_sd
from body2vec_desktop.reconstruction.tangents import Tangents

_HEAD_RADIUS_M = 0.085
_LEAST_VIEWS = 5


def crown_height(tangents: Tangents, apex: np.ndarray) -> tuple[float, float]:
    """Height and standard deviation. A phone held lower never sees the very top, so the head's dome is carried on to it.

    `apex` is the highest point of the carving.
    """
    centre = apex - (0, 0, _HEAD_RADIUS_M)
    tangents = tangents[tangents.normal[:, 2] > 0.72]
    offsets = tangents.nearest_to(centre) - centre
    beyond = np.einsum("ij,ij->i", offsets, tangents.normal) - _HEAD_RADIUS_M
    on_head = (np.linalg.norm(offsets, axis=1) < 1.6 * _HEAD_RADIUS_M) & (np.abs(beyond) < 0.04)
    view_count = len(np.unique(tangents.view[on_head]))
    if view_count < _LEAST_VIEWS:
        raise Refusal(Cause.CUT_OFF)
    x, y, _ = tangents.normal[on_head].T
    design = np.c_[np.ones_like(x), x, y, x * x, y * y, x * y]
    dome = robust_fit(design, beyond[on_head], [0.03, 0.01, 0.005, 0.004], np.full(6, 0.03))
    return float(apex[2] + dome[0]), 2 * robust_sd(beyond[on_head] - design @ dome) / np.sqrt(view_count)
