import numpy as np
import pytest

from body2vec_desktop.reconstruction.arms import _upper_arm
from body2vec_desktop.reconstruction.carving import Carving
from body2vec_desktop.reconstruction.tangents import Tangents
from body2vec_desktop.reconstruction.tube import DIRECTIONS, stations
from body2vec_desktop.reconstruction.tube_fitting import fit_tube

SHOULDER, ELBOW = np.array([0.17, 0, 1.36]), np.array([0.35, 0, 1.15])
ALONG_M, MID_ARM = stations(0.03, 0.28), 11
NO_CARVING = Carving(np.ones((2, 2, 2)), np.zeros(3), 1)


def girth_error_cm(radii_m, inner_side_shows_from_m):
    """At mid-arm, from rays all round the lower arm but only along the outer side of the rest."""
    start = _upper_arm(NO_CARVING, SHOULDER, ELBOW, 0.85 * radii_m[-1], ALONG_M)
    station, angle = np.mgrid[: len(ALONG_M), 0:360:10].reshape(2, -1)
    shows = (np.cos(np.radians(angle)) > 0.7) | (ALONG_M[station] >= inner_side_shows_from_m)
    station, x, y = station[shows], np.cos(np.radians(angle[shows])), np.sin(np.radians(angle[shows]))
    frame, ones = start.tube.tube_from_world, np.ones(len(station))
    normal, direction = np.c_[x, y, 0 * x] @ frame, np.c_[-y, x, 0 * x] @ frame
    skin = start.tube.origin + np.outer(ALONG_M[station], frame[2]) + radii_m[station, None] * normal
    rays = Tangents(angle[shows] // 10, skin[:, :2], skin - 2 * direction, direction, normal, ones, ones)
    fit = fit_tube(start.tube, start.support, rays)
    return 100 * (fit.girths_m[MID_ARM] - 2 * np.pi * radii_m[MID_ARM])


def test_the_narrowing_above_a_heavy_arms_elbow_is_not_carried_up_its_hidden_side():
    radii_m = np.interp(ALONG_M, (0.21, 0.28), (0.075, 0.056))
    assert girth_error_cm(radii_m, 0.23) == pytest.approx(0, abs=1.5)


def test_an_arm_that_does_not_narrow_is_not_given_the_usual_taper():
    assert girth_error_cm(np.full(len(ALONG_M), 0.04), 0.2) == pytest.approx(0, abs=0.5)


@pytest.mark.parametrize("side", [1, -1])
def test_near_the_shoulder_only_an_arms_outer_side_has_an_edge(side):
    mirror = np.array([side, 1, 1])
    tube = _upper_arm(NO_CARVING, mirror * SHOULDER, mirror * ELBOW, 0.04, ALONG_M).tube
    outwardness = side * (DIRECTIONS @ tube.tube_from_world[:2])[:, 0]
    assert tube.buried[0, outwardness < 0].all()
    assert not tube.buried[:, outwardness.argmax()].any()
    assert not tube.buried[-1].any()
