"""The ways in which a video can be measured."""

import math
from dataclasses import dataclass
from enum import StrEnum

MID_HEIGHT = 0.5
"""Of the stature. The paper takes the hip below it and the waist above."""


class Method(StrEnum):
    SILHOUETTE = "silhouette"
    """The default, and the only one meant for a patient's care."""
    PAPER = "paper"
    """The published recipe: ellipses on slices of the sparse cloud from frames on green."""
    RAW = "raw"
    """The paper's control: the same recipe with no masks."""

    @property
    def for_research(self) -> bool:
        return self is not Method.SILHOUETTE


class Cloud(StrEnum):
    """The three kinds of cloud that the paper measured."""

    SCANNED = "scanned"
    UNMASKED = "unmasked"
    MASKED = "masked"


@dataclass(frozen=True)
class AbsoluteErrors:
    """Against tape, in centimetres."""

    hip_mean: float
    hip_sd: float
    waist_mean: float
    waist_sd: float

    @property
    def blind_sd_cm(self) -> float:
        """The larger root mean square. The waist's alone would flatter: its slice was picked knowing the tape."""
        return max(math.hypot(self.hip_mean, self.hip_sd), math.hypot(self.waist_mean, self.waist_sd))


PAPERS_ERRORS = {
    Cloud.SCANNED: AbsoluteErrors(7.935, 6.864, 0.910, 1.808),
    Cloud.UNMASKED: AbsoluteErrors(271.708, 87.375, 302.718, 123.548),
    Cloud.MASKED: AbsoluteErrors(6.701, 4.419, 4.128, 3.148),
}
"""Table 4 of Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020, on 60 people."""
