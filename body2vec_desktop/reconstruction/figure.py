"""Carves the body and fits it back out to the pictures, part by part."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from body2vec_desktop.core.body import ARMS, LEGS, TRUNK_AND_LEGS, Body, Part
from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.view import PictureOf, View
from body2vec_desktop.reconstruction.arms import Arm, find_arm
from body2vec_desktop.reconstruction.carving import ARM_DISSENT, Carving, carve
from body2vec_desktop.reconstruction.first_fits import first_fits, unfitted_skin
from body2vec_desktop.reconstruction.parts import Parts, label_parts
from body2vec_desktop.reconstruction.refitting import refitted
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.surface import Surface
from body2vec_desktop.reconstruction.trunk import girth_sd_m, pressed_in
from body2vec_desktop.reconstruction.tube import Fits
from body2vec_desktop.reconstruction.webs import parted_at_the_armpits, without_webs

_MOST_WITHOUT_FOREARM = 0.3
_NECK_REACH_M, _ARM_REACH_M = 0.012, 0.02
"""The surface is moved onto a fit from this far outside it."""
_NECK_BAND_M, _DEEPEST_NECK_WEB_M = 0.012, 0.025
"""Carving leaves a web below the ears, where the tape passes. What is further out is hair, and stays in doubt."""


@dataclass(frozen=True, eq=False)
class Figure:
    body: Body
    fits: Fits
    """The trunk, and whichever of the legs, upper arms and neck could be fitted."""
    crotch_m: float
    clear_top_m: float
    """Above this an arm joins the trunk, and the trunk's sides are carried on from what can be seen."""
    big_hair: bool


def build_figure(
    stance: Stance, between: list[View], stature_m: float, picture_of: PictureOf | None, report: Callable[[float], None]
) -> tuple[Figure, list[View]]:
    """With the stance's views and those `between`, in that order, and the rims that were traced in them."""
    carving, parts, arms = _carved_with_arms(stance.views, stature_m)
    report(0.2)
    (carved, faces, _), labels = carving.surface(), parts.labels
    rough = _parted_legs(
        pressed_in(carved, labels == Part.TRUNK, parts.clear_range_m[1], stature_m), faces, labels, parts
    )
    fits, arms = first_fits(carving, rough, parts, arms, stance.views, stature_m)
    rest = unfitted_skin(rough, labels, fits, arms, stature_m)
    report(0.4)
    fits, views = refitted(fits, rest, stance.views + between, picture_of, lambda done: report(0.4 + done / 2))
    trunk = fits[Part.TRUNK]
    arms = {part: replace(arm, upper=fits.get(part, arm.upper)) for part, arm in arms.items()}

    if all(part in fits for part in ARMS):
        carving = without_webs(carving, trunk, arms.values(), stature_m)
        labels = labels[KDTree(carved).query(carving.surface()[0])[1]]
    vertices, faces, _ = carving.surface()
    surface = _parted_legs(vertices, faces, labels, parts)
    labels = parted_at_the_armpits(labels, surface.vertices, trunk, arms)
    _settle(surface, labels, fits, max(parts.crotch_m, 0.47 * stature_m))

    vertices = surface.vertices.astype(np.float32)
    body = Body(vertices, faces, labels, trunk.tube.stations_m, trunk.girth_sd_m, stance.scale_sd)
    body = replace(body, trunk_girth_sd_m=girth_sd_m(body, trunk, parts.clear_range_m[1]))
    return Figure(body, fits, parts.crotch_m, parts.clear_range_m[1], stance.big_hair), views


def _carved(views: list[View], stature_m: float, arm_dissent: int) -> tuple[Carving, Parts, dict[Part, Arm]]:
    carving = carve(views, stature_m, 0.01, arm_dissent=arm_dissent)
    np.maximum(carving.field, -carving.axis(2), out=carving.field)
    parts = label_parts(carving, carved := carving.surface()[0], stature_m)
    arms = {part: arm for part in ARMS if (arm := find_arm(carving, carved[parts.labels == part], stature_m))}
    return carving, parts, arms


def _carved_with_arms(views: list[View], stature_m: float) -> tuple[Carving, Parts, dict[Part, Arm]]:
    """A run of outlines may lose a forearm. Overruling that many adds bulk, so it is done only to find an arm."""
    *_, arms = usual = _carved(views, stature_m, ARM_DISSENT)
    if len(arms) < len(ARMS):
        with suppress(Refusal):  # The bulk may join a hand to a thigh.
            *_, more_arms = lenient = _carved(views, stature_m, round(_MOST_WITHOUT_FOREARM * len(views)))
            if len(more_arms) > len(arms):
                return lenient
    return usual


def _parted_legs(vertices: np.ndarray, faces: np.ndarray, labels: np.ndarray, parts: Parts) -> Surface:
    """Thighs that touch meet on the midline, wherever the grid happened to put their last vertices."""
    surface = Surface(vertices, faces)
    ends = labels[surface.edges]
    seam = surface.edges[(ends.min(axis=1) == Part.LEFT_LEG) & (ends.max(axis=1) == Part.RIGHT_LEG)]
    surface.vertices[seam, 0] = np.interp(surface.vertices[seam, 2], *parts.midline)
    return surface


def _settle(surface: Surface, labels: np.ndarray, fits: Fits, crotch_m: float) -> None:
    legs = [leg for leg in LEGS if leg in fits]
    for leg in legs:
        surface.settle(fits[leg], labels == leg, held=np.isin(labels, legs) & (labels != leg))
    if neck := fits.get(Part.HEAD):
        under_tape = np.abs(neck.tube.local(surface.vertices)[:, 2] - neck.narrowest_m) < _NECK_BAND_M
        reach_m = np.where(under_tape, _DEEPEST_NECK_WEB_M, _NECK_REACH_M)
        surface.settle(neck, (labels == Part.HEAD) & (neck.beyond(surface.vertices) < reach_m))
    for arm in ARMS:
        if fit := fits.get(arm):
            surface.settle(fit, (labels == arm) & (fit.beyond(surface.vertices) < _ARM_REACH_M))
    # Last, so that no neighbour's easing disturbs it.
    on_legs = np.clip((crotch_m + 0.06 - surface.vertices[:, 2]) / 0.05, 0, 1)
    surface.settle(fits[Part.TRUNK], np.isin(labels, TRUNK_AND_LEGS), keep_hollows=on_legs, held=np.isin(labels, ARMS))
