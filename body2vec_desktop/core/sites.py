"""The named places where a girth is taken."""

from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from body2vec_desktop.core.body import Part


class Site(StrEnum):
    WAIST_NAVEL = "waist_navel"
    WAIST_MIDPOINT = "waist_midpoint"
    WAIST_NARROWEST = "waist_narrowest"
    HIP = "hip"
    CHEST = "chest"
    NECK = "neck"
    THIGH_LEFT = "thigh_left"
    THIGH_RIGHT = "thigh_right"
    CALF_LEFT = "calf_left"
    CALF_RIGHT = "calf_right"
    UPPER_ARM_LEFT = "upper_arm_left"
    UPPER_ARM_RIGHT = "upper_arm_right"


WAIST_SITES = (Site.WAIST_NAVEL, Site.WAIST_MIDPOINT, Site.WAIST_NARROWEST)
MAIN_SITES = (*WAIST_SITES, Site.HIP)
TRUNK_SITES = (*MAIN_SITES, Site.CHEST)
"""Cut level with the floor, at a height that the user can move."""


class LevelSource(StrEnum):
    SEEN = "seen"
    """A landmark was found in the pictures."""
    SHAPE = "shape"
    """The body's shape fixes it."""
    ESTIMATED = "estimated"
    """Placed by usual proportions."""
    HAND = "hand"


class Omission(StrEnum):
    NO_NATURAL_WAIST = "no_natural_waist"
    ARM_IN_THE_WAY = "arm_in_the_way"
    NOT_SEEN_WELL = "not_seen_well"


class Caveat(StrEnum):
    INCLUDES_BELLY = "includes_belly"
    BIG_HAIR = "big_hair"
    STEEP = "steep"


@dataclass(frozen=True)
class Level:
    height_m: float
    sd_m: float
    source: LevelSource
    caveat: Caveat | None = None


@dataclass(frozen=True, eq=False)
class LimbCut:
    """A plane square to a limb or the neck."""

    part: Part
    centre: np.ndarray
    axis: np.ndarray
    girth_sd_m: float
    source: LevelSource
    outline: np.ndarray | None = None
    """Points round `centre` that stand in for the body's own, which has no skin where two thighs touch."""

    def scaled(self, scale: float) -> LimbCut:
        outline = None if self.outline is None else scale * self.outline
        return replace(self, centre=scale * self.centre, girth_sd_m=scale * self.girth_sd_m, outline=outline)


@dataclass(frozen=True, eq=False)
class Landmarks:
    levels: dict[Site, Level]
    limb_cuts: dict[Site, LimbCut]
    omitted: dict[Site, Omission]
