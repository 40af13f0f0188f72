"""The paper's measure of a slice: a least-squares ellipse and its Ramanujan perimeter."""

import math
from dataclasses import dataclass

import cv2
import numpy as np


@dataclass(frozen=True)
class Ellipse:
    centre: tuple[float, float]
    semi_major_m: float
    semi_minor_m: float
    angle: float
    """Of the major axis from +X toward +Y, in radians."""

    @property
    def perimeter_m(self) -> float:
        a, b = self.semi_major_m, self.semi_minor_m
        h = ((a - b) / (a + b)) ** 2
        return math.pi * (a + b) * (1 + 3 * h / (10 + math.sqrt(4 - 3 * h)))

    def outline(self, count: int = 120) -> np.ndarray:
        """Points round it, from the end of the major axis; `outline(4)` gives the ends of both axes."""
        turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
        points = (self.semi_major_m * np.cos(turn) + 1j * self.semi_minor_m * np.sin(turn)) * np.exp(1j * self.angle)
        return np.stack([points.real, points.imag], axis=1) + self.centre


def fit_ellipse(points: np.ndarray) -> Ellipse:
    # OpenCV's tolerances are made for pixels, so it is given millimetres.
    (x, y), (first, second), degrees = cv2.fitEllipseDirect((points * 1000).astype(np.float32))
    angle = math.radians(degrees if first >= second else degrees + 90) % math.pi
    return Ellipse((x / 1000, y / 1000), max(first, second) / 2000, min(first, second) / 2000, angle)
