"""The benchmark's arithmetic, on values worked out on paper."""

import json
import sys

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from tests.benchmarks.accuracy.errors import frame_errors, limits_of_agreement, regression_error, site_errors, summarise
from tests.benchmarks.accuracy.runs import Run, run_once
from tests.benchmarks.accuracy.tables import repeat_differences, report

TRUTH = {
    "video": "one.mp4",
    "may_refuse": False,
    "repeat_of": None,
    "stature_cm": 170,
    "weight_kg": 70,
    "bmi": 24.2,
    "sex": "female",
    "skin_tone": 2,
    "conditions": {"setting": {"room": "bare"}},
    "sites": {
        "waist_navel": {"girth_cm": 84, "height_cm": 100, "shape_only": False},
        "waist_midpoint": {"girth_cm": 80, "height_cm": 104, "shape_only": True},
        "calf_left": {"girth_cm": 36, "height_cm": 37, "shape_only": False},
    },
    "trunk_girth_cm_by_height_cm": {"100.0": 84, "104.0": 80, "96.0": 92},
}


def site(girth, height, uncertainty=1.0):
    return {"girth_cm": girth, "height_cm": height, "uncertainty_cm": uncertainty, "level_source": "seen"}


def measured(name="one", truth=TRUTH, **sites):
    return Run(name, truth, 0, 10, "", {"sites": sites, "omitted": {}}, None)


def row(text, label):
    return next(line for line in text.splitlines() if line.startswith(f"| {label}"))


def test_summary_and_limits():
    summary = summarise([1, -3, None, 0.5])
    assert (summary.count, summary.mean_absolute, summary.worst, summary.bias) == (3, 1.5, 3, -0.5)
    assert summarise([None]) is None
    assert limits_of_agreement([-1, 1, 3]) == pytest.approx([-2.92, 4.92])


def test_shape_is_judged_at_the_reported_height():
    reported = {"waist_navel": site(85.5, 99), "waist_midpoint": site(81, 103), "calf_left": site(35.5, 37)}
    navel, midpoint, calf = site_errors(TRUTH, reported)
    assert (navel.shape, navel.blind, navel.level, navel.covered) == (-0.5, 1.5, -1, False)
    assert (midpoint.shape, midpoint.blind, midpoint.covered) == (0, None, True)
    assert (calf.shape, calf.blind) == (None, -0.5)


def test_a_level_off_the_trunk_is_never_right():
    assert site_errors(TRUTH, {"waist_navel": site(92, 50)})[0].shape == np.inf


def test_regression():
    assert regression_error(TRUTH, "waist_navel") == pytest.approx(101.4124 - 80.189 + 63.532 - 84)


def test_floor_vertical_and_scale_are_told_apart():
    angles = np.linspace(0, 6, 20)
    centres = np.column_stack([2 * np.cos(angles), 2 * np.sin(angles), np.full(20, 1.3)])
    rotations = Rotation.random(20, rng=1)
    found_from_true = Rotation.from_euler("xz", [2, 70], degrees=True)
    cameras = {
        "frames": list(range(0, 20, 2)),
        "centre_m": 1.01 * found_from_true.apply(centres[::2]) + [0.4, 0.1, -0.015],
        "camera_from_world": (rotations[::2] * found_from_true.inv()).as_matrix(),
    }
    errors = frame_errors({"centre_m": centres, "world_to_camera": rotations.as_matrix()}, cameras)
    assert list(errors.values()) == pytest.approx([1, 1.5, 2, 0, 0], abs=1e-6)


def test_repeats_pair_with_their_first_take():
    again = measured("again", TRUTH | {"repeat_of": "one"}, waist_navel=site(84.5, 100), hip=site(99, 85))
    cohort = [measured(waist_navel=site(84, 100)), measured("two", waist_navel=site(70, 100))]
    assert repeat_differences(cohort, [again]) == [0.5]


def test_report_holds_figures_against_targets():
    faulty = TRUTH | {"may_refuse": True}
    cohort = [measured(waist_navel=site(84.4, 100)), Run("two", TRUTH, 3, 5, "Film again.", None, None)]
    cases = [
        measured("wrong", faulty, calf_left=site(40, 37)),
        Run("refused", faulty, 3, 5, "Walk on.", None, None),
        Run("crashed", faulty, 1, 5, "KeyError", None, None),
    ]
    text = report(cohort, [], cases)
    assert row(text, "Girth at the").endswith("| 1 | 0.40 | 0.40 | +0.40 | 0.5 / 1.5 / 0.3 | **no** |")
    assert row(text, "Girth of the").endswith("| yes |")
    assert row(text, "Takes measured").endswith("| 1 of 2 (50%) | 95% | **no** |")
    assert "0 of 2" in row(text, "`calf_left`")
    assert ["**no**" in row(text, f"`{name}`") for name in ("two", "wrong", "refused", "crashed")] == [1, 1, 0, 1]


def test_a_take_is_run_once(tmp_path):
    (tmp_path / "one.mp4").touch()
    (tmp_path / "one.json").write_text(json.dumps(TRUTH))
    refuser = [sys.executable, "-c", "import sys; print('Working\\nWalk on.', file=sys.stderr); sys.exit(3)"]
    first = run_once(refuser, tmp_path / "one.json", tmp_path / "results")
    assert (first.outcome, first.message) == ("refused", "Walk on.")
    assert run_once(["no-such-program"], tmp_path / "one.json", tmp_path / "results") == first
