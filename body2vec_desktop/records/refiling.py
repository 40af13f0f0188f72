"""Changes to a visit that also change the height its scan is scaled by."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.records.follow_up import scaling_height_cm
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Patient, Visit


def earlier_height_cm(patient: Patient, visits: Sequence[Visit], visit: Visit) -> float | None:
    """The height that the visits before this one, filed or not, oblige it to keep to."""
    return scaling_height_cm(patient, list(takewhile(lambda each: each.key != visit.key, visits)), visit.day)


def height_to_scale_by(earlier_cm: float | None, own_cm: float | None, new_height: bool) -> float | None:
    return (own_cm if new_height else None) or earlier_cm or own_cm


@contextmanager
def later_scans_following(library: Library, visit: Visit) -> Iterator[None]:
    """Round a change to this visit: scans that were scaled by its height take the one that is then in force."""
    patient = library.patient(visit.patient_key)
    visits = library.visits(patient)
    before_cm = {each.key: earlier_height_cm(patient, visits, each) for each in visits}
    yield
    for each in library.visits(patient):
        if (
            each.scan
            and each.key != visit.key
            and not each.new_height
            and each.height_used_cm == before_cm.get(each.key)
        ):
            earlier_cm = earlier_height_cm(patient, library.visits(patient), each)
            _rescaled(library, each, earlier_cm or each.height_cm, keep_height=True)


def amend_visit(library: Library, visit: Visit) -> Visit:
    """Saves it, new or not. A mended height rescales its scan, and those that keep to it."""
    before = library.visit(visit.key) if visit.revision else visit
    if (visit.height_cm, visit.new_height) == (before.height_cm, before.new_height):
        return library.save_visit(visit)
    with later_scans_following(library, visit):
        saved, patient = library.save_visit(visit), library.patient(visit.patient_key)
        earlier_cm = earlier_height_cm(patient, library.visits(patient), saved)
        height_cm = height_to_scale_by(earlier_cm, saved.height_cm, saved.new_height)
        return _rescaled(library, saved, height_cm, keep_height=True)


def move_visit(library: Library, visit: Visit, patient: Patient, height_cm: float | None, *, whole: bool) -> Visit:
    """To another patient, with its scan scaled by their height. Unless `whole`, the scan goes alone."""
    with later_scans_following(library, visit):
        if whole:
            moved = library.save_visit(replace(visit, patient_key=patient.key, new_height=False))
        else:
            _, moved = library.move_scan(visit, Visit(patient.key, visit.day))
        return _rescaled(library, moved, height_cm)


def _rescaled(library: Library, visit: Visit, height_cm: float | None, keep_height: bool = False) -> Visit:
    if visit.scan is None or height_cm is None or height_cm == visit.height_used_cm:
        return visit
    scan = library.load_scan(visit)
    return library.update_scan(visit, with_subject(scan, replace(scan.subject, height_cm=height_cm)), keep_height)
