import numpy as np
import pytest

from body2vec_desktop.anthropometry.change import ErrorSource, change, repeatability
from body2vec_desktop.anthropometry.indices import Estimate


def test_without_repeats_a_scan_is_trusted_no_more_than_a_tape():
    found = change(Estimate(100, 0.5), Estimate(97, 0.5))
    assert (found.change_cm, found.percent, found.error_cm) == pytest.approx((-3, -3, 3.33), abs=0.01)
    assert (found.error_source, found.exceeds_error) == (ErrorSource.ASSUMED, False)
    assert change(Estimate(100, 0.5), Estimate(96, 0.5)).exceeds_error


def test_the_clinics_repeats_count_once_there_are_ten():
    pairs = [(80 + patient, 81 + patient) for patient in range(10)]
    assert repeatability([*pairs[:9], (90,)]) is None
    clinic = repeatability(pairs)
    assert (clinic.sd_cm, clinic.limit_cm) == pytest.approx((0.5**0.5, 2.228), abs=1e-3)
    found = change(Estimate(100, 0.5), Estimate(97, 0.5), clinic)
    assert (found.error_source, found.exceeds_error) == (ErrorSource.CLINIC_REPEATS, True)


def test_a_poor_scan_widens_the_error():
    found = change(Estimate(100, 3), Estimate(96, 4), repeatability([(80, 81)] * 10))
    assert (found.error_cm, found.error_source, found.exceeds_error) == (5, ErrorSource.THESE_SCANS, False)


def test_noise_is_called_a_change_about_one_time_in_twenty():
    noise = np.random.default_rng(0).normal(90, 1.5, (3000, 11, 2)).tolist()
    called = [change(Estimate(a, 0), Estimate(b, 0), repeatability(rest)).exceeds_error for (a, b), *rest in noise]
    assert 0.035 < np.mean(called) < 0.06
