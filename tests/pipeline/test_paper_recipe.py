import numpy as np
import pytest

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.method import Cloud, Method
from body2vec_desktop.core.refusal import Cause, InvalidValue, Refusal
from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.core.sites import Omission, Site
from body2vec_desktop.core.subject import Subject
from tests.clouds import HIP_M, figure, recipe_scan, true_girth_cm, without


def test_each_slice_is_its_ellipse_without_the_arms():
    trunk = measure(recipe_scan()).trunk
    assert np.diff([each.height_m for each in trunk]) == pytest.approx(np.full(39, 0.01))
    for each in trunk:
        assert 100 * each.girth_m == pytest.approx(true_girth_cm(each.height_m), abs=0.7)


def test_the_hip_is_the_largest_slice_below_mid_height_and_the_waist_is_at_the_navel():
    girths = measure(recipe_scan()).girths
    assert set(girths) == {Site.HIP, Site.WAIST_NAVEL}
    assert girths[Site.HIP].height_cm == pytest.approx(100 * HIP_M)
    assert girths[Site.HIP].girth_cm == pytest.approx(true_girth_cm(HIP_M), abs=0.7)
    assert girths[Site.WAIST_NAVEL].height_cm == pytest.approx(0.605 * 170, abs=1)


def test_the_interval_is_no_narrower_than_the_papers_errors():
    # By hand, from Table 4's hip: 1.96 x sqrt(6.701^2 + 4.419^2) = 15.7 cm.
    assert all(15.7 < girth.uncertainty_cm < 18 for girth in measure(recipe_scan()).girths.values())


def test_the_raw_control_measures_the_room():
    turn, z = np.random.default_rng(0).uniform(0, (2 * np.pi, 1.7), (5000, 2)).T
    scan = recipe_scan(np.c_[np.cos(turn), np.sin(turn), z], Cloud.UNMASKED)
    hip = measure(scan).girths[Site.HIP]
    assert (scan.method, hip.girth_cm) == (Method.RAW, pytest.approx(200 * np.pi, abs=0.2))
    assert hip.uncertainty_cm > 1.96 * 302


@pytest.mark.parametrize(
    ("gap_m", "lost", "kept"), [((0.98, 1.08), "waist_navel", "hip"), ((0.7, 0.83), "hip", "waist_navel")]
)
def test_a_site_with_empty_slices_is_left_out(gap_m, lost, kept):
    measured = measure(recipe_scan(without(figure(), *gap_m)))
    assert (list(measured.girths), measured.omitted) == ([kept], {lost: Omission.NOT_SEEN_WELL})


@pytest.mark.parametrize("points", [figure(count=600), figure()[figure()[:, 1] < 0]], ids=["thin", "front only"])
def test_a_cloud_that_rings_no_slice_is_refused(points):
    with pytest.raises(Refusal) as refused:
        recipe_scan(points)
    assert refused.value.cause is Cause.EMPTY_SLICES


def test_a_level_set_by_hand_takes_its_slice_and_never_bridges_a_gap():
    scan = recipe_scan(without(figure(), 0.93, 0.97))
    moved = measure(scan.with_level(Site.WAIST_MIDPOINT, 1.102)).girths[Site.WAIST_MIDPOINT]
    assert (moved.height_cm, moved.girth_cm) == pytest.approx((110.5, true_girth_cm(1.105)), abs=0.4)
    with pytest.raises(InvalidValue, match="no ellipse"):
        scan.with_level(Site.HIP, 0.95)


def test_a_new_height_scales_the_cloud_with_the_girths():
    taller = with_subject(recipe_scan(), Subject(187))
    assert taller.cloud.points[:, 2].max() == pytest.approx(1.87, abs=0.01)
    assert measure(taller).girths[Site.HIP].girth_cm == pytest.approx(1.1 * true_girth_cm(HIP_M), abs=0.8)


def test_points_that_crowd_the_middle_do_not_cut_the_flanks_off():
    body = figure()
    seam = np.tile(body[(np.abs(body[:, 0]) < 0.02) & (body[:, 2] > 0.7)], (6, 1))
    hip = measure(recipe_scan(np.r_[body, seam])).girths[Site.HIP]
    assert hip.girth_cm == pytest.approx(true_girth_cm(HIP_M), abs=1)
