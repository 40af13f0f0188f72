"""Each point of an outline as a ray that grazes the body, with the plane that touches the body there."""

from dataclasses import dataclass, fields, replace

import cv2
import numpy as np

from body2vec_desktop.core.body import Part
from body2vec_desktop.core.silhouette import outward_normals
from body2vec_desktop.core.view import View

LEAST_TRUST = 0.1
EDGE_STRIDE = 2
"""Neighbouring points of an edge are found from the same pixels, so one is kept for this many."""
_CELL_M, _FAR_M = 0.004, 0.05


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
    clearance_m: np.ndarray
    """How far it passes from the parts of the body that `clear_of` was given."""

    def __getitem__(self, chosen: np.ndarray) -> Tangents:
        return Tangents(*(getattr(self, field.name)[chosen] for field in fields(self)))

    def __add__(self, other: Tangents) -> Tangents:
        return Tangents(*(np.r_[getattr(self, field.name), getattr(other, field.name)] for field in fields(self)))

    def weighted(self, factor: float) -> Tangents:
        return replace(self, trust=factor * self.trust)

    def thinned(self) -> Tangents:
        return self[np.arange(0, len(self.view), EDGE_STRIDE)].weighted(EDGE_STRIDE)

    def near(self, skin: np.ndarray) -> Tangents:
        """Those that may graze this part of the body."""
        middle = skin.mean(axis=0)
        apart_m = np.linalg.norm(self.nearest_to(middle) - middle, axis=1)
        return self[apart_m < np.linalg.norm(skin - middle, axis=1).max() + _FAR_M]

    def nearest_to(self, points: np.ndarray) -> np.ndarray:
        """The place on each ray nearest to a point, or to its own point."""
        along = np.einsum("ij,ij->i", points - self.origin, self.direction)
        return self.origin + along[:, None] * self.direction


def tangents_of(views: list[View]) -> Tangents:
    rings = [(index, ring) for index, view in enumerate(views) for ring in view.silhouette.rings]
    return _tangents(views, [(index, np.c_[ring, outward_normals(ring, reach=3)]) for index, ring in rings])


def tangents_of_rims(views: list[View], part: Part) -> Tangents:
    rims = [(index, view.silhouette.rims[part]) for index, view in enumerate(views) if part in view.silhouette.rims]
    return _tangents(views, rims).weighted(EDGE_STRIDE)


def _tangents(views: list[View], edges: list[tuple[int, np.ndarray]]) -> Tangents:
    columns = [_of_edge(index, views[index], edge) for index, edge in edges or [(0, np.empty((0, 5)))]]
    everything = Tangents(*(np.concatenate(column) for column in zip(*columns, strict=True)))
    return everything[everything.trust > LEAST_TRUST]


def _of_edge(index: int, view: View, edge: np.ndarray) -> tuple[np.ndarray, ...]:
    """`edge` is (n, 5) of x, y, trust and the outward normal."""
    camera, pixel, outward = view.camera, edge[:, :2].astype(float), edge[:, 3:]
    direction = camera.rays(pixel)
    normal = np.cross(direction, camera.rays(pixel + outward[:, ::-1] * (1, -1)))
    normal /= np.maximum(np.linalg.norm(normal, axis=1, keepdims=True), 1e-12)
    to_axis = -direction[:, :2] @ camera.centre[:2] / (direction[:, :2] ** 2).sum(axis=1)
    origin = camera.centre - view.sway_at(camera.centre[2] + to_axis * direction[:, 2])
    return np.full(len(edge), index), pixel, origin, direction, normal, edge[:, 2], np.full(len(edge), _FAR_M)


def clear_of(tangents: Tangents, views: list[View], obstacles: np.ndarray, margin_m: float = 0.009) -> Tangents:
    """Those that do not lie on or beside the picture of these other points of the body."""
    if not (len(obstacles) and len(tangents.view)):
        return tangents
    clearance_m, obstacles = tangents.clearance_m.copy(), obstacles.astype(np.float32)
    for index, view in enumerate(views):
        if not len(pixels := tangents.pixel[of_view := tangents.view == index]):
            continue
        cell_px = _CELL_M * view.px_per_m
        border = _FAR_M / _CELL_M
        corner = pixels.min(axis=0) / cell_px - border
        size = (pixels.max(axis=0) / cell_px + border - corner).astype(int)
        # Obstacles beyond the border pile up on it, where they are too far off to matter.
        columns, rows = (view.project(obstacles) / cell_px - corner).clip(0, size - 1).astype(int).T
        free = np.ones(size[::-1], np.uint8)
        free[rows, columns] = 0
        columns, rows = (pixels / cell_px - corner).astype(int).T
        clearance_m[of_view] = _CELL_M * cv2.distanceTransform(free, cv2.DIST_L2, 3)[rows, columns]
    return replace(tangents, clearance_m=clearance_m)[clearance_m > margin_m]
