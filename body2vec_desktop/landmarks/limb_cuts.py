"""Where the neck, thighs, calves and upper arms are cut, each square to its own axis."""

import math
from dataclasses import replace

import numpy as np

from body2vec_desktop.anthropometry.slices import limb_slice
from body2vec_desktop.core.body import Part
from body2vec_desktop.core.sites import Level, LevelSource, LimbCut, Omission, Site
from body2vec_desktop.landmarks.thighs import meeting_m, pressed_outline, thigh_level
from body2vec_desktop.reconstruction.figure import Figure
from body2vec_desktop.reconstruction.tube import TubeFit

_CALF_BAND = (0.17, 0.26)
_CALF_STEPS = 10
"""To a station. A calf that is cut where its band ends would jump with a whole one."""
_NARROWED_M = 0.004
_LEVELLED_OFF, _HEM_WIDENING = (0.15, 0.35), 1.1
"""Girth gained for each metre of height, and a ratio of girths. Under a hem, a smooth fit may only slow its rise."""
_THIGHS, _CALVES = (Site.THIGH_LEFT, Site.THIGH_RIGHT), (Site.CALF_LEFT, Site.CALF_RIGHT)
_LEGS_PART_ABOVE = dict.fromkeys(_THIGHS, 0.26) | dict.fromkeys(_CALVES, 0.18)
"""Legs that touch lower than this, or that a gown joins, do not show the site."""
_UPPER_ARMS = (Site.UPPER_ARM_LEFT, Site.UPPER_ARM_RIGHT)
_MID_UPPER_ARM = 0.085
"""From the shoulder joint, as a share of stature."""
_AXIS_REACH_M = 0.08
_LEVEL_SD_M = 0.01
_NECK_SD_M = 0.007
"""The chin, the hair and a turning head hide the neck's least girth in ways that the fit does not see."""
_INNER_ARM_SD_M, _SLIM_ARM_M = 0.004, 0.3
"""The doubt for a filmed arm's hidden side, up to this girth. A thicker arm lies against the chest, and hides more."""
_FLATTENING_SD = 0.04
"""Thighs flatten each other unseen. This is their girth's doubt for each metre along which no gap shows."""
_MOST_RELATIVE_SD = 0.06

_PART_OF = {
    Site.NECK: Part.HEAD,
    Site.THIGH_LEFT: Part.LEFT_LEG,
    Site.THIGH_RIGHT: Part.RIGHT_LEG,
    Site.CALF_LEFT: Part.LEFT_LEG,
    Site.CALF_RIGHT: Part.RIGHT_LEG,
    Site.UPPER_ARM_LEFT: Part.LEFT_ARM,
    Site.UPPER_ARM_RIGHT: Part.RIGHT_ARM,
}


def find_limb_cuts(figure: Figure, stature_m: float, hip: Level) -> dict[Site, LimbCut | Omission]:
    thigh = thigh_level(figure, stature_m, hip)
    return {site: _cut(figure, site, stature_m, thigh) or Omission.NOT_SEEN_WELL for site in _PART_OF}


def _cut(figure: Figure, site: Site, stature_m: float, thigh: Level) -> LimbCut | None:
    part = _PART_OF[site]
    if not (fit := figure.fits.get(part)) or (part == Part.HEAD and figure.big_hair):
        return None
    if figure.crotch_m < _LEGS_PART_ABOVE.get(site, 0) * stature_m:
        return None
    stations = fit.tube.stations_m
    station_m, level_sd_m, source = _station(site, fit, thigh, stature_m)
    centre = np.array([np.interp(station_m, stations, axis) for axis in fit.centres.T])
    axis = fit.tube.tube_from_world[2]
    if part != Part.HEAD:
        near = np.abs(stations - station_m) < _AXIS_REACH_M
        axis = np.polyfit(stations[near], fit.centres[near], 1)[0]
    taper = np.interp(station_m + np.array([-1, 1]) * level_sd_m, stations, fit.girths_m)
    cut = LimbCut(part, centre, axis / np.linalg.norm(axis), 0, source)
    unseen_m = _NECK_SD_M * (site == Site.NECK)
    if site in _THIGHS and fit.tube.contacts:
        cut = replace(cut, outline=pressed_outline(fit, cut, max(0, station_m - meeting_m(figure))))
        unseen_m = _FLATTENING_SD * max(0, station_m - figure.crotch_m)
    if len((section := limb_slice(figure.body, cut)).points) < 12:
        return None
    if site in _UPPER_ARMS and fit.tube.usual_taper is not None:
        unseen_m = _INNER_ARM_SD_M * max(1, section.girth_m / _SLIM_ARM_M) ** 2
    # Where an arm is joined to the chest, or a neck to the chin, the surface cannot follow the fit all the way round.
    is_joined = site in (Site.NECK, *_UPPER_ARMS)
    astray_m = is_joined * (section.girth_m - np.interp(station_m, stations, fit.girths_m))
    fit_sd_m = np.interp(station_m, stations, fit.girth_sd_m)
    sd_m = math.hypot(fit_sd_m, np.ptp(taper) / 2, astray_m, unseen_m)
    return replace(cut, girth_sd_m=sd_m) if sd_m < _MOST_RELATIVE_SD * section.girth_m else None


def _station(site: Site, fit: TubeFit, thigh: Level, stature_m: float) -> tuple[float, float, LevelSource]:
    stations = fit.tube.stations_m
    if site == Site.NECK:
        return fit.narrowest_m, _LEVEL_SD_M, LevelSource.SHAPE
    if site in _CALVES:
        return _calf_m(fit, stature_m), _LEVEL_SD_M, LevelSource.SHAPE
    if site in _UPPER_ARMS:
        return _MID_UPPER_ARM * stature_m, _LEVEL_SD_M, LevelSource.ESTIMATED
    return min(thigh.height_m, stations[-2]), thigh.sd_m, thigh.source


def _calf_m(fit: TubeFit, stature_m: float) -> float:
    """The greatest girth, short of any hem: above a calf the leg neither dips and swells, nor grows much wider."""
    coarse = fit.tube.stations_m
    stations = np.linspace(coarse[0], coarse[-1], _CALF_STEPS * (len(coarse) - 1) + 1)
    girths, rise = (np.interp(stations, coarse, each) for each in (fit.girths_m, np.gradient(fit.girths_m, coarse)))
    in_band = (stations > _CALF_BAND[0] * stature_m) & (stations < _CALF_BAND[1] * stature_m)
    has_narrowed = np.maximum.accumulate(in_band * girths) - girths > _NARROWED_M
    greatest = np.where(in_band & ~np.logical_or.accumulate(has_narrowed), girths, 0).argmax()
    level = np.flatnonzero(in_band & (rise <= np.clip(rise[in_band].min(initial=np.inf), *_LEVELLED_OFF)))
    is_hem = len(level) and girths[greatest] > _HEM_WIDENING * girths[level[0]]
    return float(stations[level[0] if is_hem else greatest])
