"""Changes to a visit that also change the height its scan is scaled by."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import takewhile

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.scan import Scan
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
    """Round a change to this visit: scans that were scaled by its height take the one that is then in force.

    One that refuses the new height keeps its own, and follow-up says that the heights differ.
    """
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
            with suppress(Refusal):
                if scan := _rescaled(library, each, patient, earlier_cm or each.height_cm):
                    library.update_scan(each, scan, keep_height=True)


def amend_visit(library: Library, visit: Visit) -> Visit:
    """Saves it, new or not. A mended height rescales its scan, and those that keep to it.

    A refused height saves nothing.
    """
    before = library.visit(visit.key) if visit.revision else visit
    if (visit.height_cm, visit.new_height) == (before.height_cm, before.new_height):
        return library.save_visit(visit)
    patient = library.patient(visit.patient_key)
    as_amended = (visit if each.key == visit.key else each for each in library.visits(patient))
    earlier_cm = earlier_height_cm(patient, sorted(as_amended, key=lambda each: each.day), visit)
    scan = _rescaled(library, before, patient, height_to_scale_by(earlier_cm, visit.height_cm, visit.new_height))
    with later_scans_following(library, visit):
        saved = library.save_visit(visit)
        return library.update_scan(saved, scan, keep_height=True) if scan else saved


def move_visit(library: Library, visit: Visit, patient: Patient, height_cm: float | None, *, whole: bool) -> Visit:
    """To another patient, with its scan scaled by their height; a refused one moves nothing.

    Unless `whole`, the scan goes alone.
    """
    scan = _rescaled(library, visit, patient, height_cm)
    with later_scans_following(library, visit):
        if whole:
            moved = library.save_visit(replace(visit, patient_key=patient.key, new_height=False))
        else:
            _, moved = library.move_scan(visit, Visit(patient.key, visit.day))
        return library.update_scan(moved, scan) if scan else moved


def _rescaled(library: Library, visit: Visit, patient: Patient, height_cm: float | None) -> Scan | None:
    """None where nothing changes."""
    if visit.scan is None or height_cm is None or height_cm == visit.height_used_cm:
        return None
    from body2vec_desktop.pipeline.run import change_subject  # Slow to import, and opening a library needs none of it.

    scan = library.load_scan(visit)
    return change_subject(scan, replace(scan.subject, height_cm=height_cm, sex=patient.sex))
