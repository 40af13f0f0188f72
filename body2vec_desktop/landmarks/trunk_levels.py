"""The heights of the waists, the hip and the chest."""

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d

from body2vec_desktop.anthropometry import proportions
from body2vec_desktop.anthropometry.measurements import trunk_profile
from body2vec_desktop.core.body import Body
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.sites import Caveat, Level, LevelSource, Omission, Site
from body2vec_desktop.core.subject import Subject

_WAIST_BAND = (0.58, 0.68)
_CHEST_BAND = (0.65, 0.755)
_CHEST_TREND = 0.03
_SEAT_WITHIN_M, _BULGE_WITHIN_M = 0.005, 0.002
_REAR_FAN = np.radians(np.linspace(-12, 12, 9))
_REARWARD = np.array([np.sin(_REAR_FAN), np.cos(_REAR_FAN)])
"""The rear is taken over a fan, since any one direction rests on one or two views."""
_STEP_M = 0.001
_SEEN_SD_M = 0.005
_SHAPE_SD_M = 0.006
_STILL_NARROWING_M = 0.003
_OVERHANG_M = 0.05
_MOST_SD_M = 0.015
_MOST_CHEST_SD_M = 0.03
_MOST_HIDDEN_FLANK = 0.05
"""How far, as a share of stature, the flanks are carried on behind the arms."""


class _Profile:
    """The trunk's girth, front and rear at every millimetre."""

    def __init__(self, body: Body, stature_m: float) -> None:
        slices = trunk_profile(body)
        columns = [
            (each.girth_m, -each.tape[:, 1].min(), (each.tape @ _REARWARD).max(axis=0).mean()) for each in slices
        ]
        self.low, self.high = body.trunk_range_m
        self.heights = np.arange(self.low, self.high, _STEP_M)
        smooth = gaussian_filter1d(columns, 0.7, axis=0, mode="nearest")
        self.girth, self.front, self.rear = CubicSpline(body.trunk_heights_m, smooth)(self.heights).T
        self.sd = np.interp(self.heights, body.trunk_heights_m, body.trunk_girth_sd_m)
        self.stature_m = stature_m

    def within(self, band: tuple[float, float]) -> np.ndarray:
        return (self.heights >= band[0] * self.stature_m) & (self.heights <= band[1] * self.stature_m)

    def at(self, values: np.ndarray, height_m: float) -> float:
        return float(np.interp(height_m, self.heights, values))

    def estimated(self, share: float, sd: float) -> Level:
        return Level(share * self.stature_m, sd * self.stature_m, LevelSource.ESTIMATED)


def find_trunk_levels(
    body: Body, clear_top_m: float, subject: Subject, navel_m: float | None
) -> dict[Site, Level | Omission]:
    profile = _Profile(body, subject.stature_m)
    if navel_m is None:
        waist = profile.at(profile.girth, 0.6 * subject.stature_m) / subject.stature_m
        navel = profile.estimated(proportions.navel(waist), proportions.NAVEL_SD)
        midpoint = profile.estimated(proportions.midpoint(subject.sex), proportions.MIDPOINT_WITHOUT_NAVEL_SD)
    else:
        waist = profile.at(profile.girth, navel_m) / subject.stature_m
        navel = Level(navel_m, _SEEN_SD_M, LevelSource.SEEN)
        share = proportions.midpoint_given_navel(subject.sex, navel_m / subject.stature_m, waist)
        midpoint = profile.estimated(share, proportions.MIDPOINT_SD)
    hip = _hip(profile, subject)
    for level in (navel, midpoint, hip):
        if not profile.low <= level.height_m <= clear_top_m:
            raise Refusal(Cause.ARMS_TOUCH)
        if profile.at(profile.sd, level.height_m) > _MOST_SD_M:
            raise Refusal(Cause.UNCLEAR_OUTLINE)
    return {
        Site.WAIST_NAVEL: navel,
        Site.WAIST_MIDPOINT: midpoint,
        Site.WAIST_NARROWEST: _narrowest(profile),
        Site.HIP: hip,
        Site.CHEST: _chest(profile, subject, clear_top_m),
    }


def _narrowest(profile: _Profile) -> Level | Omission:
    in_band = profile.within(_WAIST_BAND)
    height_m = float(profile.heights[in_band][profile.girth[in_band].argmin()])
    if profile.at(profile.sd, height_m) > _MOST_SD_M:
        return Omission.ARM_IN_THE_WAY
    # At a bound it is a waist only if the trunk has as good as stopped narrowing there.
    nearby = profile.girth[np.abs(profile.heights - height_m) <= 0.01]
    if nearby.min() < profile.girth[in_band].min() - _STILL_NARROWING_M:
        return Omission.NO_NATURAL_WAIST
    return Level(height_m, _SHAPE_SD_M, LevelSource.SHAPE)


def _hip(profile: _Profile, subject: Subject) -> Level:
    level = _most_prominent(profile, profile.rear, proportions.SEAT_BAND, _SEAT_WITHIN_M)
    level = level or profile.estimated(proportions.hip(subject.sex), proportions.HIP_SD)
    if profile.at(profile.front, level.height_m) > profile.front[0] + _OVERHANG_M:
        return Level(level.height_m, level.sd_m, level.source, Caveat.INCLUDES_BELLY)
    return level


def _chest(profile: _Profile, subject: Subject, clear_top_m: float) -> Level | Omission:
    # Against the front's own trend, since a large belly stands further out than any chest.
    bulge = profile.front - _trend(profile.front, _CHEST_TREND * subject.stature_m / _STEP_M)
    level = _most_prominent(profile, bulge, _CHEST_BAND, _BULGE_WITHIN_M)
    level = level or profile.estimated(proportions.chest(subject.sex), proportions.CHEST_SD)
    highest_m = min(profile.high + level.sd_m, clear_top_m + _MOST_HIDDEN_FLANK * subject.stature_m)
    if level.height_m > highest_m or profile.at(profile.sd, level.height_m) > _MOST_CHEST_SD_M:
        return Omission.ARM_IN_THE_WAY
    return Level(min(level.height_m, profile.high), level.sd_m, level.source)


def _trend(values: np.ndarray, sd_steps: float) -> np.ndarray:
    """Smoothed, with the slope at either end carried on."""
    reach = round(4 * sd_steps)
    return gaussian_filter1d(np.pad(values, reach, "reflect", reflect_type="odd"), sd_steps)[reach:-reach]


def _most_prominent(profile: _Profile, reach: np.ndarray, band: tuple[float, float], within_m: float) -> Level | None:
    """The middle of the stretch that reaches nearly furthest; None where that stretch runs out of the band."""
    heights, reach = profile.heights[profile.within(band)], reach[profile.within(band)]
    if not len(heights):
        return None
    peak, falls_away = heights[reach.argmax()], heights[reach < reach.max() - within_m]
    below, above = falls_away[falls_away < peak], falls_away[falls_away > peak]
    if not (len(below) and len(above)):
        return None
    # The flatter the curve, the less it fixes the level.
    return Level(float(below[-1] + above[0]) / 2, max(_SEEN_SD_M, 0.1 * float(above[0] - below[-1])), LevelSource.SHAPE)
