"""Hair that stands so high that it would spoil the scale."""

import numpy as np

_USUAL_BREADTH_M, _WIDEST_HEAD_M = 0.165, 0.21
"""Across the upper head, with flat hair."""
_USUAL_NECK, _LOWEST_NECK = 0.858, 0.833
"""Where the shoulders have narrowed to the neck, as a share of the filmed height."""


def big_hair_m(inside: np.ndarray, floor_m: float, crown_m: float) -> float:
    """Roughly how far the hair stands above the skull, where no skull is that broad or tall; else 0.

    `inside` is the carving's voxels.
    """
    breadth_m = np.ptp(inside[inside[:, 2] > crown_m - 0.1, 0])
    if breadth_m > _WIDEST_HEAD_M:
        return float(breadth_m - _USUAL_BREADTH_M) / 2
    shares = (inside[:, 2] - floor_m) / (crown_m - floor_m)
    levels = np.unique(shares[(shares > 0.78) & (shares < 0.91)])
    widths = np.array([np.ptp(inside[shares == level, 0]) for level in levels])
    neck = levels[widths < widths.min(initial=1) + 0.05].min(initial=1)
    return float((_USUAL_NECK - neck) * (crown_m - floor_m)) if neck < _LOWEST_NECK else 0.0
