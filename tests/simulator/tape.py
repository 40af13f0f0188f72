"""A perfect tape measure for triangle meshes."""

import numpy as np
from scipy.spatial import ConvexHull

UP = np.array([0.0, 0.0, 1.0])


def volume(vertices, faces):
    return np.linalg.det(vertices[faces]).sum() / 6


class Tape:
    """Cuts a set of faces by planes. A girth is the perimeter of a cut's convex hull, as a taut tape would lie."""

    def __init__(self, vertices, faces):
        self._starts, self._ends = vertices[faces.ravel()], vertices[np.roll(faces, 1, axis=1).ravel()]

    def cut(self, point, axis=UP):
        before, after = self._starts @ axis - point @ axis, self._ends @ axis - point @ axis
        crosses = (before < 0) != (after < 0)
        share = before[crosses] / (before[crosses] - after[crosses])
        return self._starts[crosses] + share[:, None] * (self._ends[crosses] - self._starts[crosses])

    def girth(self, point, axis=UP):
        in_plane = np.linalg.svd(axis[None])[2][1:]
        return ConvexHull(self.cut(point, axis) @ in_plane.T).area  # a plane hull's "area" is its perimeter
