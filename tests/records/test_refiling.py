from dataclasses import replace

import pytest

from body2vec_desktop.records.refiling import amend_visit, move_visit
from tests.records.clinic import FIRST_DAY, SECOND_DAY, THIRD_DAY, add_patient, add_scan


@pytest.fixture
def visits(library, patient):
    """Three scans, all scaled by the first visit's 170 cm."""
    days = {FIRST_DAY: 170.0, SECOND_DAY: 161.0, THIRD_DAY: None}
    return [add_scan(library, patient, day, height_cm=height_cm) for day, height_cm in days.items()]


def heights(library, patient):
    return [(visit.height_cm, visit.height_used_cm) for visit in library.visits(patient)]


def test_a_mended_first_height_reaches_the_scans_that_kept_to_it(library, patient, visits):
    amend_visit(library, replace(visits[0], height_cm=160.0))
    assert heights(library, patient) == [(160, 160), (161, 160), (None, 160)]


def test_a_later_height_scales_only_once_it_is_called_new(library, patient, visits):
    first = library.mark_reviewed(visits[0], "C-01")
    second = amend_visit(library, replace(visits[1], height_cm=162.0))
    assert heights(library, patient) == [(170, 170), (162, 170), (None, 170)]
    amend_visit(library, replace(second, new_height=True))
    assert heights(library, patient) == [(170, 170), (162, 162), (None, 162)]
    assert library.visit(first.key) == first


def test_someone_elses_height_leaves_with_their_visit(library, patient, visits):
    other = add_patient(library, "P-002")
    move_visit(library, visits[0], other, 170, whole=True)
    assert (heights(library, patient), heights(library, other)) == ([(161, 161), (None, 161)], [(170, 170)])


def test_a_scan_can_move_without_its_visit(library, patient, visits):
    other = add_patient(library, "P-002")
    move_visit(library, visits[2], other, 180, whole=False)
    assert (heights(library, patient)[2], heights(library, other)) == ((None, None), [(None, 180)])
