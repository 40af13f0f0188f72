"""The fit of the trunk, from the seat to the armpits, and how sure each of its girths is."""

from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from body2vec_desktop.anthropometry.slices import trunk_slices
from body2vec_desktop.core.body import Body
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.tangents import Tangents
from body2vec_desktop.reconstruction.tube import ANGLES, Contact, Tube, TubeFit, series_of, stations
from body2vec_desktop.reconstruction.tube_fitting import fit_tube

_CHEST_TOP = 0.755
_RIBS_M, _LONGEST_FLARE_M = 0.05, 0.15
_RIB_FLARE, _FLARE_RANGE = 0.13, (-0.25, 0.15)
"""From their narrowest near the armpits, the flanks keep their slope and flare a little. Any more is an arm's web."""
_WAIST_TO_RIBS = (0.64, 0.68)
"""Shares of stature. Lower down, the slope is the waist's and says nothing of the chest."""
_HIDDEN_FLANK_SD_M, _HIDDEN_FLANK_DRIFT = 0.015, 0.3
_LOPSIDEDNESS = 0.4
_VIEW_SD_M = (0.004, 0.003, 0.0015)
"""More than a limb's, since the trunk breathes and bends."""
_ARMPIT_M = 0.02
"""A fit that could step any nearer to the armpit would lose the flanks behind the arms."""
_OVERHANG_STATIONS, _HIDDEN_SHARE = 6, 0.06
_MOST_SWELLING_M = 0.0045
"""Breathing and sway give up to half this; a trunk that turns gives more."""
_MOST_SCATTER_M = 0.002


def trunk_tube(clear_range_m: tuple[float, float], stature_m: float) -> Tube:
    low_m, clear_top_m = clear_range_m
    along = stations(low_m, max(clear_top_m, _CHEST_TOP * stature_m))
    flanks = tuple(Contact(angle, _HIDDEN_FLANK_SD_M, clear_top_m) for angle in (0, np.pi))
    tube = Tube(np.zeros(3), np.eye(3), along, 12, 1, flanks, _LOPSIDEDNESS)
    return replace(tube, view_sd_m=_VIEW_SD_M, overhangs_below_m=clear_top_m - _ARMPIT_M)


def pressed_in(vertices: np.ndarray, on_trunk: np.ndarray, clear_top_m: float, stature_m: float) -> np.ndarray:
    """The carving's vertices, with the trunk's pressed in where it runs out toward the arms: a fit's start."""
    x, _, z = vertices.T

    def flanks(height_m: float) -> np.ndarray:
        across = x[on_trunk & (np.abs(z - height_m) < 0.006)]
        return np.array([across.min(initial=0), across.max(initial=0)])

    ribs_m = min(stations(clear_top_m - _RIBS_M, clear_top_m), key=lambda m: np.ptp(flanks(m)) or np.inf)
    right, left = flanks(ribs_m)
    slope = (left - right - np.ptp(flanks(ribs_m - _RIBS_M))) / 2 / _RIBS_M
    slope *= np.interp(ribs_m / stature_m, _WAIST_TO_RIBS, (0, 1))
    flare_m = np.clip(slope + _RIB_FLARE, *_FLARE_RANGE) * (z - ribs_m).clip(0, _LONGEST_FLARE_M)
    pressed = x.clip(right - flare_m, left + flare_m)
    return np.c_[np.where(on_trunk & (z > ribs_m), pressed, x), vertices[:, 1:]]


def fit_trunk(tube: Tube, support: np.ndarray | None, tangents: Tangents) -> TubeFit:
    """To the outlines. It is the inner of two fits, since either can only be misled outward.

    A smooth one bridges the crease under a bust. One that may step there can step on out to an arm's outline.
    """
    if support is None or not (smooth := fit_tube(replace(tube, overhangs_below_m=-np.inf), support, tangents)):
        raise Refusal(Cause.UNCLEAR_OUTLINE)
    if smooth.by_view_m[:, 2].std() > _MOST_SWELLING_M:
        raise Refusal(Cause.MOVED)
    if smooth.scatter_m > _MOST_SCATTER_M:
        raise Refusal(Cause.UNCLEAR_OUTLINE)
    stepped = fit_tube(tube, support, tangents) or smooth
    return replace(smooth, tube=tube, series=series_of(np.minimum(smooth.support, stepped.support), tube.harmonics))


def girth_sd_m(body: Body, trunk: TubeFit, clear_top_m: float) -> np.ndarray:
    """At each station, once the body's surface has been moved onto the fit."""
    # Where an arm joins, the surface cannot follow the fit all the way round.
    astray_m = np.array([each.girth_m for each in trunk_slices(body, body.trunk_heights_m)]) - trunk.girths_m
    # A bust or a belly hides some of the slices under it from a phone held higher, and no outline says so.
    above_m = sliding_window_view(np.pad(trunk.girths_m, (0, _OVERHANG_STATIONS), "edge"), _OVERHANG_STATIONS + 1)
    hidden_m = _HIDDEN_SHARE * (above_m.max(axis=1) - trunk.girths_m)
    # The fit takes the flanks behind the arms as so many separate guesses, but they are one.
    # They are least sure where the trunk is still narrowing as it goes out of sight.
    half_widths_m = trunk.support[:, [0, len(ANGLES) // 2]].mean(axis=1)
    lower_m, upper_m = np.interp(clear_top_m - np.array([_RIBS_M, 0]) - 0.02, body.trunk_heights_m, half_widths_m)
    drift = _HIDDEN_FLANK_DRIFT + max(0, lower_m - upper_m) / _RIBS_M / 2
    drift_m = drift * (body.trunk_heights_m - clear_top_m).clip(0)
    return np.linalg.norm([trunk.girth_sd_m, astray_m, hidden_m, drift_m], axis=0)
