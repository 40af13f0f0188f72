"""Whether the difference between two girths is larger than the error of measuring them."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from body2vec_desktop.anthropometry.indices import SD_TO_95, TAPE_SD_CM, Estimate

REPEATS_NEEDED = 10
_ASSUMED_LIMIT_CM = SD_TO_95 * math.sqrt(2) * TAPE_SD_CM


class ErrorSource(StrEnum):
    ASSUMED = auto()
    """A tape's observer error. Until the clinic shows otherwise, a scan is taken to repeat no better."""
    CLINIC_REPEATS = auto()
    THESE_SCANS = auto()
    """The two scans' own uncertainties, where they are the larger."""


@dataclass(frozen=True)
class Repeatability:
    sd_cm: float
    """Pooled standard deviation of scans of one patient on one day."""
    limit_cm: float
    """Two such scans differ by less than this 19 times in 20."""
    repeats: int
    """How many times a patient was scanned more than once in a day."""


@dataclass(frozen=True)
class Change:
    change_cm: float
    percent: float
    error_cm: float
    """The least change that the error of measuring is unlikely (1 in 20) to explain."""
    error_source: ErrorSource

    @property
    def exceeds_error(self) -> bool:
        """As printed, so that the words never contradict the figures."""
        return round(abs(self.change_cm), 1) > round(self.error_cm, 1)


def repeatability(same_day_girths_cm: Iterable[Sequence[float]]) -> Repeatability | None:
    """None until there are enough repeats."""
    groups = [girths for girths in same_day_girths_cm if len(girths) > 1]
    if len(groups) < REPEATS_NEEDED:
        return None
    from scipy.special import stdtrit  # Slow to import, and a report of one scan never needs it.

    freedom = sum(len(girths) - 1 for girths in groups)
    sd = math.sqrt(sum((len(girths) - 1) * statistics.variance(girths) for girths in groups) / freedom)
    return Repeatability(sd, float(stdtrit(freedom, 0.975)) * math.sqrt(2) * sd, len(groups))


def change(earlier_cm: Estimate, later_cm: Estimate, clinic: Repeatability | None = None) -> Change:
    """Both girths must be of one site and one method."""
    error, source = (
        (clinic.limit_cm, ErrorSource.CLINIC_REPEATS) if clinic else (_ASSUMED_LIMIT_CM, ErrorSource.ASSUMED)
    )
    own = math.hypot(earlier_cm.uncertainty, later_cm.uncertainty)
    if round(own, 6) > round(error, 6):
        error, source = own, ErrorSource.THESE_SCANS
    difference = round(later_cm.value, 1) - round(earlier_cm.value, 1)  # So that the printed figures add up.
    return Change(difference, 100 * difference / earlier_cm.value, error, source)
