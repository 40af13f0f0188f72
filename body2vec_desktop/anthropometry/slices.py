"""Cuts through the body, and the line that a tape would follow round each."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from body2vec_desktop.anthropometry.ellipse import Ellipse, fit_ellipse
from body2vec_desktop.core.body import TRUNK_AND_LEGS, Body, Part
from body2vec_desktop.core.sites import LimbCut

_LIMB_REACH_M = 0.2


@dataclass(frozen=True, eq=False)
class Slice:
    origin: np.ndarray
    plane_from_world: np.ndarray
    """Rows are the plane's x, y and normal. For a trunk slice they are the world's own axes."""
    points: np.ndarray
    """(n, 2), in the plane."""

    @property
    def height_m(self) -> float:
        return float(self.origin[2])

    @cached_property
    def tape(self) -> np.ndarray:
        """The convex hull's corners, in order."""
        corners = cv2.convexHull(self.points.astype(np.float32), returnPoints=False)
        return self.points[corners.ravel().astype(int)]

    @cached_property
    def girth_m(self) -> float:
        return float(np.linalg.norm(self.tape - np.roll(self.tape, 1, axis=0), axis=1).sum())

    @cached_property
    def ellipse(self) -> Ellipse:
        return fit_ellipse(self.points)

    def in_world(self, plane_points: np.ndarray) -> np.ndarray:
        return self.origin + plane_points @ self.plane_from_world[:2]


def plane_square_to(axis: np.ndarray) -> np.ndarray:
    """A rotation whose last row points along `axis`; the identity for a vertical one."""
    axis = axis / np.linalg.norm(axis)
    x = np.cross([0, 1, 0] if abs(axis[1]) < 0.9 else [0, 0, 1], axis)
    x = x / np.linalg.norm(x)
    return np.stack([x, np.cross(axis, x), axis])


def crossings(vertices: np.ndarray, edges: np.ndarray, height_m: float) -> np.ndarray:
    """The (x, y) at which edges pass through a level plane."""
    start_above, end_above = (vertices[:, 2] > height_m)[edges.T]
    crossing = edges[start_above != end_above]
    start, end = vertices[crossing.T]
    along = (height_m - start[:, 2:]) / (end[:, 2:] - start[:, 2:])
    return (start + along * (end - start))[:, :2].astype(float)


def edges_within(body: Body, parts: tuple[Part, ...]) -> np.ndarray:
    start_inside, end_inside = np.isin(body.parts, parts)[body.edges.T]
    return body.edges[start_inside & end_inside]


def trunk_slices(body: Body, heights_m: np.ndarray | list[float]) -> list[Slice]:
    edges = edges_within(body, TRUNK_AND_LEGS)
    lower_end = body.vertices[edges, 2].min(axis=1)
    edges = edges[(lower_end > min(heights_m) - 0.05) & (lower_end <= max(heights_m))]
    return [Slice(np.array([0, 0, z]), np.eye(3), crossings(body.vertices, edges, z)) for z in heights_m]


def trunk_slice(body: Body, height_m: float) -> Slice:
    return trunk_slices(body, [height_m])[0]


def limb_slice(body: Body, cut: LimbCut) -> Slice:
    plane_from_world = plane_square_to(cut.axis)
    if cut.outline is not None:
        return Slice(cut.centre, plane_from_world, cut.outline @ plane_from_world[:2].T)
    points = crossings((body.vertices - cut.centre) @ plane_from_world.T, edges_within(body, (cut.part,)), 0)
    return Slice(cut.centre, plane_from_world, points[np.linalg.norm(points, axis=1) < _LIMB_REACH_M])
