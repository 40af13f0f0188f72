"""The cohort that a clinic's library already holds: everyone who was taped on the day of a scan."""

from collections.abc import Callable
from dataclasses import replace

from body2vec_desktop.anthropometry.indices import bmi
from body2vec_desktop.anthropometry.summary import summarise
from body2vec_desktop.core.corrections import UNCORRECTED
from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.sites import Site
from body2vec_desktop.records.errors import LibraryError
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.study.cohort import Cohort, Outcome, Person, Source, Take


def cohort_in(library: Library, on_progress: Callable[[float], object] = lambda _: None) -> Cohort:
    """Each patient counts once, by their first day with both a scan and a tape reading. It opens those scans."""
    # By their random keys, so that a person's number says nothing of their name or ID.
    patients = sorted((listing.patient for listing in library.search()), key=lambda patient: patient.key)
    people = []
    for done, patient in enumerate(patients):
        on_progress(done / len(patients))
        people.append(_person(library, patient))
    return Cohort(tuple(filter(None, people)), refusals_known=False)


def _person(library: Library, patient: Patient) -> Person | None:
    visits = library.visits(patient)
    days = {visit.day for visit in visits if visit.scan} & {visit.day for visit in visits if visit.tape}
    if not days:
        return None
    visits = [visit for visit in visits if visit.day == min(days)]
    tape: dict[Site, dict[str, list[float]]] = {}
    operators = [visit.operator for visit in visits]
    for visit in visits:
        for reading in visit.tape:
            observer = str(operators.index(visit.operator) + 1)
            tape.setdefault(reading.site, {}).setdefault(observer, []).append(reading.girth_cm)
    # One video filed twice is no repeat take.
    scanned = list({visit.scan.fingerprint or visit.scan.video: visit for visit in visits if visit.scan}.values())
    weight_kg = next((visit.weight_kg for visit in visits if visit.weight_kg), None)
    takes = tuple(_take(library, visit) for visit in scanned)
    return Person(patient.sex, bmi(scanned[0].height_used_cm, weight_kg), tape, takes)


def _take(library: Library, visit: Visit) -> Take:
    try:
        scan = library.load_scan(visit)
    except Refusal, LibraryError:
        return Take(Source.VIDEO, Outcome.FAILED, reason="The saved scan cannot be opened.")
    source, girths = Source.SCANNER if scan.scanner else Source.VIDEO, summarise(scan).girths_cm
    if scan.corrections != UNCORRECTED:  # The body itself was corrected, and the automatic one is gone.
        return Take(source, Outcome.MEASURED, corrected=girths)
    automatic = summarise(replace(scan, moved_levels_m={})).girths_cm
    return Take(source, Outcome.MEASURED, automatic, {site: girths[site] for site in scan.moved_levels_m})
