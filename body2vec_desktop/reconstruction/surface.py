"""The carved surface while the fitted stretches are put into it."""

import numpy as np
from scipy import sparse

from body2vec_desktop.anthropometry.slices import crossings
from body2vec_desktop.core.body import edges_of
from body2vec_desktop.reconstruction.tube import DIRECTIONS, Tube, TubeFit, radii_from_support

_BLEND_STEPS = 25
_SMOOTHING_STEPS = 4


class Surface:
    def __init__(self, vertices: np.ndarray, faces: np.ndarray) -> None:
        self.edges = edges_of(faces)
        ends = np.r_[self.edges, self.edges[:, ::-1]].T
        links = sparse.csr_array((np.ones(ends.shape[1]), ends), (len(vertices),) * 2)
        self._mean_of_neighbours = sparse.diags_array(1 / np.maximum(links.sum(axis=1), 1)) @ links
        self.vertices = vertices
        self.smooth()

    def smooth(self) -> None:
        for _ in range(_SMOOTHING_STEPS):
            for rate in (0.6, -0.63):  # Taubin's pair, which takes out ripples and does not shrink.
                self.vertices = self.vertices + rate * (self._mean_of_neighbours @ self.vertices - self.vertices)

    def support(self, tube: Tube, members: np.ndarray) -> np.ndarray | None:
        """How far the members reach at each station and angle; None if they miss a station."""
        local = tube.local(self.vertices)
        near = members & tube.spans(self.vertices)
        edges = self.edges[near[self.edges].all(axis=1)]
        sections = [crossings(local, edges, station) for station in tube.stations_m]
        if min(map(len, sections)) < 6:
            return None
        return np.array([(points @ DIRECTIONS.T).max(axis=0) for points in sections])

    def settle(
        self, fit: TubeFit, members: np.ndarray, keep_hollows: np.ndarray | None = None, held: np.ndarray | bool = False
    ) -> None:
        """Move the stretch's members along their radii onto the fit, and ease those not `held` after them.

        Where `keep_hollows` is 1 they are stretched instead, until their convex hull is the fit: two thighs stay two.
        """
        moving = members & fit.tube.spans(self.vertices, 0.012)
        radius, wanted = fit.polar(self.vertices, fit.radii)
        present = np.maximum(np.linalg.norm(radius, axis=1), 1e-3)
        if keep_hollows is not None and (support := self.support(fit.tube, members)) is not None:
            hull = radii_from_support(support, fit.series[:, 1:3])
            present = present + keep_hollows * np.maximum(0, fit.polar(self.vertices, hull)[1] - present)
        change = np.where(moving[:, None], (wanted / present - 1)[:, None] * radius, 0)
        for _ in range(_BLEND_STEPS):
            change = np.where((moving | held)[:, None], change, self._mean_of_neighbours @ change)
        self.vertices = self.vertices + change
