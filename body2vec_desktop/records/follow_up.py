"""A patient's girths over time, compared so that no change is invented. Visits are always given oldest first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from body2vec_desktop.anthropometry.categories import ADULT_YEARS
from body2vec_desktop.anthropometry.change import Change, Repeatability, change, repeatability
from body2vec_desktop.anthropometry.indices import Estimate
from body2vec_desktop.anthropometry.summary import ScanSummary
from body2vec_desktop.core.rescale import ScaleSource
from body2vec_desktop.core.sites import Site
from body2vec_desktop.records.model import FiledScan, Method, Patient, Visit


@dataclass(frozen=True)
class Point:
    visit: Visit
    girth_cm: Estimate
    scaled_by_cm: float | None = None
    """The height that this girth is scaled by, wholly or in part. None for a tape, or a scanner file's own unit."""
    level_cm: float | None = None
    """For a trunk site, where to cut this visit's scan, as stored, to see this girth."""


@dataclass(frozen=True)
class Comparison:
    earlier: Point
    later: Point
    change: Change

    @property
    def heights_differ(self) -> bool:
        """Then some of the change is that of the scale."""
        return self.earlier.scaled_by_cm != self.later.scaled_by_cm


@dataclass(frozen=True)
class Trend:
    """One site by one method."""

    site: Site
    method: Method
    points: tuple[Point, ...]
    clinic_repeatability: Repeatability | None = None

    def point(self, visit: Visit) -> Point | None:
        return next((point for point in self.points if point.visit.key == visit.key), None)

    def compare(self, earlier: Visit, later: Visit) -> Comparison | None:
        first, second = self.point(earlier), self.point(later)
        if first is None or second is None:
            return None
        return Comparison(first, second, change(first.girth_cm, second.girth_cm, self.clinic_repeatability))

    def changes_at(self, visit: Visit) -> list[Comparison]:
        """Since the last earlier day and, where that is another, since the first."""
        before = [point.visit for point in self.points if point.visit.day < visit.day]
        if before and before[0].day != before[-1].day:
            return [found for since in (before[-1], before[0]) if (found := self.compare(since, visit))]
        return [found for since in before[-1:] if (found := self.compare(since, visit))]


def scaling_height_cm(patient: Patient, visits: Sequence[Visit], day: date) -> float | None:
    """The height to scale a scan of that day by: the first as an adult, or the last that a clinician called new.

    None where there is none to keep to, as for a child or a patient of unknown age.
    """
    height = None
    for visit in visits:
        adult = (patient.age_on(visit.day) or 0) >= ADULT_YEARS
        if adult and visit.day <= day:
            declared = (visit.height_cm or visit.height_used_cm) if visit.new_height else None
            height = declared or height or visit.height_used_cm
    return height


def trend(
    patient: Patient, visits: Sequence[Visit], site: Site, method: Method, clinic: Repeatability | None = None
) -> Trend:
    if method is Method.TAPE:
        taped = [Point(visit, girth) for visit in visits if (girth := visit.girths_cm(method).get(site))]
        return Trend(site, method, tuple(taped))
    scans = _scans(visits, method)
    first = next((filed.summary for _, filed in scans if site in filed.summary.girths_cm), None)
    points = [
        _scan_point(visit, filed, site, first, scaling_height_cm(patient, visits, visit.day))
        for visit, filed in scans
        if first
    ]
    return Trend(site, method, tuple(filter(None, points)), clinic)


def trends(
    patient: Patient, visits: Sequence[Visit], clinic: Mapping[tuple[Method, Site], Repeatability]
) -> list[Trend]:
    """Every site and method that was measured at all."""
    every = (trend(patient, visits, site, method, clinic.get((method, site))) for method in Method for site in Site)
    return [each for each in every if each.points]


def clinic_repeatability(same_day_visits: Sequence[Sequence[Visit]]) -> dict[tuple[Method, Site], Repeatability]:
    """From groups of one patient's scans on one day, compared as follow-up compares them."""
    found: dict[tuple[Method, Site], Repeatability | None] = {}
    for method in Method:
        groups = [group for visits in same_day_visits if (group := _different_takes(_scans(visits, method)))]
        found |= {(method, site): repeatability([_repeat_girths_cm(group, site) for group in groups]) for site in Site}
    return {key: each for key, each in found.items() if each}


def _scans(visits: Sequence[Visit], method: Method) -> list[tuple[Visit, FiledScan]]:
    return [(visit, visit.scan) for visit in visits if visit.scan and visit.scan.method is method]


def _different_takes(scans: Sequence[tuple[Visit, FiledScan]]) -> list[tuple[Visit, FiledScan]]:
    """One video or file measured twice agrees with itself, and would make the clinic look better than it is."""
    return list({filed.fingerprint or filed.video: (visit, filed) for visit, filed in scans}.values())


def _repeat_girths_cm(scans: Sequence[tuple[Visit, FiledScan]], site: Site) -> list[float]:
    first = scans[0][1].summary
    if site not in first.girths_cm:
        return []
    points = [_scan_point(visit, filed, site, first, first.height_cm) for visit, filed in scans]
    return [point.girth_cm.value for point in points if point]


def _scan_point(
    visit: Visit, filed: FiledScan, site: Site, first: ScanSummary, height_cm: float | None
) -> Point | None:
    """A level is carried over as a share of stature, which also follows a child's growth."""
    summary = filed.summary
    level = first.levels_cm[site] / first.height_cm * summary.height_cm if site in first.levels_cm else None
    girth = summary.girths_cm.get(site) if level is None else summary.girth_at(level)
    if girth is None:
        return None
    if filed.scale_source is ScaleSource.FILE_UNIT:
        return Point(visit, girth, None, level)
    if height_cm is None or filed.scale_source is ScaleSource.HEIGHT_AND_SHEET:
        return Point(visit, girth, summary.height_cm, level)
    scale = height_cm / summary.height_cm
    return Point(visit, Estimate(scale * girth.value, scale * girth.uncertainty), height_cm, level)
