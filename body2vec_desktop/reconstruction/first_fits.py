"""Each part fitted to the outlines, which show it only where no other part is before or behind it."""

from dataclasses import replace

import numpy as np

from body2vec_desktop.core.body import ARMS, LEGS, TRUNK_AND_LEGS, Part
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.arms import Arm
from body2vec_desktop.reconstruction.carving import Carving
from body2vec_desktop.reconstruction.parts import HIDDEN_BY, Parts
from body2vec_desktop.reconstruction.stretches import leg_tube, neck_tube
from body2vec_desktop.reconstruction.surface import Surface
from body2vec_desktop.reconstruction.tangents import Tangents, clear_of, tangents_of
from body2vec_desktop.reconstruction.trunk import fit_trunk, trunk_tube
from body2vec_desktop.reconstruction.tube import Fits, Tube, TubeFit
from body2vec_desktop.reconstruction.tube_fitting import fit_tube

_SURELY_TRUNK = 0.08
"""From the midline, as a share of stature. Further out, the carving's shoulder may be the arm itself."""
_JAW_M = 0.012
_LEG_RAY_WEIGHT_PX_PER_M = 130
"""Many views find the same wrong edges at the top of a thigh, so its rays weigh little, and no more in finer pixels."""


def first_fits(
    carving: Carving, rough: Surface, parts: Parts, arms: dict[Part, Arm], views: list[View], stature_m: float
) -> tuple[Fits, dict[Part, Arm]]:
    """The arms come first, since their tubes hide less of the trunk than their carving would."""
    outlines, labels, arms = tangents_of(views).thinned(), parts.labels, arms.copy()

    def skin_of(part: Part) -> np.ndarray:
        return arms[part].skin if part in arms else rough.vertices[labels == part]

    def grazing(skin: np.ndarray, *obstacles: np.ndarray) -> Tangents:
        return clear_of(outlines.near(skin), views, np.concatenate(obstacles))

    def fitted(tube: Tube | None, part: Part) -> TubeFit | None:
        if not tube or (support := rough.support(tube, labels == part)) is None:
            return None
        skin = rough.vertices[(labels == part) & tube.spans(rough.vertices)]
        return fit_tube(tube, support, grazing(skin, rough.vertices[np.isin(labels, HIDDEN_BY[part])]))

    for part, other in (ARMS, ARMS[::-1]):
        if part in arms:
            tangents = grazing(skin_of(part), rough.vertices[~np.isin(labels, ARMS)], skin_of(other))
            arms[part] = arms[part].fitted(carving, tangents)
    fits = {part: arm.upper for part, arm in arms.items() if arm.is_fitted}
    tube = trunk_tube(parts.clear_range_m, stature_m)
    on_tube = np.isin(labels, TRUNK_AND_LEGS) & tube.spans(rough.vertices)
    tangents = grazing(rough.vertices[on_tube], *map(skin_of, HIDDEN_BY[Part.TRUNK]))
    fits[Part.TRUNK] = fit_trunk(tube, rough.support(tube, on_tube), tangents)
    ray_weight = _LEG_RAY_WEIGHT_PX_PER_M / float(np.median([view.px_per_m for view in views]))
    for leg, inward in zip(LEGS, (np.pi, 0.0), strict=True):
        tube = leg_tube(fits[Part.TRUNK], parts.crotch_m, stature_m, inward)
        if fit := fitted(replace(tube, ray_weight=ray_weight), leg):
            fits[leg] = fit
    if fit := fitted(neck_tube(rough, labels == Part.HEAD, stature_m), Part.HEAD):
        fits[Part.HEAD] = fit
    return fits, arms


def unfitted_skin(
    rough: Surface, labels: np.ndarray, fits: Fits, arms: dict[Part, Arm], stature_m: float
) -> dict[Part, np.ndarray]:
    """Points on what the fits leave out of each part: forearms and hands, the shoulders, the head, or all of it."""
    vertices = rough.vertices
    rest = {part: vertices[(labels == part) & (part not in fits)] for part in Part}
    rest |= {part: np.r_[arm.fore.skin, arm.hand] if arm.is_fitted else arm.skin for part, arm in arms.items()}
    above_chest = (vertices[:, 2] > fits[Part.TRUNK].tube.stations_m[-1]) & np.isin(labels, (Part.TRUNK, Part.HEAD))
    rest[Part.TRUNK] = vertices[above_chest & (np.abs(vertices[:, 0]) < _SURELY_TRUNK * stature_m)]
    if neck := fits.get(Part.HEAD):
        rest[Part.HEAD] = vertices[(labels == Part.HEAD) & (neck.beyond(vertices) > _JAW_M)]
    return rest
