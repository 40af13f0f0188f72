from dataclasses import astuple

import numpy as np
import pytest

from body2vec_desktop.study.statistics import differences, intraclass_correlation, proportion, regression, repeats

# Peak flow by two meters: Bland and Altman, Lancet 1986.
LARGE = [494, 395, 516, 434, 476, 557, 413, 442, 650, 433, 417, 656, 267, 478, 178, 423, 427]
MINI = [512, 430, 520, 428, 500, 600, 364, 380, 658, 445, 432, 626, 260, 477, 259, 350, 451]
# Six targets by four judges: Shrout and Fleiss, Psychological Bulletin 1979.
RATINGS = [(9, 2, 5, 8), (6, 1, 3, 2), (8, 4, 6, 8), (7, 1, 2, 6), (10, 5, 6, 9), (6, 2, 4, 7)]


def test_bland_and_altmans_own_example():
    found = differences(np.subtract(LARGE, MINI))
    assert astuple(found.bias) == pytest.approx((-2.1, -22.0, 17.8), abs=0.06)
    assert found.sd == pytest.approx(38.8, abs=0.05)
    # By hand: -2.118 -/+ 1.96 x 38.765, each +/- 2.120 x 38.765 x sqrt(1/17 + 1.96^2 / 32).
    assert astuple(found.lower_limit) == pytest.approx((-78.1, -112.9, -43.3), abs=0.06)
    assert found.upper_limit.value == pytest.approx(73.9, abs=0.06)


def test_absolute_errors():
    found = differences([-3, 1, 2])
    assert (found.mean_absolute, found.sd_absolute) == (2, 1)


def test_shrout_and_fleiss_own_example():
    assert astuple(intraclass_correlation(RATINGS)) == pytest.approx((0.29, 0.02, 0.76), abs=0.005)


def test_a_steady_offset_lowers_the_icc():
    # By hand: mean squares of 2 for people, 1.5 for raters and 0 for error.
    assert intraclass_correlation([(1, 2), (2, 3), (3, 4)]).value == pytest.approx(2 / 3)
    assert astuple(intraclass_correlation([(1, 1), (2, 2), (3, 3)])) == (1, 1, 1)


def test_anscombes_first_regression():
    x = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5]
    y = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68]
    assert astuple(regression(x, y)) == pytest.approx((0.5, 3, 0.667), abs=0.001)


def test_repeats_are_pooled_by_their_degrees_of_freedom():
    # By hand: squares about each person's mean of 2 and 8, on 1 and 2 degrees of freedom.
    found = repeats([(80, 82), (90, 92, 94), (70,)])
    assert (found.people, found.sd, found.coefficient) == pytest.approx((2, 1.826, 5.061), abs=0.001)


def test_wilsons_interval():
    # By hand: with none of n, the upper end is z^2 / (n + z^2).
    assert astuple(proportion(0, 20)) == pytest.approx((0, 0, 3.8415 / 23.8415), abs=1e-4)


def test_too_little_gives_nothing():
    assert differences([1]) is None
    assert regression([1, 1, 1], [1, 2, 3]) is None
    assert intraclass_correlation([(1, 2), (2, 3)]) is None
    assert repeats([(1,), (2,)]) is None
