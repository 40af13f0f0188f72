"""The one surface that is shown, exported and measured."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np


class Part(IntEnum):
    TRUNK = 0
    HEAD = 1
    LEFT_LEG = 2
    RIGHT_LEG = 3
    LEFT_ARM = 4
    RIGHT_ARM = 5


ARMS, LEGS = (Part.LEFT_ARM, Part.RIGHT_ARM), (Part.LEFT_LEG, Part.RIGHT_LEG)
TRUNK_AND_LEGS = (Part.TRUNK, *LEGS)


@dataclass(frozen=True, eq=False)
class Body:
    """Standing on z = 0 and facing -Y, so +X is the patient's left. The vertices are the point cloud."""

    vertices: np.ndarray
    faces: np.ndarray
    parts: np.ndarray
    """The `Part` of each vertex."""
    trunk_heights_m: np.ndarray
    """Every centimetre of the stretch of trunk that can be measured, upward."""
    trunk_girth_sd_m: np.ndarray
    """Standard deviation of the girth at each of those heights, apart from scale."""
    scale_sd: float
    """Relative standard deviation of every length."""

    @cached_property
    def edges(self) -> np.ndarray:
        return edges_of(self.faces)

    @property
    def trunk_range_m(self) -> tuple[float, float]:
        return float(self.trunk_heights_m[0]), float(self.trunk_heights_m[-1])


def edges_of(faces: np.ndarray) -> np.ndarray:
    pairs = faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    # A closed surface has each edge once in either direction.
    return pairs[pairs[:, 0] < pairs[:, 1]]
