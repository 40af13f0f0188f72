from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from scipy.special import ellipe

from body2vec_desktop.anthropometry.ellipse import fit_ellipse
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.anthropometry.slices import Slice, trunk_slice
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import Caveat, LevelSource, Site
from tests.mannequin import NAVEL_M, mannequin_body, mannequin_scan, trunk_girth_m

seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)


def test_a_tape_bridges_a_hollow():
    notched_square = np.array([(0, 0), (1, 0), (1, 1), (0.5, 0.4), (0, 1.0)])
    assert Slice(np.zeros(3), np.eye(3), notched_square).girth_m == pytest.approx(4)


@seeded
@given(st.floats(0.05, 0.3), st.floats(0.5, 0.95), st.floats(0.05, 3.1))
def test_an_ellipse_is_recovered_with_its_exact_perimeter(a, ratio, angle):
    turn = np.linspace(0, 6, 40)
    points = (a * np.cos(turn) + 1j * ratio * a * np.sin(turn)) * np.exp(1j * angle) + 0.1 - 0.2j
    found = fit_ellipse(np.c_[points.real, points.imag])
    assert (found.semi_major_m, found.angle, *found.centre) == pytest.approx((a, angle, 0.1, -0.2), abs=1e-3)
    assert found.perimeter_m == pytest.approx(4 * a * ellipe(1 - ratio**2), rel=1e-4)


@seeded
@given(st.floats(-np.pi, np.pi), st.floats(-2, 2), st.floats(0.5, 2))
def test_a_girth_ignores_rigid_motion_and_is_linear_in_scale(angle, shift, scale):
    body = mannequin_body(voxel_m=0.015)
    moved = replace(body, vertices=scale * Rotation.from_euler("z", angle).apply(body.vertices) + shift)
    girth_m = trunk_slice(moved, scale * NAVEL_M + shift).girth_m
    assert girth_m == pytest.approx(scale * trunk_slice(body, NAVEL_M).girth_m, rel=1e-5)


def test_every_centimetre_of_the_trunk_is_cut_without_the_arms(scan):
    slices = [each for each in measure(scan).trunk if each.height_m > 0.86]
    assert np.diff([each.height_m for each in slices]) == pytest.approx(0.01)
    assert [each.girth_m for each in slices] == pytest.approx([trunk_girth_m(s.height_m) for s in slices], abs=0.003)


def test_a_level_moves_and_goes_back(scan):
    moved = scan.with_level(Site.WAIST_NAVEL, 0.95)
    girth = measure(moved).girths[Site.WAIST_NAVEL]
    assert (girth.girth_cm, girth.level_source) == (pytest.approx(100 * trunk_girth_m(0.95), abs=0.3), LevelSource.HAND)
    assert moved.with_level(Site.WAIST_NAVEL, None).levels == scan.levels
    with pytest.raises(InvalidValue, match="off the trunk"):
        scan.with_level(Site.HIP, 0.3)


def test_a_girth_that_changes_fast_with_height_says_so_while_the_level_is_there():
    scan = mannequin_scan()
    vertices = scan.body.vertices.copy()
    vertices[:, :2] *= np.interp(vertices[:, 2], (0.97, 1.03), (1.2, 0.95))[:, None]
    sloping = replace(scan, body=replace(scan.body, vertices=vertices))

    def caveat(scan, height_m):
        return measure(scan.with_level(Site.WAIST_NAVEL, height_m)).girths[Site.WAIST_NAVEL].caveat

    assert [caveat(sloping, 1.0), caveat(sloping, 1.07), caveat(scan, 1.0)] == [Caveat.STEEP, None, None]
