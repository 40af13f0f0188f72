"""Patients, visits and the clinic's settings. Edit one with `dataclasses.replace`, then save it in the library."""

import statistics
import uuid
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from body2vec_desktop.anthropometry.categories import Background, Condition
from body2vec_desktop.anthropometry.indices import SD_TO_95, TAPE_SD_CM, Estimate
from body2vec_desktop.anthropometry.summary import ScanSummary, summarise
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.rescale import ScaleSource
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import WAIST_SITES, Site
from body2vec_desktop.core.subject import HEIGHT_RANGE_CM, Sex, Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units, checked_body_fat_percent, checked_girth_cm


class Method(StrEnum):
    VIDEO = "video_scan"
    SCANNER = "scanner_file"
    TAPE = "tape"

    @classmethod
    def of(cls, scan: Scan) -> Method:
        return cls.SCANNER if scan.scanner else cls.VIDEO

    @property
    def is_scan(self) -> bool:
        return self is not Method.TAPE


def new_key() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True)
class Patient:
    id: str
    """The clinic's own ID for them."""
    name: str = ""
    birth_date: date | None = None
    sex: Sex | None = None
    background: Background | None = None
    key: str = field(default_factory=new_key)
    revision: int = 0
    """Counts saves, so that an edit made on a stale copy is refused rather than undoing someone else's."""

    def age_on(self, day: date) -> int | None:
        if (born := self.birth_date) is None:
            return None
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


@dataclass(frozen=True)
class TapeReading:
    site: Site
    girth_cm: float

    def __post_init__(self) -> None:
        checked_girth_cm(self.girth_cm)


@dataclass(frozen=True)
class Review:
    reviewer: str
    at: datetime


@dataclass(frozen=True)
class FiledScan:
    summary: ScanSummary
    video: str
    """Where the video or scanner file was last seen."""
    fingerprint: str | None = None
    folder: str = field(default_factory=new_key)
    file: str = field(default_factory=new_key)
    video_kept: bool = False
    method: Method = Method.VIDEO
    scale_source: ScaleSource = ScaleSource.HEIGHT

    @classmethod
    def of(cls, scan: Scan) -> FiledScan:
        return cls(summarise(scan), scan.video, method=Method.of(scan), scale_source=ScaleSource.of(scan))


@dataclass(frozen=True)
class Visit:
    """One day's measuring, with at most one scan. A repeat scan is a second visit on the same day."""

    patient_key: str
    day: date
    height_cm: float | None = None
    weight_kg: float | None = None
    body_fat_percent: float | None = None
    operator: str = ""
    clothing: str = ""
    consent_to_film: bool | None = None
    condition: Condition | None = None
    notes: str = ""
    tape: tuple[TapeReading, ...] = ()
    new_height: bool = False
    """The clinician says that from this visit on its height, not the first visit's, is the one to scale by."""
    scan: FiledScan | None = None
    review: Review | None = None
    """None for a draft. The library alone sets this and `scan`."""
    key: str = field(default_factory=new_key)
    revision: int = 0

    def __post_init__(self) -> None:
        # A subject refuses the same impossible heights and weights.
        Subject(HEIGHT_RANGE_CM[0] if self.height_cm is None else self.height_cm, weight_kg=self.weight_kg)
        if self.body_fat_percent is not None:
            checked_body_fat_percent(self.body_fat_percent)

    @property
    def height_used_cm(self) -> float | None:
        """The height that the scan was scaled by, or without a scan the one measured."""
        return self.scan.summary.height_cm if self.scan else self.height_cm

    @property
    def methods(self) -> list[Method]:
        return [method for method in Method if self.girths_cm(method)]

    def girths_cm(self, method: Method) -> dict[Site, Estimate]:
        """Several tape readings of one site give their mean."""
        if method.is_scan:
            return self.scan.summary.girths_cm if self.scan and self.scan.method is method else {}
        readings = {site: [each.girth_cm for each in self.tape if each.site == site] for site in Site}
        return {site: Estimate(statistics.fmean(cm), SD_TO_95 * TAPE_SD_CM) for site, cm in readings.items() if cm}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "us-letter"


@dataclass(frozen=True)
class Settings:
    clinic_name: str = ""
    logo_png: bytes | None = None
    """From `records.logo.read_logo`."""
    headline_site: Site = Site.WAIST_NAVEL
    paper: Paper = Paper.A4
    units: Units = Units.METRIC
    body_pictures: bool = True

    def __post_init__(self) -> None:
        if self.headline_site not in WAIST_SITES:
            raise InvalidValue(tr("The headline must be one of the waist sites."))
