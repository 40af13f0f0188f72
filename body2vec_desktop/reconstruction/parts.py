"""Tells trunk, head, legs and arms apart, and finds the stretch of trunk that no arm touches."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from body2vec_desktop.core.body import ARMS, LEGS, Part
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.carving import Carving

HIDDEN_BY = {
    Part.TRUNK: ARMS,
    Part.HEAD: ARMS,
    **{leg: (other, *ARMS) for leg, other in (LEGS, LEGS[::-1])},
    **{arm: (other, Part.TRUNK) for arm, other in (ARMS, ARMS[::-1])},
}
"""The other parts that can stand before or behind each part's fit."""
_PEEL_M = 0.012
"""Peeled off before looking for pieces, so that a graze or a carving's thin web joins nothing."""
_ARM_JOIN_M = 0.03
_LOWEST_TRUNK, _HIGHEST_TRUNK = 0.44, 0.77
_MUST_BE_CLEAR = (0.48, 0.64)
NECK_BASE = 0.8
_LEG_TOP = 0.5
_FOLLOWED_LEVELS, _BRIDGED_LEVELS = 3, 15


@dataclass(frozen=True, eq=False)
class Parts:
    labels: np.ndarray
    clear_range_m: tuple[float, float]
    crotch_m: float
    """The top of the gap between the legs; lower than the crotch itself where thighs touch."""
    midline: np.ndarray
    """Heights, and the x that divides the legs at each."""


def label_parts(carving: Carving, vertices: np.ndarray, stature_m: float) -> Parts:
    core, heights, xs = _core(carving, stature_m), carving.axis(2), carving.axis(0)
    filled = core.any(axis=1)
    left = np.where(filled, xs[:, None], 0).max(axis=0)
    right = np.where(filled, xs[:, None], 0).min(axis=0)
    x, z = vertices[:, 0], vertices[:, 2]
    share = z / stature_m

    labels = np.full(len(vertices), Part.TRUNK, np.uint8)
    middles = _middles(carving, core)
    is_left = x > np.interp(z, heights, middles)
    labels[share < _LEG_TOP] = np.where(is_left, Part.LEFT_LEG, Part.RIGHT_LEG)[share < _LEG_TOP]
    labels[share > NECK_BASE] = Part.HEAD
    from_core = ndimage.distance_transform_edt(~core) * carving.voxel_m
    # A fingertip may lie just outside the grid.
    where = ((vertices - carving.corner) / carving.voxel_m).T
    is_apart = ndimage.map_coordinates(from_core, where, order=1, mode="nearest")
    is_apart = (is_apart > _PEEL_M + 0.02) & (share > 0.25) & (np.abs(x) > 0.07 * stature_m)
    ranges = []
    for side, reach, arm in ((1, left, Part.LEFT_ARM), (-1, -right, Part.RIGHT_ARM)):
        low_m, armpit_m = _clear_range(reach, heights, stature_m)
        flank_m = np.interp(armpit_m - 0.02, heights, reach) + _PEEL_M + 0.015
        labels[(side * x > 0) & (is_apart | ((z > armpit_m - 0.02) & (side * x > flank_m)))] = arm
        ranges.append((low_m, armpit_m - 0.015))
    clear = max(low for low, _ in ranges), min(_HIGHEST_TRUNK * stature_m, *(high for _, high in ranges))
    return Parts(labels, clear, _top_of_gap(carving, stature_m), np.stack([heights, middles]))


def _middles(carving: Carving, core: np.ndarray) -> np.ndarray:
    """The x half way across the core at each level, finer than a voxel: the skin lies a voxel's depth beyond it."""
    xs, depth = carving.axis(0)[:, None, None], (-carving.field).clip(None, _PEEL_M + carving.voxel_m)
    left, right = (np.where(core, depth + side * xs, 0).max(axis=(0, 1)) for side in (1, -1))
    return ndimage.uniform_filter1d(ndimage.median_filter((left - right) / 2, 5), 15)


def _top_of_gap(carving: Carving, stature_m: float) -> float:
    heights = carving.axis(2)
    openness = carving.field[np.abs(carving.axis(0)) < 0.04].min(axis=1).max(axis=0)
    parted = np.flatnonzero((openness >= 0) & (heights < 0.55 * stature_m))
    if not len(parted):
        return 0.0
    downward = [parted[-1] + 1, parted[-1]]
    return float(np.interp(0, openness[downward], heights[downward]))


def _core(carving: Carving, stature_m: float) -> np.ndarray:
    """Level by level, the pieces that are on the body's column, followed down into the legs."""
    solid = carving.field < -_PEEL_M
    core = np.zeros_like(solid)
    column = (np.abs(carving.axis(0)) < 0.06 * stature_m)[:, None] & (np.abs(carving.axis(1)) < 0.06 * stature_m)
    for level, height in reversed(list(enumerate(carving.axis(2)))):
        pieces, _ = ndimage.label(solid[:, :, level])
        seeds = column if height > 0.58 * stature_m else _seeds_under(core[:, :, level + 1 :], carving.axis(0) > 0)
        core[:, :, level] = np.isin(pieces, pieces[seeds]) & solid[:, :, level]
    return core


def _seeds_under(above: np.ndarray, is_left: np.ndarray) -> np.ndarray:
    """Wrong outlines can cut a leg nearly through, so a side that has ended is sought from further up."""
    seeds = above[:, :, :_FOLLOWED_LEVELS].any(axis=2)
    for side in (is_left, ~is_left):
        if not seeds[side].any():
            seeds[side] = above[side, :, :_BRIDGED_LEVELS].any(axis=2)
    return seeds


def _clear_range(reach: np.ndarray, heights: np.ndarray, stature_m: float) -> tuple[float, float]:
    """Where an arm joins the core, the core's reach to that side leaps: at the armpit, or at a hand on the thigh."""
    step = np.r_[0, 0, reach[2:] - reach[:-2]]
    joins = heights[(step > _ARM_JOIN_M) & (heights > _MUST_BE_CLEAR[0] * stature_m)]
    armpit_m = joins.min(initial=np.inf)
    leaves = heights[(step < -_ARM_JOIN_M) & (heights < armpit_m)]
    low_m = (leaves + 0.01).max(initial=_LOWEST_TRUNK * stature_m)
    if low_m > _MUST_BE_CLEAR[0] * stature_m or not _MUST_BE_CLEAR[1] * stature_m < armpit_m < 0.85 * stature_m:
        raise Refusal(Cause.ARMS_TOUCH)
    return float(low_m), float(armpit_m)
