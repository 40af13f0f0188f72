"""One measuring frame: where the phone was, what it saw, and how the patient leaned at that moment."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from body2vec_desktop.core.camera import Camera
from body2vec_desktop.core.silhouette import Silhouette

type PictureOf = Callable[[int], np.ndarray]
"""The RGB picture of a frame, by its number."""

SWAY_KNOTS_M = np.linspace(0, 2.5, 11)
_SWAY_STEP_M = 0.005


@dataclass(frozen=True, eq=False)
class View:
    camera: Camera
    silhouette: Silhouette
    sway_m: np.ndarray = field(default_factory=lambda: np.zeros((len(SWAY_KNOTS_M), 3)))
    """How far the body was from its rest pose, at each of the heights `SWAY_KNOTS_M`."""
    legs_hidden: bool = False
    """Something, such as a chair, stands in front of them."""

    @property
    def frame(self) -> int:
        return self.silhouette.frame

    @property
    def px_per_m(self) -> float:
        """At the body's axis."""
        return self.camera.lens.focal_px / np.hypot(*self.camera.centre[:2])

    def sway_at(self, heights_m: np.ndarray) -> np.ndarray:
        steps = (heights_m / _SWAY_STEP_M + 0.5).astype(np.intp)
        return np.moveaxis(self._sway_by_step.take(steps, axis=1, mode="clip"), 0, -1)

    def project(self, points: np.ndarray) -> np.ndarray:
        """Pixels, in the silhouette's size, of points on the body at rest."""
        return self.camera.project(points + self.sway_at(points[..., 2]))

    @cached_property
    def _sway_by_step(self) -> np.ndarray:
        heights_m = np.arange(0, SWAY_KNOTS_M[-1], _SWAY_STEP_M)
        return np.array([np.interp(heights_m, SWAY_KNOTS_M, axis) for axis in self.sway_m.T], np.float32)
