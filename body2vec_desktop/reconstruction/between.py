"""Outlines in the frames between the measuring views, foreseen from those views and snapped to the picture.

An arm hides the chest from all but a few degrees of the walk, so the fits need more views than the networks have time
for. These outlines may lose a hand or a narrow gap, so they never carve.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
from scipy.ndimage import maximum_filter1d
from skimage.measure import find_contours

from body2vec_desktop.bremnet.snap import SPACING_PX, snap_ring
from body2vec_desktop.core.silhouette import Silhouette, outward_normals
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import carve, outside_by
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.walk import degrees_apart

_WIDEST_STEP_DEGREES = 30
_VOXEL_M, _SHELL_M = 0.01, (-0.03, 0.02)
_MOST_ADDED_M, _MOST_CUT_M = 0.006, 0.004
"""To or from the body that all views agree on. A deeper cut takes both neighbours, since one may have lost a piece."""
_CLEAR_M = 0.015
_GRID_SWELLING_M = 0.003
"""Each cell takes the deepest of the voxels that fall in it."""
_LEAST_RING_CELLS = 25
_DOUBT_CELLS = 0.4
_HOLLOW_DEPTH_M, _HOLLOW_REACH_M, _HOLLOW_MARGIN_M = 0.006, 0.03, 0.02


def outline_between(
    stance: Stance, outlined: Collection[int], picture_of: Callable[[int], np.ndarray], stature_m: float
) -> Iterator[Silhouette]:
    """`outlined` is every frame that the networks have outlined, whether or not it measures."""
    if not (gaps := list(_gaps(stance, outlined, stance.walk.cameras))):
        return
    agreed = carve(stance.views, stature_m, _VOXEL_M, dissent=len(stance.views) // 10)
    on_shell = (agreed.field > _SHELL_M[0]) & (agreed.field < _SHELL_M[1])
    points, agreed_m = agreed.points(on_shell).astype(np.float32, order="F"), agreed.field[on_shell]
    for before, after, frames in gaps:
        first_m, second_m = outside_by(before, points), outside_by(after, points)
        lesser_m, greater_m = np.fmin(first_m, second_m), np.fmax(first_m, second_m)
        most_m = np.fmax(lesser_m, agreed_m + _MOST_CUT_M)
        outside_m = np.fmax(np.fmin(greater_m, most_m), agreed_m - _MOST_ADDED_M)
        for frame in frames:
            view = _view_between(stance, before, after, replace(before.silhouette, frame=frame))
            cell_px = _VOXEL_M * view.px_per_m
            rgb, doubt_px = picture_of(frame), max(1.5, _DOUBT_CELLS * cell_px)
            if rough := _rings_round(view, points, outside_m, cell_px):
                rings = (_doubting_hollows(snap_ring(rgb, ring, doubt_px), view.px_per_m) for ring in rough)
                yield replace(view.silhouette, rings=tuple(rings))


def views_between(stance: Stance, outlined: Collection[int], silhouettes: list[Silhouette]) -> list[View]:
    """Those that lie between two views that measure, with a sway between theirs."""
    by_frame = {each.frame: each for each in silhouettes}
    return [
        _view_between(stance, before, after, by_frame[frame])
        for before, after, frames in _gaps(stance, outlined, by_frame)
        for frame in frames
    ]


def _gaps(stance: Stance, outlined: Collection[int], frames: Collection[int]) -> Iterator[tuple[View, View, list[int]]]:
    """Neighbouring views and the frames between them. Beside a view that was left out, the patient may have moved."""
    views = {view.frame: view for view in stance.views}
    for first, second in pairwise(sorted(outlined)):
        if first in views and second in views and (within := [frame for frame in frames if first < frame < second]):
            before, after = views[first], views[second]
            if degrees_apart(before.camera.centre, after.camera.centre) < _WIDEST_STEP_DEGREES:
                yield before, after, within


def _view_between(stance: Stance, before: View, after: View, silhouette: Silhouette) -> View:
    share = (silhouette.frame - before.frame) / (after.frame - before.frame)
    sway_m = before.sway_m + share * (after.sway_m - before.sway_m)
    return View(stance.walk.cameras[silhouette.frame], silhouette, sway_m, before.legs_hidden or after.legs_hidden)


def _rings_round(view: View, points: np.ndarray, outside_m: np.ndarray, cell_px: float) -> list[np.ndarray]:
    """The outlines, in pixels, of the picture of those points that are inside the body."""
    near = outside_m < _CLEAR_M
    size_px = view.silhouette.width, view.silhouette.height
    cells = np.round(view.project(points[near]) / cell_px).astype(int) + 1
    deepest_m = np.full((np.divide(size_px, cell_px) + 3).astype(int)[::-1], _CLEAR_M, np.float32)
    in_picture = ((cells >= 1) & (cells < np.subtract(deepest_m.shape[::-1], 1))).all(axis=1)
    np.minimum.at(deepest_m, tuple(cells[in_picture, ::-1].T), outside_m[near][in_picture])
    depth_m = cv2.GaussianBlur(-deepest_m.clip(-_CLEAR_M), (0, 0), 0.7)
    contours = find_contours(np.pad(depth_m, 1), _GRID_SWELLING_M, positive_orientation="low")
    return [(contour[:-1, ::-1] - 2) * cell_px for contour in contours if len(contour) > _LEAST_RING_CELLS]


def _doubting_hollows(ring: np.ndarray, px_per_m: float) -> np.ndarray:
    """The grid bridges a crease, as under a bust or an arm, by more than the snap can make good."""
    reach, margin = (max(1, round(m * px_per_m / SPACING_PX)) for m in (_HOLLOW_REACH_M, _HOLLOW_MARGIN_M))
    to_chord = ((np.roll(ring, reach, axis=0) + np.roll(ring, -reach, axis=0)) / 2 - ring)[:, :2]
    is_hollow = (to_chord * outward_normals(ring, reach)).sum(axis=1) > _HOLLOW_DEPTH_M * px_per_m
    return np.c_[ring[:, :2], ring[:, 2] * ~maximum_filter1d(is_hollow, 2 * margin + 1, mode="wrap")]
