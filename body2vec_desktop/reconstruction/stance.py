"""Puts the cameras in the patient's frame: metres, the floor at zero, Z up, facing -Y."""

from dataclasses import dataclass, replace

import numpy as np

from body2vec_desktop.anthropometry.slices import plane_square_to
from body2vec_desktop.core.corrections import Click
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.agreement import agreeing_views, with_hidden_legs_marked
from body2vec_desktop.reconstruction.carving import carve
from body2vec_desktop.reconstruction.floor import floor_plane
from body2vec_desktop.reconstruction.scale import find_scale
from body2vec_desktop.reconstruction.sheet import sheet_pose
from body2vec_desktop.reconstruction.sway import align_sway
from body2vec_desktop.reconstruction.walk import SHEET, Walk, nearest_point, require_full_circle

_LEAST_WHOLE_SHARE = 0.3


@dataclass(frozen=True, eq=False)
class Stance:
    walk: Walk
    views: list[View]
    scale_sd: float = 0.0
    big_hair: bool = False

    def in_frame(self, new_from_old: np.ndarray, origin: np.ndarray, scale: float = 1.0) -> Stance:
        walk = self.walk.in_frame(new_from_old, origin, scale)
        views = [replace(v, camera=walk.cameras[v.frame], sway_m=scale * v.sway_m @ new_from_old.T) for v in self.views]
        return Stance(walk, views)


def find_stance(
    walk: Walk, silhouettes: list[Silhouette], stature_m: float, crown_click: Click | None = None
) -> Stance:
    """`walk` is levelled."""
    views = [View(walk.cameras[each.frame], each) for each in silhouettes if each.frame in walk.cameras]
    require_full_circle(np.array([view.camera.centre for view in views]), Cause.UNCLEAR_OUTLINE)
    stance = _roughly_placed(Stance(walk, views), stature_m)
    if floor := floor_plane(stance.walk.room_points) or _floor_under_sheet(stance.walk):
        stance = stance.in_frame(plane_square_to(floor[0]), np.array([0, 0, floor[1]]))
    generous = carve(stance.views, stature_m, 0.02, dissent=len(views) // 4)
    stance = Stance(stance.walk, with_hidden_legs_marked(stance.views, generous, stature_m))
    carving = carve(stance.views, stature_m, 0.02, dissent=len(views) // 8)
    stance = stance.in_frame(*facing(carving.points(carving.field < 0), stature_m))
    views = align_sway(stance.views, stature_m)

    carving = carve(views, stature_m, 0.01, dissent=len(views) // 10)
    views = agreeing_views(views, carving, stature_m)
    require_full_circle(np.array([view.camera.centre for view in views]), Cause.UNCLEAR_OUTLINE)
    scale = find_scale(stance.walk, views, carving, stature_m, bool(floor), crown_click)
    stance = Stance(stance.walk, views).in_frame(np.eye(3), np.array([0, 0, scale.floor_m]), scale.factor)
    return replace(stance, scale_sd=scale.relative_sd, big_hair=scale.big_hair)


def _floor_under_sheet(walk: Walk) -> tuple[np.ndarray, float] | None:
    if SHEET not in walk.marks:
        return None
    sheet = sheet_pose(walk.marks[SHEET])
    return sheet.normal, float(sheet.normal @ sheet.point / sheet.normal[2])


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


def facing(inside: np.ndarray, stature_m: float) -> tuple[np.ndarray, np.ndarray]:
    """The turn and origin that put the pelvis on the axis, hips and shoulders along X, and the toes toward -Y."""
    if inside[:, 2].min() > 0.08 * stature_m:  # The views do not agree on where the feet are.
        raise Refusal(Cause.MOVED)

    def band(low: float, high: float, reach: float) -> np.ndarray:
        share = (inside[:, 2] - inside[:, 2].min()) / stature_m
        points = inside[(share > low) & (share < high) & (np.hypot(*inside[:, :2].T) < reach * stature_m), :2]
        if len(points) < 10:
            raise Refusal(Cause.MOVED)
        return points

    spreads = [np.cov(points.T) for points in (band(0.36, 0.46, 0.16), band(0.76, 0.82, 0.16))]
    across = np.linalg.eigh(sum(spread / np.trace(spread) for spread in spreads))[1][:, 1]
    back = np.array([-across[1], across[0]])
    if back @ (band(0, 0.035, 0.25).mean(axis=0) - band(0.07, 0.13, 0.25).mean(axis=0)) > 0:
        across, back = -across, -back
    return np.array([[*across, 0], [*back, 0], [0, 0, 1]]), np.array([*band(0.5, 0.6, 0.14).mean(axis=0), 0])
