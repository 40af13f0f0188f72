from dataclasses import replace

import pytest

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.records.refiling import amend_visit, move_visit
from tests.records.clinic import FIRST_DAY, SECOND_DAY, THIRD_DAY, add_patient, add_scan, scanner_scan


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


def test_a_files_own_unit_outlasts_a_mended_height(library, patient):
    before = add_scan(library, patient, scan=scanner_scan())
    after = amend_visit(library, replace(before, height_cm=172.0))
    assert (after.height_used_cm, after.scan.summary.girths_cm) == (172, before.scan.summary.girths_cm)
    assert library.load_scan(after).corrections.first_height_cm == 170


def test_a_file_without_a_unit_follows_the_height(library, patient):
    before = add_scan(library, patient, scan=scanner_scan(unit=None))
    after = amend_visit(library, replace(before, height_cm=187.0))
    old, new = ([girth.value for girth in visit.scan.summary.girths_cm.values()] for visit in (before, after))
    assert new == pytest.approx([1.1 * girth for girth in old], abs=0.1)


def test_a_height_that_the_file_contradicts_changes_nothing(library, patient):
    visit, other = add_scan(library, patient, scan=scanner_scan()), add_patient(library, "P-002")
    with pytest.raises(Refusal, match="180 cm was entered"):
        amend_visit(library, replace(visit, height_cm=180.0))
    with pytest.raises(Refusal, match="180 cm was entered"):
        move_visit(library, visit, other, 180.0, whole=True)
    assert library.visits(patient) == [visit]


def test_a_later_scan_that_contradicts_the_mended_height_keeps_its_own(library, patient, visits):
    add_scan(library, patient, SECOND_DAY, scanner_scan(), height_cm=None)
    amend_visit(library, replace(visits[0], height_cm=160.0))
    assert heights(library, patient) == [(160, 160), (161, 160), (None, 170), (None, 160)]
