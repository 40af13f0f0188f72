"""Carves the body and fits it back out to the outlines, part by part."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from body2vec_desktop.anthropometry.slices import Slice, crossings, plane_square_to, trunk_slices
from body2vec_desktop.core.body import TRUNK_AND_LEGS, Body, Part
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import carve
from body2vec_desktop.reconstruction.parts import NECK_BASE, label_parts
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.surface import Surface
from body2vec_desktop.reconstruction.tangents import clear_of, tangents_of
from body2vec_desktop.reconstruction.tube import STATION_SPACING_M, Tube, TubeFit, fit_tube

_ARMS = (Part.LEFT_ARM, Part.RIGHT_ARM)
_CHEST_TOP = 0.74
_LIMB_UNROUNDNESS = 0.35
_WEB_M = 0.025
_OVERHANG_STATIONS, _HIDDEN_SHARE = 6, 0.06
_MOST_SWELLING_M = 0.0045
"""Breathing and sway give up to half this; a trunk that turns gives more."""
_MOST_SCATTER_M = 0.002


@dataclass(frozen=True, eq=False)
class Figure:
    body: Body
    fits: dict[Part, TubeFit]
    """The trunk, and whichever of the legs, upper arms and neck could be fitted."""
    crotch_m: float
    clear_top_m: float
    """Above this an arm joins the trunk, and the trunk's sides are carried on from what can be seen."""
    big_hair: bool


class _Fitter:
    def __init__(self, surface: Surface, labels: np.ndarray, views: list[View]) -> None:
        self.surface, self.labels, self.views, self.tangents = surface, labels, views, tangents_of(views)

    def fit(self, tube: Tube | None, parts: tuple[Part, ...], hidden_by: tuple[Part, ...]) -> TubeFit | None:
        if not tube or (support := self.surface.support(tube, np.isin(self.labels, parts))) is None:
            return None
        tangents = clear_of(self.tangents, self.views, self.surface.vertices[np.isin(self.labels, hidden_by)])
        return fit_tube(tube, support, tangents, len(self.views))


def build_figure(stance: Stance, stature_m: float) -> Figure:
    carving = carve(stance.views, stature_m, 0.01)
    np.maximum(carving.field, -carving.axis(2), out=carving.field)
    vertices, faces, _ = carving.surface()
    surface = Surface(vertices, faces)
    parts = label_parts(carving, surface.vertices, stature_m)
    labels, (low_m, clear_top_m) = parts.labels, parts.clear_range_m
    fitter, fits = _Fitter(surface, labels, stance.views), {}

    trunk_tube = Tube(np.zeros(3), np.eye(3), stations(low_m, max(clear_top_m, _CHEST_TOP * stature_m)), 12, 1)
    if not (trunk := fitter.fit(trunk_tube, TRUNK_AND_LEGS, _ARMS)):
        raise Refusal(Cause.UNCLEAR_OUTLINE)
    if trunk.swelling_m.std() > _MOST_SWELLING_M:
        raise Refusal(Cause.MOVED)
    if trunk.scatter_m > _MOST_SCATTER_M:
        raise Refusal(Cause.UNCLEAR_OUTLINE)
    # The web that carving leaves between an arm and the chest goes with the arm.
    x, _, z = surface.vertices.T
    is_web = (labels == Part.TRUNK) & (surface.beyond(trunk) > _WEB_M) & (z > clear_top_m - 0.06)
    is_web &= (z < trunk_tube.stations_m[-1] + 0.02) & (np.abs(x) > 0.06 * stature_m)
    labels[is_web] = np.where(x > 0, Part.LEFT_ARM, Part.RIGHT_ARM)[is_web]

    # Thighs that touch meet on the midline, wherever the grid happened to put their last vertices.
    ends = labels[surface.edges]
    seam = surface.edges[(ends.min(axis=1) == Part.LEFT_LEG) & (ends.max(axis=1) == Part.RIGHT_LEG)]
    surface.vertices[seam, 0] = parts.midline_m[seam]
    for leg, other, inward in ((Part.LEFT_LEG, Part.RIGHT_LEG, np.pi), (Part.RIGHT_LEG, Part.LEFT_LEG, 0.0)):
        if fit := fitter.fit(leg_tube(parts.crotch_m, stature_m, inward), (leg,), (other, *_ARMS)):
            fits[leg] = fit
    for leg, fit in fits.items():
        surface.settle(fit, labels == leg, held=np.isin(labels, list(fits)) & (labels != leg))
    for arm in _ARMS:
        others = tuple(part for part in Part if part != arm)
        if fit := fitter.fit(upper_arm_tube(surface.vertices[labels == arm], stature_m), (arm,), others):
            fits[arm] = fit
            surface.settle(fit, labels == arm)
    if fit := fitter.fit(neck_tube(surface, labels == Part.HEAD, stature_m), (Part.HEAD,), _ARMS):
        fits[Part.HEAD] = fit
        surface.settle(fit, (labels == Part.HEAD) & (surface.beyond(fit) < 0.012))
    # Last, so that no neighbour's easing disturbs it.
    on_legs = np.clip((max(parts.crotch_m, 0.47 * stature_m) + 0.06 - z) / 0.05, 0, 1)
    surface.settle(trunk, np.isin(labels, TRUNK_AND_LEGS), keep_hollows=on_legs)

    vertices = surface.vertices.astype(np.float32)
    body = Body(vertices, faces, labels, trunk_tube.stations_m, trunk.girth_sd_m, stance.scale_sd)
    # Where an arm joins, the surface cannot follow the fit all the way round, and the girth is that much less sure.
    astray_m = np.array([each.girth_m for each in trunk_slices(body, body.trunk_heights_m)]) - trunk.girths_m
    # A bust or a belly hides some of the slices under it from a phone held higher, and no outline says so.
    above_m = sliding_window_view(np.pad(trunk.girths_m, (0, _OVERHANG_STATIONS), "edge"), _OVERHANG_STATIONS + 1)
    hidden_m = _HIDDEN_SHARE * (above_m.max(axis=1) - trunk.girths_m)
    body = replace(body, trunk_girth_sd_m=np.linalg.norm([trunk.girth_sd_m, astray_m, hidden_m], axis=0))
    return Figure(body, fits | {Part.TRUNK: trunk}, parts.crotch_m, clear_top_m, stance.big_hair)


