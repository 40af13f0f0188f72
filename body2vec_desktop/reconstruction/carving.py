"""The space that nearly all the silhouettes agree is the body."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import cv2
import numpy as np
from scipy import ndimage
from skimage.measure import marching_cubes

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.view import View

_SHRINK = 3
_COARSEST_M = 0.08
_UNSEEN = -1.0
_LEAST_SEEN_SHARE = 0.35
_EMPTY_M = 0.1
_CHAIR_TOP_M = 0.95
_COLUMN_M = 0.3
ARM_DISSENT = 3


@dataclass(frozen=True, eq=False)
class Carving:
    field: np.ndarray
    """Roughly the distance to the surface at each voxel, negative inside. Axes are x, y, z."""
    corner: np.ndarray
    voxel_m: float

    def axis(self, which: int) -> np.ndarray:
        return self.corner[which] + self.voxel_m * np.arange(self.field.shape[which])

    def points(self, chosen: np.ndarray) -> np.ndarray:
        return np.argwhere(chosen) * self.voxel_m + self.corner

    def depth_at(self, points: np.ndarray) -> np.ndarray:
        """How far inside each of (..., 3) points lies."""
        where = np.moveaxis((points - self.corner) / self.voxel_m, -1, 0)
        return -ndimage.map_coordinates(self.field, where, order=1, cval=_EMPTY_M)

    def surface(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Vertices, faces and outward normals."""
        return self._surface

    @cached_property
    def _surface(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        field = np.pad(ndimage.gaussian_filter(self.field, 0.6), 1, constant_values=self.voxel_m)
        if field.min() >= 0:
            raise Refusal(Cause.MOVED)
        vertices, faces, normals, _ = marching_cubes(field, 0)
        return (vertices - 1) * self.voxel_m + self.corner, faces, -normals


@lru_cache(maxsize=80)
def _distance_picture(silhouette: Silhouette) -> np.ndarray:
    inside = silhouette.mask(silhouette.width // _SHRINK, silhouette.height // _SHRINK).view(np.uint8)
    distance = cv2.distanceTransform(1 - inside, cv2.DIST_L2, 5) - cv2.distanceTransform(inside, cv2.DIST_L2, 5)
    return _SHRINK * np.clip(distance - 0.5 * np.sign(distance), -1000, 1000)


def sample(picture: np.ndarray, view: View, pixels: np.ndarray, outside: float) -> np.ndarray:
    """A picture of the view's frame, at any size, looked up at the frame's pixels."""
    scale = np.divide(picture.shape[::-1], (view.silhouette.width, view.silhouette.height), dtype=np.float32)[:, None]
    # OpenCV's remap takes fewer than 32768 to a row.
    where = np.zeros((2, len(pixels) // 1024 + 1, 1024), np.float32)
    where.reshape(2, -1)[:, : len(pixels)] = pixels.T * scale + (scale - 1) / 2
    values = cv2.remap(
        picture, where[0], where[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_CONSTANT, borderValue=outside
    )
    return values.ravel()[: len(pixels)]


def outside_by(view: View, points: np.ndarray) -> np.ndarray:
    """How many metres outside the silhouette each point appears; NaN where the view does not show it."""
    camera = view.camera
    forward = camera.camera_from_world[2] / camera.lens.focal_px
    metres_a_pixel = points @ forward.astype(points.dtype) - float(camera.centre @ forward)
    outside = sample(_distance_picture(view.silhouette), view, view.project(points), np.nan) * metres_a_pixel
    return np.where(points[:, 2] < _CHAIR_TOP_M, np.nan, outside) if view.legs_hidden else outside


def carve(
    views: list[View], stature_m: float, voxel_m: float, dissent: int = 1, arm_dissent: int = ARM_DISSENT
) -> Carving:
    """`dissent` views may see background at a point that is kept, so that one bad outline cuts nothing off."""
    low, high = np.array([-0.56, -0.56, -0.05]) * stature_m, np.array([0.56, 0.56, 1.06]) * stature_m
    shape = tuple(np.ceil((high - low) / _COARSEST_M).astype(int))
    carving = Carving(np.zeros(shape, np.float32), low, _COARSEST_M)
    while (carving := carved_again(carving, views, dissent, arm_dissent)).voxel_m > 1.5 * voxel_m:
        carving = _twice_as_fine(carving)
    return without_strays(carving)


def carved_again(carving: Carving, views: list[View], dissent: int, arm_dissent: int = ARM_DISSENT) -> Carving:
    """For views that put the surface within about two voxels of where it is."""
    field, near = carving.field.copy(), np.abs(carving.field) < 2.5 * carving.voxel_m
    field[near] = _agreed_distance(views, carving.points(near).astype(np.float32, order="F"), dissent, arm_dissent)
    if not (field < 0).any():
        raise Refusal(Cause.MOVED)
    return Carving(field, carving.corner, carving.voxel_m)


def _agreed_distance(views: list[View], points: np.ndarray, dissent: int, arm_dissent: int) -> np.ndarray:
    worst = np.full((dissent + arm_dissent + 1, len(points)), _UNSEEN, np.float32)
    seen, lesser = np.zeros(len(points), np.int16), np.empty(len(points), np.float32)
    for view in views:
        distance = outside_by(view, points)
        seen += ~np.isnan(distance)
        distance = np.fmax(distance, _UNSEEN)
        for rank in worst:
            np.minimum(rank, distance, out=lesser)
            np.maximum(rank, distance, out=rank)
            distance, lesser = lesser, distance
    # Arms sink, and outlines lose hands, so more views may dissent far from the body's column.
    outward = np.clip((np.hypot(points[:, 0], points[:, 1]) - _COLUMN_M) / 0.15, 0, 1) * (points[:, 2] > 0.5)
    outward *= seen > 0.9 * len(views)
    agreed = worst[dissent] + outward * (worst[-1] - worst[dissent])
    return np.where(seen >= _LEAST_SEEN_SHARE * len(views), agreed, _EMPTY_M)


def _twice_as_fine(carving: Carving) -> Carving:
    occupied = np.argwhere(carving.field < 1.2 * carving.voxel_m)
    first, last = occupied.min(axis=0), occupied.max(axis=0)
    field = carving.field[first[0] : last[0] + 1, first[1] : last[1] + 1, first[2] : last[2] + 1]
    for _ in range(3):
        doubled = np.repeat(field, 2, axis=0)
        field = np.moveaxis((doubled[:-1] + doubled[1:]) / 2, 0, -1)
    return Carving(np.ascontiguousarray(field), carving.corner + first * carving.voxel_m, carving.voxel_m / 2)


def without_strays(carving: Carving) -> Carving:
    pieces, _ = ndimage.label(carving.field < 0)
    sizes = np.bincount(pieces.ravel())[1:]
    is_stray = np.r_[False, sizes < 0.01 * sizes.max()]
    carving.field[is_stray[pieces]] = carving.voxel_m / 2
    return carving
