"""A measured cohort, from a table or from the library. It holds no name, ID or file name: people are numbered."""

import statistics
from dataclasses import dataclass, field
from enum import StrEnum

from body2vec_desktop.anthropometry.indices import Estimate
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.sites import WAIST_SITES, Site
from body2vec_desktop.core.subject import Sex


class Source(StrEnum):
    VIDEO = "video"
    SCANNER = "scanner"


class Outcome(StrEnum):
    MEASURED = "measured"
    REFUSED = "refused"
    """body2vec read the take and would give no number."""
    FAILED = "failed"
    """The file was not to be had, or the work broke off. It says nothing of the take, and is tried again."""


class Result(StrEnum):
    """How a girth's level was chosen. Only the first is blind."""

    AUTOMATIC = "automatic"
    HAND_CORRECTED = "hand_corrected"
    NEAREST_TO_TAPE = "nearest_to_tape_not_blind"
    """The paper's rule for the waist: of the slices above mid-height, the one that agrees best with the tape."""


@dataclass(frozen=True)
class Take:
    source: Source
    outcome: Outcome
    automatic: dict[Site, Estimate] = field(default_factory=dict)
    corrected: dict[Site, Estimate] = field(default_factory=dict)
    """The girths that a correction by hand bears on. They are not blind."""
    reason: str = ""
    line: int | None = None
    """In the table."""
    upper_slices: tuple[Estimate, ...] = ()
    """The girths above mid-height, of a take measured by the paper's recipe."""
    body_file: str = ""
    """Within the study's folder, where bodies are kept."""


@dataclass(frozen=True)
class Person:
    sex: Sex | None
    bmi: float | None
    tape: dict[Site, dict[str, list[float]]]
    """Each observer's readings."""
    takes: tuple[Take, ...]

    def by_observer_cm(self, site: Site) -> list[float]:
        return [statistics.fmean(readings) for readings in self.tape.get(site, {}).values()]

    def tape_cm(self, site: Site) -> float | None:
        """Each observer counts once."""
        return statistics.fmean(means) if (means := self.by_observer_cm(site)) else None

    def girths_cm(self, take: Take, result: Result) -> dict[Site, Estimate]:
        if result is not Result.NEAREST_TO_TAPE:
            return take.corrected if result is Result.HAND_CORRECTED else take.automatic
        taped = {site: tape for site in WAIST_SITES if take.upper_slices and (tape := self.tape_cm(site))}
        return {site: min(take.upper_slices, key=lambda each: abs(each.value - taped[site])) for site in taped}

    def scanned_cm(self, site: Site, source: Source, result: Result) -> list[Estimate]:
        found = (self.girths_cm(take, result).get(site) for take in self.takes if take.source is source)
        return [girth for girth in found if girth]


@dataclass(frozen=True)
class Cohort:
    people: tuple[Person, ...]
    bad_lines: tuple[int, ...] = ()
    """The table's lines that were left out."""
    refusals_known: bool = True
    """A library keeps no refused take."""
    method: Method = Method.SILHOUETTE