def stations(low_m: float, high_m: float) -> np.ndarray:
    return np.arange(np.ceil(low_m / STATION_SPACING_M), np.floor(high_m / STATION_SPACING_M) + 1) * STATION_SPACING_M


def leg_tube(crotch_m: float, stature_m: float, inward: float | None = None) -> Tube:
    along = stations(0.08 * stature_m, max(crotch_m, 0.465 * stature_m))
    return Tube(np.zeros(3), np.eye(3), along[along < 0.49 * stature_m], 5, _LIMB_UNROUNDNESS, inward)


def upper_arm_tube(arm: np.ndarray, stature_m: float) -> Tube | None:
    """Stations run from the shoulder joint, which lies on the arm's axis a tenth of stature from the midline."""
    if not len(arm):
        return None
    shoulder = np.array([np.sign(arm[:, 0].mean()) * 0.1 * stature_m, 0, 0.8 * stature_m])
    distance = np.linalg.norm(arm - shoulder, axis=1) / stature_m
    rings = [arm[np.abs(distance - share) < 0.01] for share in np.linspace(0.08, 0.16, 5)]
    if min(map(len, rings)) < 12:
        return None
    centres = np.array([(ring.min(axis=0) + ring.max(axis=0)) / 2 for ring in rings])
    axis = np.polyfit(np.arange(len(centres)), centres, 1)[0]
    axis /= np.linalg.norm(axis)
    origin = centres.mean(axis=0) + (shoulder - centres.mean(axis=0)) @ axis * axis
    return Tube(origin, plane_square_to(axis), stations(0.07 * stature_m, 0.15 * stature_m), 3, _LIMB_UNROUNDNESS)


def neck_tube(surface: Surface, is_head: np.ndarray, stature_m: float) -> Tube | None:
    """About the least girth that a tape could find, tilted forward as far as it needs."""
    edges = surface.edges[is_head[surface.edges].all(axis=1)]
    sections = []
    for tilt in np.radians([5, 15, 25, 35]):
        tube_from_world = plane_square_to(np.array([0, -np.sin(tilt), np.cos(tilt)]))
        local = surface.vertices @ tube_from_world.T
        for height_m in np.arange(0.835, 0.9, 0.004) * stature_m:
            station_m = height_m * np.cos(tilt)
            if len(points := crossings(local, edges, station_m)) > 20:
                sections.append(Slice(station_m * tube_from_world[2], tube_from_world, points))
    sections = [each for each in sections if each.in_world(each.points)[:, 2].min() > (NECK_BASE + 0.01) * stature_m]
    if not sections:
        return None
    least = min(sections, key=lambda each: each.girth_m)
    return Tube(least.in_world(least.tape.mean(axis=0)), least.plane_from_world, stations(-0.021, 0.021), 4, 0.6)
