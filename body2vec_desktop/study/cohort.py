"""A measured cohort, from a table or from the library. It holds no name, ID or file name: people are numbered."""

import statistics
from dataclasses import dataclass, field
from enum import StrEnum

from body2vec_desktop.anthropometry.indices import Estimate
from body2vec_desktop.core.sites import Site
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

    def girths_cm(self, by_hand: bool) -> dict[Site, Estimate]:
        return self.corrected if by_hand else self.automatic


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

    def scanned_cm(self, site: Site, source: Source, by_hand: bool) -> list[Estimate]:
        found = (take.girths_cm(by_hand).get(site) for take in self.takes if take.source is source)
        return [girth for girth in found if girth]


@dataclass(frozen=True)
class Cohort:
    people: tuple[Person, ...]
    bad_lines: tuple[int, ...] = ()
    """The table's lines that were left out."""
    refusals_known: bool = True
    """A library keeps no refused take."""
