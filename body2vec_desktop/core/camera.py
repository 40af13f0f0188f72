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
        local = (points - self.centre.astype(points.dtype)) @ self.camera_from_world.T.astype(points.dtype)
        depth = np.maximum(local[..., 2], 1e-4)
        x, y = local[..., 0] / depth, local[..., 1] / depth
        # Far outside the picture a negative k1 would fold points back into it.
        gain = self.lens.focal_px * (1 + self.lens.k1 * np.minimum(x * x + y * y, 2))
        centre_x, centre_y = self.lens.principal_px
        return np.stack([x * gain + centre_x, y * gain + centre_y], axis=-1)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """Unit world directions through (..., 2) pixels."""
        distorted = (np.asarray(pixels, float) - self.lens.principal_px) / self.lens.focal_px
        flat = distorted
        for _ in range(5):
            flat = distorted / (1 + self.lens.k1 * (flat**2).sum(-1, keepdims=True))
        local = np.concatenate([flat, np.ones_like(flat[..., :1])], axis=-1)
        return local / np.linalg.norm(local, axis=-1, keepdims=True) @ self.camera_from_world

    def in_frame(self, new_from_old: np.ndarray, origin: np.ndarray, scale: float = 1.0) -> "Camera":
        """The same camera in the world `scale * new_from_old @ (old - origin)`."""
        return Camera(self.lens, self.camera_from_world @ new_from_old.T, scale * new_from_old @ (self.centre - origin))
