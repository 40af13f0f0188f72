"""A pinhole camera with one radial term, in OpenCV's axes: pixel centres lie on whole numbers."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Lens:
    width: int
    height: int
    focal_px: float
    k1: float = 0.0

    @property
    def principal_px(self) -> np.ndarray:
        return np.array([self.width - 1, self.height - 1], np.float32) / 2


@dataclass(frozen=True, eq=False)
class Camera:
    lens: Lens
    camera_from_world: np.ndarray
    centre: np.ndarray

    def project(self, points: np.ndarray) -> np.ndarray:
        """Pixels of (..., 3) points. Points behind the camera land far outside the picture."""
        # Axis by axis, which is several times as fast as point by point.
        offsets = (points - self.centre.astype(points.dtype)).reshape(-1, 3).T
        local = self.camera_from_world.astype(points.dtype) @ offsets
        flat = local[:2] / np.maximum(local[2], 1e-4)
        # Far outside the picture a negative k1 would fold points back into it.
        flat *= self.lens.focal_px * (1 + self.lens.k1 * np.minimum(flat[0] ** 2 + flat[1] ** 2, 2))
        flat += self.lens.principal_px[:, None]
        return flat.T.reshape(*points.shape[:-1], 2)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """Unit world directions through (..., 2) pixels."""
        distorted = (np.asarray(pixels, float) - self.lens.principal_px) / self.lens.focal_px
        flat = distorted
        for _ in range(5):
            flat = distorted / (1 + self.lens.k1 * (flat**2).sum(-1, keepdims=True))
        local = np.concatenate([flat, np.ones_like(flat[..., :1])], axis=-1)
        return local / np.linalg.norm(local, axis=-1, keepdims=True) @ self.camera_from_world

    def in_frame(self, new_from_old: np.ndarray, origin: np.ndarray, scale: float = 1.0) -> Camera:
        """The same camera in the world `scale * new_from_old @ (old - origin)`."""
        return Camera(self.lens, self.camera_from_world @ new_from_old.T, scale * new_from_old @ (self.centre - origin))
