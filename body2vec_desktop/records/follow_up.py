"""A patient's girths over time, compared so that no change is invented. Visits are always given oldest first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from body2vec_desktop.anthropometry.categories import ADULT_YEARS
from body2vec_desktop.anthropometry.change import Change, Repeatability, change, repeatability
from body2vec_desktop.anthropometry.indices import Estimate, Method
from body2vec_desktop.anthropometry.summary import ScanSummary
from body2vec_desktop.core.sites import Site
from body2vec_desktop.records.model import Patient, Visit


@dataclass(frozen=True)
class Point:
    visit: Visit
    girth_cm: Estimate
    scaled_by_cm: float | None = None
    """For a scan, the height that this girth is scaled by."""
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
    scans = [(visit, visit.scan.summary) for visit in visits if visit.scan]
    first = next((summary for _, summary in scans if site in summary.girths_cm), None)
    points = [
        _scan_point(visit, summary, site, first, scaling_height_cm(patient, visits, visit.day) or summary.height_cm)
        for visit, summary in scans
        if first
    ]
    return Trend(site, method, tuple(filter(None, points)), clinic)


def trends(patient: Patient, visits: Sequence[Visit], clinic: Mapping[Site, Repeatability]) -> list[Trend]:
    """Every site and method that was measured at all."""
    every = (trend(patient, visits, site, method, clinic.get(site)) for method in Method for site in Site)
    return [each for each in every if each.points]


def clinic_repeatability(same_day_visits: Sequence[Sequence[Visit]]) -> dict[Site, Repeatability]:
    """From groups of one patient's scans on one day, compared as follow-up compares them."""
    groups = [_different_videos(visits) for visits in same_day_visits]
    found = {site: repeatability([_repeat_girths_cm(group, site) for group in groups]) for site in Site}
    return {site: each for site, each in found.items() if each}


def _different_videos(visits: Sequence[Visit]) -> list[tuple[Visit, ScanSummary]]:
    """One video measured twice agrees with itself, and would make the clinic look better than it is."""
    by_video = {
        visit.scan.fingerprint or visit.scan.video: (visit, visit.scan.summary) for visit in visits if visit.scan
    }
    return list(by_video.values())


def _repeat_girths_cm(scans: Sequence[tuple[Visit, ScanSummary]], site: Site) -> list[float]:
    first = scans[0][1]
    if site not in first.girths_cm:
        return []
    points = [_scan_point(visit, summary, site, first, first.height_cm) for visit, summary in scans]
    return [point.girth_cm.value for point in points if point]


def _scan_point(visit: Visit, summary: ScanSummary, site: Site, first: ScanSummary, height_cm: float) -> Point | None:
    """A level is carried over as a share of stature, which also follows a child's growth."""
    level = first.levels_cm[site] / first.height_cm * summary.height_cm if site in first.levels_cm else None
    girth = summary.girths_cm.get(site) if level is None else summary.girth_at(level)
    if girth is None:
        return None
    scale = height_cm / summary.height_cm
    return Point(visit, Estimate(scale * girth.value, scale * girth.uncertainty), height_cm, level)
