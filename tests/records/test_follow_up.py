from dataclasses import replace
from datetime import date, timedelta

import pytest

from body2vec_desktop.anthropometry.change import ErrorSource
from body2vec_desktop.core.sites import Site
from body2vec_desktop.records.model import Method
from body2vec_desktop.records.videos import fingerprint
from tests.mannequin import NAVEL_M, trunk_girth_m
from tests.records.clinic import (
    FIRST_DAY,
    SECOND_DAY,
    SHEET_POINTS,
    THIRD_DAY,
    add_patient,
    add_scan,
    add_tape,
    scanner_scan,
    small_scan,
)


def trend(library, patient, site=Site.WAIST_NAVEL, method=Method.VIDEO):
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
    own = [visit.girths_cm(Method.VIDEO)[Site.WAIST_NAVEL].value for visit in (first, second)]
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
    assert library.repeatability()[Method.VIDEO, Site.WAIST_NAVEL].sd_cm == pytest.approx(
        difference_cm / 2**0.5, rel=0.02
    )
    assert trend(library, patient).changes_at(repeats[-1])[0].change.error_source is ErrorSource.CLINIC_REPEATS


def test_scanner_files_and_videos_share_no_trend_or_overlay(library, patient):
    first, filmed = add_scan(library, patient, scan=scanner_scan()), add_scan(library, patient, SECOND_DAY)
    third = add_scan(library, patient, THIRD_DAY, scanner_scan(0.9))
    assert [point.visit for point in trend(library, patient).points] == [filmed]
    assert [point.visit for point in trend(library, patient, method=Method.SCANNER).points] == [first, third]
    assert (library.record(filmed).earlier_scan, library.record(third).earlier_scan[0]) == (None, first)


def test_each_method_has_its_own_repeats(library, patient):
    days = [FIRST_DAY + timedelta(number) for number in range(10)]
    for day in days:
        add_scan(library, patient, day)
        add_scan(library, patient, day, scanner_scan(1.05), f"{day} a")
    assert library.repeatability() == {}
    for day in days:
        add_scan(library, patient, day, scanner_scan(1.06), f"{day} b")
    assert {method for method, _ in library.repeatability()} == {Method.SCANNER}
    assert trend(library, patient).clinic_repeatability is None


def test_a_copy_of_a_scanner_file_is_known_again(tmp_path):
    for name, content in {"a.ply": b"ply 1", "copy.ply": b"ply 1", "b.ply": b"ply 2"}.items():
        (tmp_path / name).write_bytes(content)
    assert fingerprint(tmp_path / "a.ply") == fingerprint(tmp_path / "copy.ply") != fingerprint(tmp_path / "b.ply")


@pytest.mark.parametrize("method", [Method.VIDEO, Method.SCANNER])
def test_a_scan_with_a_ruler_of_its_own_is_not_scaled_to_the_first_height(library, patient, method):
    scan = scanner_scan() if method is Method.SCANNER else replace(small_scan(), sheet_points=SHEET_POINTS)
    add_tape(library, patient, height_cm=172.0)
    visit = add_scan(library, patient, SECOND_DAY, scan)
    own = visit.girths_cm(method)[Site.WAIST_NAVEL].value
    assert trend(library, patient, method=method).point(visit).girth_cm.value == pytest.approx(own, abs=0.05)
