"""How large the patient is: floor to crown against the measured height, and the marker sheet where there is one."""

import math
from dataclasses import dataclass

import numpy as np

from body2vec_desktop.core.corrections import Click
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import Carving
from body2vec_desktop.reconstruction.crown import clicked_crown_height, crown_height
from body2vec_desktop.reconstruction.filmed_height import big_hair_m, wide_stance_m
from body2vec_desktop.reconstruction.floor import sole_height
from body2vec_desktop.reconstruction.sheet import sheet_pose
from body2vec_desktop.reconstruction.tangents import tangents_of
from body2vec_desktop.reconstruction.walk import SHEET, Walk

_HAIR_AND_POSTURE_SD_M = 0.006
"""Flat hair adds to the filmed height; a wide stance and an easy posture take about as much away."""
_UNNOTICED_HAIR_M = 0.035
"""A click lower than the hair that was seen, by more than this, is on the forehead."""
_FLOOR_SD_M = 0.002
_SOLE_SD_M = 0.007
_OFF_THE_FLOOR_M = 0.022
"""Soles further than this from the floor stand on something, such as scales."""
_LEAST_SHEET_TOLERANCE = 0.02


@dataclass(frozen=True)
class Scale:
    floor_m: float
    factor: float
    relative_sd: float
    big_hair: bool


def find_scale(
    walk: Walk, views: list[View], carving: Carving, stature_m: float, floor_known: bool, crown_click: Click | None
) -> Scale:
    """The frame is roughly right already; where `floor_known`, the floor is its z = 0."""
    tangents = tangents_of(views)
    sole_m = sole_height(carving, tangents)
    if floor_known and abs(sole_m or 0) < _OFF_THE_FLOOR_M:
        floor_m, floor_sd_m = 0.0, _FLOOR_SD_M
    elif sole_m is None:
        raise Refusal(Cause.CUT_OFF)
    else:
        floor_m, floor_sd_m = sole_m, _SOLE_SD_M

    inside = carving.points(carving.field < 0)
    column = inside[np.hypot(inside[:, 0], inside[:, 1]) < 0.25]
    apex = column[column[:, 2] > column[:, 2].max() - 0.015].mean(axis=0)
    crown_m, crown_sd_m = crown_height(tangents, apex)
    hair_m, hair_sd_m = big_hair_m(column, floor_m, crown_m)
    if crown_click and (camera := walk.cameras.get(crown_click.frame)):
        crown_m, crown_sd_m = clicked_crown_height(
            camera, crown_click, apex, hair_m + 2 * hair_sd_m + _UNNOTICED_HAIR_M
        )
        hair_m = hair_sd_m = 0
    filmed_m = crown_m - hair_m - floor_m + wide_stance_m(inside, floor_m, crown_m)
    factor = stature_m / filmed_m
    sd = math.hypot(_HAIR_AND_POSTURE_SD_M, floor_sd_m, crown_sd_m, hair_sd_m) / stature_m

    if SHEET in walk.marks:
        sheet = sheet_pose(walk.marks[SHEET])
        if abs(sheet.metres_per_unit / factor - 1) > max(_LEAST_SHEET_TOLERANCE, 3 * math.hypot(sd, sheet.relative_sd)):
            heights = {"filmed": round(100 * filmed_m * sheet.metres_per_unit), "typed": round(100 * stature_m)}
            raise Refusal(Cause.SHEET_DISAGREES, dict(heights))
        weights = [sd**-2, sheet.relative_sd**-2]
        factor, sd = float(np.average([factor, sheet.metres_per_unit], weights=weights)), sum(weights) ** -0.5
    return Scale(floor_m, factor, sd, hair_sd_m > 0)
