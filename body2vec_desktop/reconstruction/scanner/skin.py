"""A smooth, closed surface drawn through the middle of a scanner's points."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial import KDTree

from body2vec_desktop.reconstruction.robust import cauchy_weights, robust_sd
from body2vec_desktop.reconstruction.surface import Surface

_ROUNDS = 6
_REACH_M = 0.04
_LEAST_GATE_M = 0.012
_RIPPLE_M = 0.0005
"""The noise to leave in the surface. A tape line rests on the highest bumps, so any more would add to the girth."""
_CLOSE_M = 0.0025
_MOST_STEPS = 30
_MOST_MOVE_M = 0.005
"""In one round, so that the surface does not fold."""


class Skin(Surface):
    """Smoothing and fitting take turns, so that whatever the smoothing takes off a girth, the points put back."""

    def __init__(self, vertices: np.ndarray, faces: np.ndarray, points: np.ndarray, gap_m: float) -> None:
        super().__init__(vertices, faces)
        self.faces, self._points = faces, points
        for _ in range(_ROUNDS):
            self.smooth()
            self._fit()
        if robust_sd(self._offsets_m) < _RIPPLE_M:  # With no noise to hide, ridges that a tape rests on are put back.
            self._fit(closely=True)
        distance = KDTree(points).query(self.vertices, distance_upper_bound=1)[0]
        self.is_patch = distance > max(1.5 * gap_m, 0.01)
        self._round_off_patches()

    def scatter_m(self, members: np.ndarray) -> float:
        """How far the points beside these vertices typically lie from the surface."""
        offsets = self._offsets_m[members[self._nearest]]
        return robust_sd(offsets) if len(offsets) else np.inf

    def _fit(self, closely: bool = False) -> None:
        normals, count = self._normals(), len(self.vertices)
        distance, nearest = KDTree(self.vertices).query(self._points, distance_upper_bound=_REACH_M)
        near = np.isfinite(distance)
        self._nearest = nearest = nearest[near]
        self._offsets_m = offsets = np.einsum("ij,ij->i", self._points[near] - self.vertices[nearest], normals[nearest])
        scatter_m = robust_sd(offsets)
        weights = cauchy_weights(offsets, max(_LEAST_GATE_M, 5 * scatter_m))
        if closely:
            weights *= np.exp(-((distance[near] / _CLOSE_M) ** 2))
        sums = np.stack([np.bincount(nearest, values, count) for values in (weights * offsets, weights)], axis=1)
        # Each step spreads a point's pull over about four more vertices; noisy or sparse points need more steps.
        steps = (scatter_m / _RIPPLE_M) ** 2 / (4 * len(nearest) / count)
        for _ in range(0 if closely else int(np.clip(steps, 1, _MOST_STEPS))):
            sums = self._mean_of_neighbours @ sums
        self.vertices = self.vertices + normals * np.clip(
            sums[:, :1] / (sums[:, 1:] + 0.01), -_MOST_MOVE_M, _MOST_MOVE_M
        )

    def _normals(self) -> np.ndarray:
        first, second, third = (self.vertices[corner] for corner in self.faces.T)
        of_faces = np.repeat(np.cross(second - first, third - first), 3, axis=0)
        normals = np.stack([np.bincount(self.faces.ravel(), axis, len(self.vertices)) for axis in of_faces.T], axis=1)
        return normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)

    def _round_off_patches(self) -> None:
        """A patch bends as little as it can, so it carries on the curve of its rim and does not lie flat."""
        if not self.is_patch.any():
            return
        laplacian = sparse.eye_array(len(self.vertices), format="csc") - self._mean_of_neighbours.tocsc()
        # The rim goes with it: the points there lie to one side only, and leave it bent inward.
        is_loose = self._mean_of_neighbours @ self.is_patch > 0
        loose = laplacian[:, is_loose]
        steady = 1e-7 * sparse.eye_array(loose.shape[1])  # For a patch with no rim.
        self.vertices[is_loose] -= spsolve((loose.T @ loose + steady).tocsc(), loose.T @ (laplacian @ self.vertices))
