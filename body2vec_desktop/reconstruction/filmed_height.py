"""What sets the filmed height apart from the measured one, where it is more than usual: big hair and a wide stance.

`inside` is the carving's voxels.
"""

import numpy as np

_VOXEL_M = 0.01
_USUAL_BREADTH_M, _WIDEST_HEAD_M = 0.165, 0.225
"""Across the upper head, with flat hair."""
_CAP_DEPTH_M, _NARROWEST_CAP_M = 0.04, 0.108
"""A skull is broader than this just under its top, and a topknot is not."""
_USUAL_NECK, _LOWEST_NECK = 0.85, 0.825
"""Where the shoulders have narrowed to the neck, as a share of the filmed height."""
_LEG_TOP = (0.06, 0.52)
"""Where a leg's middle line starts: from the midline and above the floor, as shares of stature."""
_USUAL_STANCE_LOSS_M = 0.005


def big_hair_m(inside: np.ndarray, floor_m: float, crown_m: float) -> tuple[float, float]:
    """How far the hair stands above the skull, and the standard deviation of that; zeros for ordinary hair."""
    breadth_m = np.ptp(inside[inside[:, 2] > crown_m - 0.1, 0]) + _VOXEL_M
    if breadth_m > _WIDEST_HEAD_M:
        thickness_m = float(breadth_m - _USUAL_BREADTH_M) / 2
        return thickness_m, thickness_m / 2
    if np.ptp(inside[inside[:, 2] > crown_m - _CAP_DEPTH_M, 0]) + _VOXEL_M < _NARROWEST_CAP_M:
        return 0.0, 0.7 * _CAP_DEPTH_M
    shares = (inside[:, 2] - floor_m) / (crown_m - floor_m)
    levels = np.unique(shares[(shares > 0.78) & (shares < 0.91)])
    widths = np.array([np.ptp(inside[shares == level, 0]) for level in levels])
    neck = levels[widths < widths.min(initial=1) + 0.05].min(initial=1)
    # Piled hair, or only a large head on a short body: too doubtful to subtract.
    return 0.0, float((_USUAL_NECK - neck) * (crown_m - floor_m) / 1.5) if neck < _LOWEST_NECK else 0.0


def wide_stance_m(inside: np.ndarray, floor_m: float, crown_m: float) -> float:
    """How much lower the legs' slant puts the head than the usual stance does."""
    filmed_m = crown_m - floor_m
    ankles = inside[np.abs(inside[:, 2] - floor_m - 0.07 * filmed_m) < 0.015, 0]
    if not len(ankles):
        return 0.0
    outward_m = np.ptp(np.percentile(ankles, [25, 75])) / 2 - _LEG_TOP[0] * filmed_m
    drop_m = (_LEG_TOP[1] - 0.07) * filmed_m
    return max(0.0, float(np.hypot(drop_m, max(0, outward_m)) - drop_m) - _USUAL_STANCE_LOSS_M)
