"""Traces each fitted part's own edge in a picture.

An outline shows a part only where the room is behind it. The picture also shows an arm in front of the chest, the chest
in front of the far arm, and one thigh in front of the other. A first fit says where to look, and which part is nearer.
"""

from collections.abc import Mapping
from dataclasses import replace

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d
from scipy.spatial import KDTree

from body2vec_desktop.bremnet.snap import evenly_spaced, snap_rim
from body2vec_desktop.core.body import LEGS, Part
from body2vec_desktop.core.silhouette import outward_normals
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.parts import HIDDEN_BY
from body2vec_desktop.reconstruction.tangents import EDGE_STRIDE, LEAST_TRUST
from body2vec_desktop.reconstruction.tube import ANGLES, DIRECTIONS, TubeFit, fourier_basis

_CELL_M, _MARGIN_CELLS = 0.005, 2
_FAR_M = 1000
_LEAST_GAP_M = 0.02
"""Behind a rim. Parts that are nearer than this merge, and a hem or a crease would be taken for the edge."""
_FLANK_DOUBT = 2.5
"""Times the usual, inward, where an arm is behind the trunk. The outlines there are the arm's, and swell the fit."""
_STEEPEST_SLOPE = 1.1
_RUN_ON_STATIONS, _RUN_ON_POINTS = 3, 8
"""The snap smooths along the curve, so the curve goes on past the stretch that is wanted."""


class Tracer:
    def __init__(self, fits: Mapping[Part, TubeFit], skins: Mapping[Part, np.ndarray], doubt_m: float) -> None:
        """`skins` is points on every part. The head's leave out the neck, which they can hide."""
        self._rims, self._doubt_m = {part: _Rim(fit) for part, fit in fits.items()}, doubt_m
        self._skin = np.concatenate(list(skins.values()), dtype=np.float32)
        owners = np.repeat(list(skins), [len(skin) for skin in skins.values()])
        self._obstacles = {part: np.flatnonzero(np.isin(owners, HIDDEN_BY[part])) for part in fits}
        if Part.HEAD in fits:
            self._obstacles[Part.HEAD] = np.r_[self._obstacles[Part.HEAD], np.flatnonzero(owners == Part.HEAD)]

    def traced(self, view: View, number: int, rgb: np.ndarray) -> View:
        """`number` is the view's place among those that the fits were given."""
        scene, rims = _Scene(view, self._skin), {}
        for part, rim in self._rims.items():
            points, is_usable = rim.seen_from(view.camera.centre, number)
            gaps_m = scene.gaps_behind(points, self._obstacles[part])
            shows = is_usable & (gaps_m > _LEAST_GAP_M)
            if shows.sum() > 1 and not (view.legs_hidden and part in LEGS):
                doubt_px = np.full((len(points), 2), max(1.5, self._doubt_m * view.px_per_m))
                if part == Part.TRUNK:
                    doubt_px[gaps_m < _FAR_M / 2, 0] *= _FLANK_DOUBT
                rims[part] = _snapped(rgb, view.project(points), shows, doubt_px)
        return replace(view, silhouette=replace(view.silhouette, rims=rims))


class _Rim:
    def __init__(self, fit: TubeFit) -> None:
        self._tube, self._support, self._by_view_m = fit.tube, fit.support, fit.by_view_m
        smooth = gaussian_filter1d(self._support, 1, axis=0, mode="nearest")
        self._slope = np.gradient(smooth, fit.tube.stations_m, axis=0)
        self._is_usable = (np.abs(self._slope) < _STEEPEST_SLOPE) & np.logical_not(fit.tube.buried)
        self._turning = fit.series @ fourier_basis(ANGLES, fit.tube.harmonics, derivative=True).T

    def seen_from(self, camera: np.ndarray, number: int) -> tuple[np.ndarray, np.ndarray]:
        """A ring up one side and down the other, and where on it the fit can use a ray."""
        tube, eye = self._tube, self._tube.local(camera)
        # A point is on the rim when its tangent plane passes through the camera.
        miss_m = np.abs(DIRECTIONS @ eye[:2] - self._support - self._slope * (eye[2] - tube.stations_m)[:, None])
        on_left, stations = DIRECTIONS @ (eye[1], -eye[0]) > 0, np.arange(len(miss_m))
        shift_m, lean_m = self._by_view_m[number, :2] if number < len(self._by_view_m) else (0, 0)
        moved = (shift_m + lean_m * np.linspace(-1, 1, len(stations))) * np.exp(1j * np.arctan2(-eye[0], eye[1]))
        sides, is_usable = [], []
        for side, order in ((on_left, stations), (~on_left, stations[::-1])):
            angle = np.where(side, miss_m[order], np.inf).argmin(axis=1)
            place = (self._support[order, angle] + 1j * self._turning[order, angle]) * np.exp(1j * ANGLES[angle])
            place += moved[order]
            local = np.c_[place.real, place.imag, tube.stations_m[order]]
            sides.append(np.pad(local, ((_RUN_ON_STATIONS,) * 2, (0, 0)), "reflect", reflect_type="odd"))
            is_usable.append(np.pad(self._is_usable[order, angle], _RUN_ON_STATIONS))
        return tube.origin + np.concatenate(sides) @ tube.tube_from_world, np.concatenate(is_usable)


class _Scene:
    """The body's skin on a coarse grid over the picture, with its distance from the camera."""

    def __init__(self, view: View, skin: np.ndarray) -> None:
        self._view, self._cell_px = view, _CELL_M * view.px_per_m
        self._size = (np.array([view.silhouette.width, view.silhouette.height]) / self._cell_px).astype(int) + 1
        self._cells, self._distances_m = self._placed(skin)

    def gaps_behind(self, points: np.ndarray, obstacles: np.ndarray) -> np.ndarray:
        """How far each point is in front of those points of the skin. About `_FAR_M` where the room is behind it."""
        nearest_m = np.full(self._size[::-1], _FAR_M, np.float32)
        np.minimum.at(nearest_m.ravel(), self._cells[obstacles], self._distances_m[obstacles])
        margin = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * _MARGIN_CELLS + 1,) * 2)
        cells, distances_m = self._placed(points)
        return cv2.erode(nearest_m, margin).ravel()[cells] - distances_m

    def _placed(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        columns, rows = (self._view.project(points) / self._cell_px).clip(0, self._size - 1).astype(int).T
        distances_m = np.linalg.norm(points - self._view.camera.centre, axis=1)
        return rows * self._size[0] + columns, distances_m.astype(np.float32)


def _snapped(rgb: np.ndarray, pixels: np.ndarray, shows: np.ndarray, doubt_px: np.ndarray) -> np.ndarray:
    pixels = gaussian_filter1d(pixels, 0.5, axis=0, mode="nearest")
    ring = evenly_spaced(pixels)
    nearest = KDTree(pixels).query(ring)[1]
    shows, doubt_px = shows[nearest], doubt_px[nearest]
    sought = maximum_filter1d(shows, 2 * _RUN_ON_POINTS + 1, mode="wrap")
    if not sought.any():
        return np.empty((0, 5), np.float32)
    found = snap_rim(rgb, ring[sought], outward_normals(ring)[sought], doubt_px[sought])
    rim = np.c_[found, outward_normals(found, reach=3)]
    return rim[shows[sought] & (found[:, 2] > LEAST_TRUST)][::EDGE_STRIDE]
