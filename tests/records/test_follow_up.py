from dataclasses import replace
from datetime import date, timedelta

import pytest

from body2vec_desktop.anthropometry.change import ErrorSource
from body2vec_desktop.anthropometry.indices import Method
from body2vec_desktop.core.sites import Site
from tests.mannequin import NAVEL_M, trunk_girth_m
from tests.records.clinic import FIRST_DAY, SECOND_DAY, THIRD_DAY, add_patient, add_scan, add_tape, small_scan


def trend(library, patient, site=Site.WAIST_NAVEL, method=Method.SCAN):
    return next(each for each in library.trends(patient) if (each.site, each.method) == (site, method))


def test_a_real_change_is_found(library, patient):
    first, second = add_scan(library, patient), add_scan(library, patient, SECOND_DAY, small_scan(0.9))
    change = trend(library, patient).compare(first, second).change
    assert change.change_cm == pytest.approx(-10 * trunk_girth_m(NAVEL_M), abs=0.2)
    assert change.percent == pytest.approx(-10, abs=0.15)
    assert change.exceeds_error


def test_a_navel_that_moved_invents_no_change(library, patient):
    first = add_scan(library, patient)
    second = add_scan(library, patient, SECOND_DAY, small_scan().with_level(Site.WAIST_NAVEL, 0.96))
    own = [visit.girths_cm(Method.SCAN)[Site.WAIST_NAVEL].value for visit in (first, second)]
    assert own[1] - own[0] > 5
    assert trend(library, patient).compare(first, second).change.change_cm == 0


def test_another_typed_height_invents_no_change_unless_the_clinician_says_so(library, patient):
    first, second = add_scan(library, patient), add_scan(library, patient, SECOND_DAY, small_scan(height_cm=178.5))
    assert library.scaling_height_cm(patient, THIRD_DAY) == 170
    comparison = trend(library, patient).compare(first, second)
    assert (comparison.change.change_cm, comparison.heights_differ) == (0, False)
    library.save_visit(replace(second, new_height=True))
    assert library.scaling_height_cm(patient, THIRD_DAY) == 178.5
    comparison = trend(library, patient).compare(first, second)
    assert (comparison.change.percent, comparison.heights_differ) == (pytest.approx(5, abs=0.15), True)


@pytest.mark.parametrize("born", [date(2011, 1, 1), None])
def test_a_child_is_allowed_to_grow(library, born):
    child = add_patient(library, birth_date=born)
    first, second = add_scan(library, child), add_scan(library, child, SECOND_DAY, small_scan(height_cm=178.5))
    assert library.scaling_height_cm(child, THIRD_DAY) is None
    assert trend(library, child).compare(first, second).change.percent == pytest.approx(5, abs=0.15)


def test_sites_and_methods_are_never_mixed(library, patient):
    taped, scanned = add_tape(library, patient), add_scan(library, patient, SECOND_DAY)
    assert all(each.compare(taped, scanned) is None for each in library.trends(patient))
    later = add_tape(library, patient, THIRD_DAY, waist_cm=85)
    (comparison,) = trend(library, patient, Site.WAIST_MIDPOINT, Method.TAPE).changes_at(later)
    assert (comparison.change.change_cm, comparison.change.error_source) == (-5, ErrorSource.ASSUMED)


def test_visits_filed_out_of_order_are_compared_by_date(library, patient):
    third, _, _ = (add_scan(library, patient, day) for day in (THIRD_DAY, FIRST_DAY, SECOND_DAY))
    assert [each.earlier.visit.day for each in trend(library, patient).changes_at(third)] == [SECOND_DAY, FIRST_DAY]
    assert [visit.day for visit in library.record(library.visits(patient)[1]).earlier_visits] == [FIRST_DAY]


def test_repeatability_comes_from_ten_pairs_of_different_videos(library, patient):
    days = [FIRST_DAY + timedelta(number) for number in range(10)]
    for day in days:
        add_scan(library, patient, day, fingerprint=f"{day} a")
        add_scan(library, patient, day, fingerprint=f"{day} a")
    assert library.repeatability() == {}
    repeats = [add_scan(library, patient, day, small_scan(1.01), f"{day} b") for day in days]
    difference_cm = trunk_girth_m(NAVEL_M)
    assert library.repeatability()[Site.WAIST_NAVEL].sd_cm == pytest.approx(difference_cm / 2**0.5, rel=0.02)
    assert trend(library, patient).changes_at(repeats[-1])[0].change.error_source is ErrorSource.CLINIC_REPEATS
