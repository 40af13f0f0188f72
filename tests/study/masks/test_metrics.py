import math

import numpy as np
import pytest
from scipy.spatial import distance

from body2vec_desktop.study.masks.metrics import Counts, Metric, Spread
from tests.study.masks.shapes import PERSON, block


def test_the_measures_are_those_counted_on_paper():
    # An arm of 200 pixels is lost; 100 are added inside the rectangle and 50 beyond it.
    mask = PERSON & ~block(60, 20, 80, 30) | block(20, 50, 30, 60) | block(100, 0, 110, 5)
    found = Counts.of(mask, PERSON).metrics()
    del found[Metric.OFFSET_PX]
    assert found == pytest.approx(
        {
            "hamming_loss": 300 / 3000,
            "jaccard": 1200 / 1500,
            "f1": 2400 / 2700,
            "accuracy": 2700 / 3000,
            "fpr": 100 / 1600,
            "fnr": 200 / 1400,
            "frame_jaccard": 1200 / 1550,
        }
    )


def test_the_measures_are_scipys_on_noise():
    mask, truth = np.random.default_rng(0).random((2, 96, 128)) < 0.4
    truth &= block(30, 20, 90, 70)
    inside = mask[20:70, 30:90].ravel(), truth[20:70, 30:90].ravel()
    found = Counts.of(mask, truth).metrics()
    assert found[Metric.HAMMING_LOSS] == pytest.approx(distance.hamming(*inside))
    assert found[Metric.JACCARD] == pytest.approx(1 - distance.jaccard(*inside))
    assert found[Metric.F1] == pytest.approx(1 - distance.dice(*inside))


@pytest.mark.parametrize("wider_px", [-2, 1])
def test_the_offset_is_how_much_wider_a_disc_is(wider_px):
    radii = np.hypot(*(np.indices((400, 400)) - 199.5))
    offset = Counts.of(radii < 150 + wider_px, radii < 150).metrics()[Metric.OFFSET_PX]
    assert offset == pytest.approx(wider_px, abs=0.05)


def test_finding_nobody_scores_nothing():
    found = Counts.of(block(0, 0, 0, 0), PERSON).metrics()
    assert (found[Metric.JACCARD], found[Metric.F1], found[Metric.FPR], found[Metric.FNR]) == (0, 0, 0, 1)


def test_a_rate_with_no_background_is_left_out_of_the_spread():
    undefined = Counts.of(PERSON, block(0, 0, 9, 9)).metrics()[Metric.FPR]
    assert Spread.of([2, undefined, 4, 9]) == Spread(5, pytest.approx(math.sqrt(13)), 2, 9)
    assert math.isnan(Spread.of([2]).sd)
