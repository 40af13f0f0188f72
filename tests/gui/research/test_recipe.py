import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QLineEdit

from body2vec_desktop.core.method import Cloud, Method
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.gui.research import tool
from body2vec_desktop.gui.research.sparse_views import EllipsePlot
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.paper_recipe import scan_of_cloud
from body2vec_desktop.pipeline.worker import Cancelled, WorkerCrashed
from body2vec_desktop.reconstruction.walk import Walk
from body2vec_desktop.records.scan_file import save_scan

MENU = "Measure by the paper's recipe…"
RADIUS_M, IN_A_SLICE = 0.15, 30


@pytest.fixture(scope="module")
def column():
    """The recipe's result for a round column, whose every girth is 2 pi r."""
    turn, heights = np.meshgrid(np.linspace(0, 2 * np.pi, IN_A_SLICE, endpoint=False), np.arange(0.005, 1.7, 0.01))
    turn = (turn + 50 * heights).ravel()
    points = np.c_[RADIUS_M * np.cos(turn), RADIUS_M * np.sin(turn), heights.ravel()]
    return scan_of_cloud(Walk({}, points), Cloud.UNMASKED, Subject(170), Path("walk.mp4"))


@pytest.fixture
def recipe(monkeypatch):
    """A stand-in that ends with its `outcome`, or without one waits for Cancel."""

    def run_scan(video, subject, on_event, cancel, corrections, method=Method.SILHOUETTE):
        run_scan.calls.append((video, subject.height_cm, method))
        on_event(Progress(Stage.FOLLOWING, 0.5))
        if run_scan.outcome is None and cancel.wait():
            raise Cancelled
        if isinstance(run_scan.outcome, Exception):
            raise run_scan.outcome
        return replace(run_scan.outcome, method=method)

    run_scan.calls, run_scan.outcome = [], None
    monkeypatch.setattr(run, "run_scan", run_scan)
    return run_scan


def test_the_result_is_shown_as_research_and_never_filed(researcher, user, library, recipe, column, clip, tmp_path):
    recipe.outcome = column
    user.open_video(clip)
    user.choose(MENU)
    user.pick("Method", "The paper's raw control, with no masks", researcher.window)
    researcher.run("Measure", {"Height (cm)": 170})
    assert recipe.calls == [(clip, 170, Method.RAW)]
    assert researcher.reads(f"{200 * math.pi * RADIUS_M:.1f} cm")
    assert researcher.reads("not a clinical measurement")
    assert [len(plot.points) for plot in researcher.window.findChildren(EllipsePlot)] == [IN_A_SLICE] * 2
    before = researcher.tool.view.grab().toImage()
    researcher.click("Every slice's ellipse")
    assert researcher.tool.view.grab().toImage() != before
    researcher.save("Save the result…", tmp_path)
    (saved,) = tmp_path.glob("research-raw-*/measurements.json")
    assert json.loads(saved.read_bytes())["sites"]["hip"]["girth_cm"] == 94.2
    assert not user.review.has_scan
    assert library.search() == []


def test_a_result_that_took_long_is_not_closed_unasked(researcher, user, recipe, column, clip, monkeypatch):
    monkeypatch.setattr(tool, "WORTH_KEEPING_S", 0)
    recipe.outcome = column
    user.choose(MENU)
    researcher.run("Measure", {"The video": clip, "Height (cm)": 170})
    with user.answering("Keep it"):
        assert not researcher.window.close()
    assert researcher.reads("not a clinical measurement")


def test_a_saved_research_scan_gets_no_tab_among_the_patients(researcher, user, column, tmp_path):
    save_scan(column, tmp_path / "scan.body2vec")
    user.drop(tmp_path / "scan.body2vec")
    user.wait_for(lambda: researcher.window and researcher.reads("not a clinical measurement"))
    assert user.window.desk.sessions == []


def test_a_refusal_and_a_crash_are_told_plainly(researcher, user, recipe, clip):
    user.choose(MENU)
    for recipe.outcome, words in ((Refusal(Cause.FRAGMENTS), "could not join"), (WorkerCrashed("11"), "unexpectedly")):
        researcher.run("Measure", {"The video": clip, "Height (cm)": 170})
        assert researcher.reads(words)
    assert all(box.isEnabled() for box in researcher.window.findChildren(QLineEdit))


def test_research_waits_for_the_clinic_and_closing_asks_first(researcher, user, recipe, clip):
    user.measure(clip)
    user.wait_for(lambda: recipe.calls)
    user.choose(MENU)
    researcher.click("Measure")
    user.wait_for(lambda: researcher.reads("Waiting until the clinic's scans are measured"))
    assert len(recipe.calls) == 1
    user.session.cancel()
    user.wait_for(lambda: researcher.reads("Following the phone's path"))
    assert recipe.calls[1] == (clip, 170, Method.PAPER)
    with user.answering("Keep working"):
        assert not user.window.close()
    assert researcher.tool.running
    with user.answering("Stop"):
        researcher.window.close()
    assert researcher.window is None
