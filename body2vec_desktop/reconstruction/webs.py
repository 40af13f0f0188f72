"""Takes away the web that carving leaves between each arm and the chest, where no outline shows the gap."""

from collections.abc import Collection, Mapping

import numpy as np

from body2vec_desktop.core.body import Part
from body2vec_desktop.reconstruction.arms import Arm
from body2vec_desktop.reconstruction.carving import Carving, without_strays
from body2vec_desktop.reconstruction.tube import TubeFit

_LOWEST_WEB, _HIGHEST_WEB = 0.55, 0.86
_HIGHEST_ARMPIT = 0.75
_ALWAYS_PARTED = 0.075
"""From here on down the arm, which is just above where it is measured."""
_SLACK_M, _SLIT_M, _DEEPEST_PRESS_M = 0.003, 0.013, 0.015
_EASING_PER_M = 5
"""Above the trunk's fit, what is kept widens ever faster, so that it meets the carving without a step."""


def without_webs(carving: Carving, trunk: TubeFit, arms: Collection[Arm], stature_m: float) -> Carving:
    shares = carving.axis(2) / stature_m
    chosen = (carving.field < 2 * carving.voxel_m) & (shares > _LOWEST_WEB) & (shares < _HIGHEST_WEB)
    points = carving.points(chosen)
    to_trunk_m = _beyond_trunk(trunk, points)
    to_arm_m = np.min([np.where(arm.may_be_hand(points), -1, arm.beyond(points)) for arm in arms], axis=0)
    # An arm that rests on the chest is parted from it, so that each has skin all round to move onto its fit.
    down_arm_m = np.max([arm.upper.tube.local(points)[:, 2] for arm in arms], axis=0)
    pressed_m = np.minimum(-(to_arm_m + to_trunk_m) - _DEEPEST_PRESS_M, _ALWAYS_PARTED * stature_m - down_arm_m)
    joined_m = np.maximum(points[:, 2] - _HIGHEST_ARMPIT * stature_m, pressed_m)
    slit_m = _SLIT_M - np.abs(to_arm_m - to_trunk_m) - 4 * joined_m.clip(0)
    field = carving.field.copy()
    field[chosen] = np.max([field[chosen], np.minimum(to_trunk_m, to_arm_m) - _SLACK_M, slit_m], axis=0)
    return without_strays(Carving(field, carving.corner, carving.voxel_m))


def parted_at_the_armpits(
    labels: np.ndarray, vertices: np.ndarray, trunk: TubeFit, arms: Mapping[Part, Arm]
) -> np.ndarray:
    """The labels, with each vertex of the chest or of an arm given to whichever fit it is nearer."""
    labels, to_trunk_m = labels.copy(), _beyond_trunk(trunk, vertices)
    for part, arm in arms.items():
        to_arm_m = arm.beyond(vertices)
        in_doubt = np.isin(labels, (Part.TRUNK, part)) & (np.minimum(to_arm_m, to_trunk_m) < 0.02)
        labels[in_doubt] = np.where(to_arm_m < to_trunk_m, part, Part.TRUNK)[in_doubt]
    return labels


def _beyond_trunk(trunk: TubeFit, points: np.ndarray) -> np.ndarray:
    return trunk.beyond(points) - _EASING_PER_M * (points[:, 2] - trunk.tube.stations_m[-1]).clip(0) ** 2
