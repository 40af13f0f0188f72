"""Every number that a scan gives, with its uncertainty."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from body2vec_desktop.anthropometry.indices import SD_TO_95
from body2vec_desktop.anthropometry.slices import Slice, limb_slice, trunk_slice, trunk_slices
from body2vec_desktop.core.body import Body
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import Caveat, Level, LevelSource, Omission, Site

_TAPE_EDGES_M = np.array([-0.005, 0, 0.005])
_STEEP_SLOPE = 2.5
"""Girth for each metre of height. Past this, 2 mm of level, which is about a pixel, moves a girth by over 0.5 cm."""


@dataclass(frozen=True, eq=False)
class Girth:
    slice: Slice
    uncertainty_m: float
    """Half a 95% interval, including doubt about the scale and the level."""
    level_source: LevelSource
    caveat: Caveat | None = None

    @property
    def girth_cm(self) -> float:
        return 100 * self.slice.girth_m

    @property
    def height_cm(self) -> float:
        return 100 * self.slice.height_m

    @property
    def uncertainty_cm(self) -> float:
        return 100 * self.uncertainty_m

    @property
    def ellipse_cm(self) -> float:
        return 100 * self.slice.ellipse.perimeter_m


@dataclass(frozen=True, eq=False)
class Measurements:
    girths: dict[Site, Girth]
    omitted: dict[Site, Omission]
    trunk: tuple[Slice, ...]
    """A slice for every centimetre of the trunk, upward."""
    stature_m: float
    volume_l: float

    @property
    def abdomen_width_and_depth_cm(self) -> tuple[float, float]:
        width, depth = 100 * np.ptp(self.girths[Site.WAIST_NAVEL].slice.points, axis=0)
        return float(width), float(depth)

    def waist_to_hip(self, waist: Site) -> float:
        return self.girths[waist].girth_cm / self.girths[Site.HIP].girth_cm

    def waist_to_height(self, waist: Site) -> float:
        return self.girths[waist].slice.girth_m / self.stature_m


def measure(scan: Scan) -> Measurements:
    """Quick after the first call on a body, so it can follow a dragged level."""
    body = scan.body
    girths = {site: _trunk_girth(body, level) for site, level in scan.levels.items()}
    for site, cut in scan.landmarks.limb_cuts.items():
        section = _limb_slice(body, cut)
        girths[site] = Girth(section, _interval(body, section, cut.girth_sd_m), cut.source)
    return Measurements(
        girths={site: girths[site] for site in Site if site in girths},
        omitted={site: why for site, why in scan.landmarks.omitted.items() if site not in girths},
        trunk=trunk_profile(body),
        stature_m=scan.subject.stature_m,
        volume_l=_volume_l(body),
    )


@lru_cache(maxsize=2)
def trunk_profile(body: Body) -> tuple[Slice, ...]:
    return tuple(trunk_slices(body, body.trunk_heights_m))


_limb_slice = lru_cache(maxsize=16)(limb_slice)


@lru_cache(maxsize=12)
def _trunk_girth(body: Body, level: Level) -> Girth:
    section = trunk_slice(body, level.height_m)
    heights, girths = body.trunk_heights_m, [each.girth_m for each in trunk_profile(body)]
    offsets, weights = np.polynomial.hermite_e.hermegauss(9)
    change = np.interp(level.height_m + level.sd_m * offsets, heights, girths) - section.girth_m
    level_sd = math.sqrt(np.average(change**2, weights=weights))
    shape_sd = float(np.interp(level.height_m, heights, body.trunk_girth_sd_m))
    nearby = np.interp(level.height_m + _TAPE_EDGES_M, heights, girths)
    is_steep = np.abs(np.diff(nearby)).sum() > _STEEP_SLOPE * np.ptp(_TAPE_EDGES_M)
    caveat = level.caveat or (Caveat.STEEP if is_steep else None)
    return Girth(section, _interval(body, section, shape_sd, level_sd), level.source, caveat)


def _interval(body: Body, section: Slice, *sds_m: float) -> float:
    return SD_TO_95 * math.hypot(body.scale_sd * section.girth_m, *sds_m)


@lru_cache(maxsize=2)
def _volume_l(body: Body) -> float:
    return abs(float(np.linalg.det(body.vertices[body.faces].astype(float)).sum())) / 6 * 1000
