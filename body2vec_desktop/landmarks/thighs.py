"""The thighs' level, and their outline where they press on each other."""

import math

import numpy as np

from body2vec_desktop.anthropometry.proportions import CROTCH_SD, THIGH_BELOW_CROTCH_M, thigh_m
from body2vec_desktop.anthropometry.slices import plane_square_to, trunk_slice
from body2vec_desktop.core.body import Part
from body2vec_desktop.core.sites import Level, LevelSource, LimbCut
from body2vec_desktop.reconstruction.figure import Figure
from body2vec_desktop.reconstruction.tube import DIRECTIONS, TubeFit, radii_from_support

_GAP_SD_M = 0.01
_NARROW_GAP_M, _WIDE_GAP_M = 0.012, 0.04
_GAP_BAND_M, _MOST_CLOSED_M = 0.12, 0.05
_WIDEST_FACE = 0.6
"""Of the thigh's depth."""


def thigh_level(figure: Figure, stature_m: float, hip: Level) -> Level:
    """The top of the gap between the legs moves with the frames that see through it, so it only bounds the level."""
    level_m = thigh_m(hip.height_m, trunk_slice(figure.body, hip.height_m).girth_m, stature_m, figure.crotch_m)
    if figure.crotch_m > level_m:
        return Level(level_m, _GAP_SD_M, LevelSource.SHAPE)
    return Level(level_m, math.hypot(CROTCH_SD * stature_m, hip.sd_m), LevelSource.ESTIMATED)


def meeting_m(figure: Figure) -> float:
    """Where the inner sides of the legs would meet, carried on from below. Outlines close a narrow gap too soon."""
    left, right = figure.fits.get(Part.LEFT_LEG), figure.fits.get(Part.RIGHT_LEG)
    if not (left and right):
        return figure.crotch_m
    heights_m, gap_m = left.tube.stations_m, -left.support[:, len(DIRECTIONS) // 2] - right.support[:, 0]
    near = (heights_m > figure.crotch_m - _GAP_BAND_M) & (heights_m < figure.crotch_m + THIGH_BELOW_CROTCH_M)
    near &= (heights_m >= heights_m[near & (gap_m > _WIDE_GAP_M)].max(initial=0)) & (gap_m > _NARROW_GAP_M)
    if near.sum() < 3:
        return figure.crotch_m
    slope, at_floor_m = np.polyfit(heights_m[near], gap_m[near], 1)
    return figure.crotch_m + (np.clip(-at_floor_m / slope - figure.crotch_m, 0, _MOST_CLOSED_M) if slope < 0 else 0)


def pressed_outline(leg: TubeFit, cut: LimbCut, touching_m: float) -> np.ndarray:
    """The fit's section with a flat inner face, which no view shows: it is taken to be as wide as it is long."""
    plane = plane_square_to(cut.axis)[:2]
    points = leg.section(cut.centre, cut.axis) @ plane.T
    innermost = points[(points[:, 0] * np.cos(leg.tube.contacts[0].angle)).argmax()]
    half_face = np.array([0, min(touching_m, _WIDEST_FACE * np.ptp(points[:, 1])) / 2])
    support = (np.vstack([points, innermost + half_face, innermost - half_face]) @ DIRECTIONS.T).max(axis=0)
    return radii_from_support(support[None], np.zeros((1, 2))).T * DIRECTIONS @ plane
