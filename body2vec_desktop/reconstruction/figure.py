"""Carves the body and fits it back out to the outlines, part by part."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from body2vec_desktop.core.body import TRUNK_AND_LEGS, Body, Part
from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.arms import Arm, find_arm
from body2vec_desktop.reconstruction.carving import ARM_DISSENT, Carving, carve
from body2vec_desktop.reconstruction.parts import Parts, label_parts
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.stretches import leg_tube, neck_tube
from body2vec_desktop.reconstruction.surface import Surface
from body2vec_desktop.reconstruction.sway import aligned_with
from body2vec_desktop.reconstruction.tangents import Tangents, clear_of, tangents_of
from body2vec_desktop.reconstruction.trunk import fit_trunk, girth_sd_m, pressed_in, trunk_tube
from body2vec_desktop.reconstruction.tube import Tube, TubeFit
from body2vec_desktop.reconstruction.tube_fitting import fit_tube
from body2vec_desktop.reconstruction.webs import parted_at_the_armpits, without_webs

_ARMS = (Part.LEFT_ARM, Part.RIGHT_ARM)
_MARGIN_M = 0.05
_MOST_WITHOUT_FOREARM = 0.3


@dataclass(frozen=True, eq=False)
class Figure:
    body: Body
    fits: dict[Part, TubeFit]
    """The trunk, and whichever of the legs, upper arms and neck could be fitted."""
    crotch_m: float
    clear_top_m: float
    """Above this an arm joins the trunk, and the trunk's sides are carried on from what can be seen."""
    big_hair: bool


class _Outlines:
    def __init__(self, views: list[View], between: list[View]) -> None:
        self._views = views + between
        tangents = tangents_of(self._views)
        # Views this close share most of their errors, so more of them steady a fit but must not outweigh its prior.
        self._tangents = replace(tangents, trust=tangents.trust * len(views) / len(self._views))

    def near(self, skin: np.ndarray, obstacles: np.ndarray) -> Tangents:
        """The rays that may graze this part of the body, and no obstacle."""
        middle = skin.mean(axis=0)
        apart_m = np.linalg.norm(self._tangents.nearest_to(middle) - middle, axis=1)
        is_near = apart_m < np.linalg.norm(skin - middle, axis=1).max() + _MARGIN_M
        return clear_of(self._tangents[is_near], self._views, obstacles)


def build_figure(stance: Stance, between: list[View], stature_m: float) -> Figure:
    """The views `between` those of the stance join in the fits, but not in the carving."""
    carving, parts, arms = _carved_with_arms(stance.views, stature_m)
    carved, outlines = carving.surface()[0], _Outlines(stance.views, aligned_with(carving, between, stature_m))
    trunk, arms = _trunk_and_arms(carving, parts, arms, outlines, stature_m)

    labels = parts.labels
    if sum(arm.is_fitted for arm in arms.values()) == len(_ARMS):
        carving = without_webs(carving, trunk, arms.values(), stature_m)
        labels = labels[KDTree(carved).query(carving.surface()[0])[1]]
    vertices, faces, _ = carving.surface()
    surface = Surface(vertices, faces)
    labels = parted_at_the_armpits(labels, surface.vertices, trunk, arms)
    fits = _settle_legs_and_neck(surface, labels, parts, outlines, stature_m)
    for part, arm in arms.items():
        if arm.is_fitted:
            fits[part] = arm.upper
            surface.settle(arm.upper, (labels == part) & (arm.upper.beyond(surface.vertices) < 0.02))
    # Last, so that no neighbour's easing disturbs it.
    on_legs = np.clip((max(parts.crotch_m, 0.47 * stature_m) + 0.06 - surface.vertices[:, 2]) / 0.05, 0, 1)
    surface.settle(trunk, np.isin(labels, TRUNK_AND_LEGS), keep_hollows=on_legs, held=np.isin(labels, _ARMS))

    vertices = surface.vertices.astype(np.float32)
    body = Body(vertices, faces, labels, trunk.tube.stations_m, trunk.girth_sd_m, stance.scale_sd)
    body = replace(body, trunk_girth_sd_m=girth_sd_m(body, trunk, parts.clear_range_m[1]))
    return Figure(body, fits | {Part.TRUNK: trunk}, parts.crotch_m, parts.clear_range_m[1], stance.big_hair)


