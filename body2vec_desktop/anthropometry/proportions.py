"""Usual heights of the landmarks that cannot be seen. They place a level, never a girth.

Least-squares fits on ANSUR II (US Army, 2012; 4,082 men and 1,986 women). A length is a share of stature unless
its name gives a unit.
"""

from body2vec_desktop.core.subject import Sex

NAVEL_SD = 0.013
"""The fit leaves 0.012; a clinic sees a wider range of ages and weights than an army does."""
MIDPOINT_SD = 0.009
MIDPOINT_WITHOUT_NAVEL_SD = 0.0114
HIP_SD = 0.016
CHEST_SD = 0.013
CROTCH_SD = 0.01
SEAT_BAND = (0.44, 0.59)
THIGH_BELOW_CROTCH_M = 0.02
_CROTCH_PRESSED = 0.015
"""ANSUR's crotch is taken with a blade pushed up into it; the skin rests about this much lower."""


def navel(waist_girth: float) -> float:
    return 0.605 - 0.095 * (waist_girth - 0.5)


def midpoint(sex: Sex | None) -> float:
    return _by_sex(sex, 0.621, 0.630)


def midpoint_given_navel(sex: Sex | None, navel_height: float, waist_girth: float) -> float:
    return _by_sex(sex, 0.618, 0.627) + 0.66 * (navel_height - 0.6) + 0.06 * (waist_girth - 0.5)


def hip(sex: Sex | None) -> float:
    return _by_sex(sex, 0.505, 0.512)


def thigh_m(hip_height_m: float, hip_girth_m: float, stature_m: float, top_of_gap_m: float) -> float:
    """The crotch is no lower than the top of the gap between the legs, and far higher where thighs touch."""
    crotch = 0.476 + 0.606 * (hip_height_m / stature_m - 0.5) - 0.066 * (hip_girth_m / stature_m - 0.6)
    return max((crotch - _CROTCH_PRESSED) * stature_m, top_of_gap_m) - THIGH_BELOW_CROTCH_M


def chest(sex: Sex | None) -> float:
    return _by_sex(sex, 0.735, 0.719)


def _by_sex(sex: Sex | None, male: float, female: float) -> float:
    return {Sex.MALE: male, Sex.FEMALE: female, None: (male + female) / 2}[sex]
