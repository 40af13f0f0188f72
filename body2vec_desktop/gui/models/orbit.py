"""Where the 3D view looks from: a turntable with parallel projection, so that the patient always stays upright."""

from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True, eq=False)
class Orbit:
    target: np.ndarray
    span_m: float
    """The height of what is in view."""
    azimuth_deg: float = 0.0
    """Zero faces the patient; 90 sees their left side."""
    elevation_deg: float = 0.0

    @property
    def view_from_world(self) -> np.ndarray:
        """Rows point right, up and toward the viewer."""
        azimuth, elevation = np.radians([self.azimuth_deg, self.elevation_deg])
        right = np.array([np.cos(azimuth), np.sin(azimuth), 0])
        toward = np.array([right[1] * np.cos(elevation), -right[0] * np.cos(elevation), np.sin(elevation)])
        return np.stack([right, np.cross(toward, right), toward])

    def project(self, points: np.ndarray, width_px: int, height_px: int) -> np.ndarray:
        offsets = (points - self.target) @ self.view_from_world[:2].T * height_px / self.span_m
        return offsets * (1, -1) + (width_px / 2, height_px / 2)

    def turned(self, azimuth_deg: float, elevation_deg: float) -> Orbit:
        elevation = min(max(self.elevation_deg + elevation_deg, -30), 90)
        return replace(self, azimuth_deg=self.azimuth_deg + azimuth_deg, elevation_deg=elevation)

    def zoomed(self, factor: float) -> Orbit:
        return replace(self, span_m=min(max(self.span_m / factor, 0.2), 15))

    def shifted(self, right_m: float, up_m: float) -> Orbit:
        return replace(self, target=self.target + np.array([right_m, up_m]) @ self.view_from_world[:2])
