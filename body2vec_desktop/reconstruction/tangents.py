"""Each point of an outline as a ray that grazes the body, with the plane that touches the body there."""

from dataclasses import dataclass, fields

import cv2
import numpy as np

from body2vec_desktop.core.silhouette import outward_normals
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import sample

_LEAST_TRUST = 0.1


@dataclass(frozen=True, eq=False)
class Tangents:
    view: np.ndarray
    """Index into the list of views."""
    pixel: np.ndarray
    origin: np.ndarray
    """The camera's centre, less the sway at the height that the ray passes the body."""
    direction: np.ndarray
    normal: np.ndarray
    trust: np.ndarray

    def __getitem__(self, chosen: np.ndarray) -> "Tangents":
        return Tangents(*(getattr(self, field.name)[chosen] for field in fields(self)))

    def nearest_to(self, points: np.ndarray) -> np.ndarray:
        """The place on each ray nearest to a point, or to its own point."""
        along = np.einsum("ij,ij->i", points - self.origin, self.direction)
        return self.origin + along[:, None] * self.direction


def tangents_of(views: list[View]) -> Tangents:
    columns = [_of_ring(index, view, ring) for index, view in enumerate(views) for ring in view.silhouette.rings]
    everything = Tangents(*(np.concatenate(column) for column in zip(*columns, strict=True)))
    return everything[everything.trust > _LEAST_TRUST]


def _of_ring(index: int, view: View, ring: np.ndarray) -> tuple[np.ndarray, ...]:
    camera, pixel = view.camera, ring[:, :2].astype(float)
    outward = outward_normals(pixel, reach=3)
    direction = camera.rays(pixel)
    normal = np.cross(direction, camera.rays(pixel + outward[:, ::-1] * (1, -1)))
    normal /= np.maximum(np.linalg.norm(normal, axis=1, keepdims=True), 1e-12)
    to_axis = -direction[:, :2] @ camera.centre[:2] / (direction[:, :2] ** 2).sum(axis=1)
    origin = camera.centre - view.sway_at(camera.centre[2] + to_axis * direction[:, 2])
    return np.full(len(ring), index), pixel, origin, direction, normal, ring[:, 2]


def clear_of(tangents: Tangents, views: list[View], obstacles: np.ndarray, margin_m: float = 0.007) -> Tangents:
    """Those that do not lie on or beside the picture of these other points of the body."""
    if not len(obstacles):
        return tangents
    is_clear = np.ones(len(tangents.view), bool)
    for index, view in enumerate(views):
        lens, of_view = view.camera.lens, tangents.view == index
        cell_px = margin_m * lens.focal_px / np.hypot(*view.camera.centre[:2])
        size = np.ceil(np.array([lens.width, lens.height]) / cell_px).astype(int)
        cells = ((view.project(obstacles) + 0.5) * size / (lens.width, lens.height)).clip(0, size - 1).astype(int)
        cover = np.zeros(size[::-1], np.float32)
        cover[cells[:, 1], cells[:, 0]] = 1
        is_clear[of_view] = sample(cv2.dilate(cover, np.ones((3, 3))), view, tangents.pixel[of_view], 0) < 0.5
    return tangents[is_clear]
