"""One measuring frame: where the phone was, what it saw, and how the patient leaned at that moment."""

from dataclasses import dataclass, field

import numpy as np

from body2vec_desktop.core.camera import Camera
from body2vec_desktop.core.silhouette import Silhouette

SWAY_KNOTS_M = np.linspace(0, 2.5, 11)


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

    def sway_at(self, heights_m: np.ndarray) -> np.ndarray:
        return np.stack([np.interp(heights_m, SWAY_KNOTS_M, axis) for axis in self.sway_m.T], axis=-1)

    def project(self, points: np.ndarray) -> np.ndarray:
        """Pixels, in the silhouette's size, of points on the body at rest."""
        return self.camera.project(points + self.sway_at(points[..., 2]).astype(points.dtype))
