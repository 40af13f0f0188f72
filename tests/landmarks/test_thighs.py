import numpy as np
import pytest

from body2vec_desktop.anthropometry.proportions import thigh_m
from body2vec_desktop.anthropometry.slices import trunk_slice
from body2vec_desktop.core.sites import Level, LevelSource
from body2vec_desktop.landmarks.thighs import thigh_level
from body2vec_desktop.reconstruction.figure import Figure
from body2vec_desktop.reconstruction.stretches import leg_tube
from body2vec_desktop.reconstruction.tube import Tube, TubeFit, stations
from tests.mannequin import HIP_M, STATURE_M, mannequin_body


def level_m(top_of_gap_m):
    figure = Figure(mannequin_body(), {}, top_of_gap_m, 1.2, False)
    return thigh_level(figure, STATURE_M, Level(HIP_M, 0.006, LevelSource.SHAPE)).height_m


def test_the_level_stays_put_while_the_top_of_the_gap_wavers_about_it():
    touching_m = level_m(0.5)
    assert touching_m == thigh_m(HIP_M, trunk_slice(mannequin_body(), HIP_M).girth_m, STATURE_M, 0)
    assert {level_m(touching_m + by_m) for by_m in (-0.01, 0.005, 0.015)} == {touching_m}


def test_long_legs_are_cut_two_centimetres_under_the_top_of_their_gap():
    assert level_m(0.83) == pytest.approx(0.81)


def trunk_with_seat(seat_m, girth_m):
    heights_m = stations(0.75, 1.2)
    rearward_m = -np.square(heights_m - seat_m)
    series = np.c_[np.full(len(heights_m), girth_m / (2 * np.pi)), 0 * heights_m, rearward_m]
    return TubeFit(Tube(np.zeros(3), np.eye(3), heights_m, 1, 1), series, None, 0, None)


@pytest.mark.parametrize(("seat_m", "girth_m"), [(0.89, 0.95), (0.88, 1.3), (0.82, 1.6)])
def test_the_fit_of_a_leg_ends_a_little_above_the_level(seat_m, girth_m):
    trunk = trunk_with_seat(seat_m, girth_m)
    assert 0.03 < leg_tube(trunk, 0.6, STATURE_M).stations_m[-1] - thigh_m(seat_m, girth_m, STATURE_M, 0) < 0.05


def test_the_end_of_a_legs_fit_follows_the_seat_without_jumps():
    trunks = (trunk_with_seat(seat_m, 1.3) for seat_m in np.arange(0.87, 0.89, 0.001))
    ends_m = [leg_tube(trunk, 0.6, STATURE_M).stations_m[-1] for trunk in trunks]
    assert 0 < np.diff(ends_m).min() <= np.diff(ends_m).max() < 0.001
