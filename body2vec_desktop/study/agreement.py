"""A cohort's scans against its tape, for each site, source, and way of choosing the level."""

from bisect import bisect
from dataclasses import dataclass
from itertools import product

from body2vec_desktop.anthropometry.indices import Estimate
from body2vec_desktop.core.sites import TRUNK_SITES, Site
from body2vec_desktop.study import statistics
from body2vec_desktop.study.cohort import Cohort, Person, Result, Source

ISO_LARGE_GIRTH_CM = 0.9
_BMI_BOUNDS = (25, 30)
_BMI_GROUPS = ("BMI under 25", "BMI 25 to under 30", "BMI 30 or more")
GROUPS = ("Female", "Male", *_BMI_GROUPS)


@dataclass(frozen=True)
class Pair:
    person: Person
    tape_cm: float
    scan_cm: Estimate

    @property
    def error_cm(self) -> float:
        return self.scan_cm.value - self.tape_cm


@dataclass(frozen=True)
class Agreement:
    site: Site
    source: Source
    result: Result
    pairs: list[Pair]
    """One for each person, from their first take that gave this girth: repeats are not independent."""
    repeats: statistics.Repeats | None

    def differences(self, group: str | None = None) -> statistics.Differences | None:
        pairs = [pair for pair in self.pairs if group is None or group in _groups_of(pair.person)]
        return statistics.differences([pair.error_cm for pair in pairs])

    @property
    def regression(self) -> statistics.Regression | None:
        return statistics.regression([p.tape_cm for p in self.pairs], [p.scan_cm.value for p in self.pairs])

    @property
    def icc(self) -> statistics.Interval | None:
        return statistics.intraclass_correlation([(pair.tape_cm, pair.scan_cm.value) for pair in self.pairs])

    @property
    def covered(self) -> int:
        """How many tape values lie within the scan's own stated uncertainty."""
        return sum(abs(pair.error_cm) <= pair.scan_cm.uncertainty for pair in self.pairs)

    @property
    def meets_iso(self) -> bool | None:
        """ISO 20685-1's test of a large girth. None for limbs, for too few people, and where it was not blind."""
        if self.result is not Result.AUTOMATIC or self.site not in TRUNK_SITES or not (found := self.differences()):
            return None
        return found.bias.low > -ISO_LARGE_GIRTH_CM and found.bias.high < ISO_LARGE_GIRTH_CM

    def by_group(self) -> dict[str, statistics.Differences]:
        return {group: found for group in GROUPS if (found := self.differences(group))}


def agreements(cohort: Cohort) -> list[Agreement]:
    """For each site that someone taped, wherever a scan measured it."""
    taped = [site for site in Site if any(site in person.tape for person in cohort.people)]
    found = []
    for result, source, site in product(Result, Source, taped):
        scanned = [(person, person.scanned_cm(site, source, result)) for person in cohort.people]
        pairs = [
            Pair(person, tape, girths[0]) for person, girths in scanned if girths and (tape := person.tape_cm(site))
        ]
        repeats = statistics.repeats([girth.value for girth in girths] for _, girths in scanned)
        if pairs or repeats:
            found.append(Agreement(site, source, result, pairs, repeats))
    return found


def between_observers(cohort: Cohort) -> dict[Site, statistics.Repeats]:
    found = {site: statistics.repeats(person.by_observer_cm(site) for person in cohort.people) for site in Site}
    return {site: each for site, each in found.items() if each}


def _groups_of(person: Person) -> list[str]:
    by_sex = [person.sex.value.capitalize()] if person.sex else []
    return by_sex + ([_BMI_GROUPS[bisect(_BMI_BOUNDS, person.bmi)]] if person.bmi else [])