def _carved(views: list[View], stature_m: float, arm_dissent: int) -> tuple[Carving, Parts, dict[Part, Arm]]:
    carving = carve(views, stature_m, 0.01, arm_dissent=arm_dissent)
    np.maximum(carving.field, -carving.axis(2), out=carving.field)
    parts = label_parts(carving, carved := carving.surface()[0], stature_m)
    arms = {part: arm for part in _ARMS if (arm := find_arm(carving, carved[parts.labels == part], stature_m))}
    return carving, parts, arms


def _carved_with_arms(views: list[View], stature_m: float) -> tuple[Carving, Parts, dict[Part, Arm]]:
    """A run of outlines may lose a forearm. Overruling that many adds bulk, so it is done only to find an arm."""
    *_, arms = usual = _carved(views, stature_m, ARM_DISSENT)
    if len(arms) < len(_ARMS):
        with suppress(Refusal):  # The bulk may join a hand to a thigh.
            *_, more_arms = lenient = _carved(views, stature_m, round(_MOST_WITHOUT_FOREARM * len(views)))
            if len(more_arms) > len(arms):
                return lenient
    return usual


def _trunk_and_arms(
    carving: Carving, parts: Parts, arms: dict[Part, Arm], outlines: _Outlines, stature_m: float
) -> tuple[TubeFit, dict[Part, Arm]]:
    """Each hides the other in some views. The arms come first, since their tubes hide less than their carving would."""
    (carved, faces, _), labels = carving.surface(), parts.labels
    rough = Surface(pressed_in(carved, labels == Part.TRUNK, parts.clear_range_m[1], stature_m), faces)
    arms = arms.copy()

    def skin_of(part: Part) -> np.ndarray:
        return arms[part].skin if part in arms else carved[labels == part]

    for part, other in (_ARMS, _ARMS[::-1]):
        if part in arms:
            obstacles = np.r_[rough.vertices[~np.isin(labels, _ARMS)], skin_of(other)]
            arms[part] = arms[part].fitted(carving, outlines.near(arms[part].skin, obstacles))
    tube = trunk_tube(parts.clear_range_m, stature_m)
    on_tube = np.isin(labels, TRUNK_AND_LEGS) & tube.spans(rough.vertices)
    tangents = outlines.near(rough.vertices[on_tube], np.concatenate([skin_of(part) for part in _ARMS]))
    return fit_trunk(tube, rough.support(tube, on_tube), tangents), arms


def _settle_legs_and_neck(
    surface: Surface, labels: np.ndarray, parts: Parts, outlines: _Outlines, stature_m: float
) -> dict[Part, TubeFit]:
    def fitted(tube: Tube | None, part: Part, hidden_by: tuple[Part, ...]) -> TubeFit | None:
        if not tube or (support := surface.support(tube, labels == part)) is None:
            return None
        skin = surface.vertices[(labels == part) & tube.spans(surface.vertices)]
        return fit_tube(tube, support, outlines.near(skin, surface.vertices[np.isin(labels, hidden_by)]))

    # Thighs that touch meet on the midline, wherever the grid happened to put their last vertices.
    ends = labels[surface.edges]
    seam = surface.edges[(ends.min(axis=1) == Part.LEFT_LEG) & (ends.max(axis=1) == Part.RIGHT_LEG)]
    surface.vertices[seam, 0] = np.interp(surface.vertices[seam, 2], *parts.midline)
    fits = {}
    for leg, other, inward in ((Part.LEFT_LEG, Part.RIGHT_LEG, np.pi), (Part.RIGHT_LEG, Part.LEFT_LEG, 0.0)):
        if fit := fitted(leg_tube(parts.crotch_m, stature_m, inward), leg, (other, *_ARMS)):
            fits[leg] = fit
    for leg, fit in fits.items():
        surface.settle(fit, labels == leg, held=np.isin(labels, list(fits)) & (labels != leg))
    if fit := fitted(neck_tube(surface, labels == Part.HEAD, stature_m), Part.HEAD, _ARMS):
        fits[Part.HEAD] = fit
        surface.settle(fit, (labels == Part.HEAD) & (fit.beyond(surface.vertices) < 0.012))
    return fits
