"""Puts the cameras in the patient's frame: metres, the floor at zero, Z up, facing -Y."""

from dataclasses import dataclass, replace

import numpy as np

from body2vec_desktop.core.corrections import Click
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import Carving, carve
from body2vec_desktop.reconstruction.crown import crown_height
from body2vec_desktop.reconstruction.floor import floor_plane, sole_height
from body2vec_desktop.reconstruction.sway import align_sway
from body2vec_desktop.reconstruction.tangents import tangents_of
from body2vec_desktop.reconstruction.walk import Walk, nearest_point, require_full_circle, rotation_to_upright

_HAIR_AND_POSTURE_SD_M = 0.006
"""Hair adds to the filmed height; a wide stance and an easy posture take about as much away."""
_FLOOR_SD_M = 0.002
_SOLE_SD_M = 0.005
_LEAST_WHOLE_SHARE = 0.3
DEBUG = {}


@dataclass(frozen=True, eq=False)
class Stance:
    walk: Walk
    views: list[View]
    scale_sd: float = 0.0

    def in_frame(self, new_from_old: np.ndarray, origin: np.ndarray, scale: float = 1.0) -> "Stance":
        walk = self.walk.in_frame(new_from_old, origin, scale)
        views = [View(walk.cameras[v.frame], v.silhouette, scale * v.sway_m @ new_from_old.T) for v in self.views]
        return Stance(walk, views)


def find_stance(
    walk: Walk, silhouettes: list[Silhouette], stature_m: float, crown_click: Click | None = None
) -> Stance:
    """`walk` is levelled."""
    views = [View(walk.cameras[each.frame], each) for each in silhouettes if each.frame in walk.cameras]
    require_full_circle(np.array([view.camera.centre for view in views]), Cause.UNCLEAR_OUTLINE)
    stance = _roughly_placed(Stance(walk, views), stature_m)
    if floor := floor_plane(stance.walk.room_points):
        stance = stance.in_frame(rotation_to_upright(floor[0]), np.array([0, 0, floor[1]]))
    stance = stance.in_frame(*_facing(carve(stance.views, stature_m, 0.02, len(views) // 6), stature_m))
    stance = replace(stance, views=align_sway(stance.views, stature_m))

    carving = carve(stance.views, stature_m, 0.01, dissent=2)
    sole_m = sole_height(carving, tangents_of(stance.views))
    floor_m, floor_sd_m = (0.0, _FLOOR_SD_M) if floor else (sole_m, _SOLE_SD_M)
    inside = carving.points(carving.field < 0)
    inside = inside[np.hypot(inside[:, 0], inside[:, 1]) < 0.2]
    crown_m, crown_sd_m = crown_height(
        tangents_of(stance.views), inside[inside[:, 2] > inside[:, 2].max() - 0.015].mean(0)
    )
    DEBUG.update(sole=sole_m, floor=bool(floor), crown=crown_m)
    stance = stance.in_frame(np.eye(3), np.array([0, 0, floor_m]), stature_m / (crown_m - floor_m))
    return replace(stance, scale_sd=float(np.linalg.norm([_HAIR_AND_POSTURE_SD_M, floor_sd_m, crown_sd_m]) / stature_m))


def _roughly_placed(stance: Stance, stature_m: float) -> Stance:
    """Good to a few centimetres, from where the head and feet appear."""
    middles, heads, feet = [], [], []
    for view in stance.views:
        silhouette = view.silhouette
        _, top, _, bottom = silhouette.box
        rows, columns = np.nonzero(silhouette.mask(silhouette.width // 8, silhouette.height // 8))
        x = 8 * np.median(columns) + 3.5
        head, middle, foot = view.camera.rays(np.array([(x, top), (x, 8 * np.median(rows)), (x, bottom)]))
        middles.append(middle)
        heads.append(head if top > 5 else np.full(3, np.nan))
        feet.append(foot if bottom < silhouette.height - 6 else np.full(3, np.nan))
    centres = np.array([view.camera.centre for view in stance.views])
    axis = nearest_point(centres, np.array(middles))
    distance = np.linalg.norm((centres - axis)[:, :2], axis=1)

    def height_where(rays: np.ndarray, nearer_by: float) -> float:
        heights = centres[:, 2] + (distance - nearer_by) * rays[:, 2] / np.hypot(rays[:, 0], rays[:, 1])
        if np.isfinite(heights).mean() < _LEAST_WHOLE_SHARE:
            raise Refusal(Cause.CUT_OFF)
        return float(np.nanmedian(heights))

    top = height_where(np.array(heads), 0)
    # The lowest point in a picture is the nearer foot, about a tenth of stature short of the middle.
    bottom = height_where(np.array(feet), 0.1 * (top - height_where(np.array(feet), 0)))
    return stance.in_frame(np.eye(3), np.array([*axis[:2], bottom]), stature_m / (top - bottom))


def _facing(carving: Carving, stature_m: float) -> tuple[np.ndarray, np.ndarray]:
    """The turn and origin that put the pelvis on the axis, hips and shoulders along X, and the toes toward -Y."""
    inside = carving.points(carving.field < 0)

    def band(low: float, high: float, reach: float) -> np.ndarray:
        share = inside[:, 2] / stature_m
        points = inside[(share > low) & (share < high) & (np.hypot(*inside[:, :2].T) < reach * stature_m), :2]
        if len(points) < 10:
            raise Refusal(Cause.MOVED)
        return points

    spreads = [np.cov(points.T) for points in (band(0.36, 0.46, 0.16), band(0.76, 0.82, 0.16))]
    across = np.linalg.eigh(sum(spread / np.trace(spread) for spread in spreads))[1][:, 1]
    back = np.array([-across[1], across[0]])
    if back @ (band(-0.02, 0.025, 0.25).mean(axis=0) - band(0.06, 0.12, 0.25).mean(axis=0)) > 0:
        across, back = -across, -back
    return np.array([[*across, 0], [*back, 0], [0, 0, 1]]), np.array([*band(0.5, 0.6, 0.14).mean(axis=0), 0])
