import multiprocessing

import pytest
from PySide6.QtWidgets import QApplication

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.gui.models.files import SAMPLE_VIDEO
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.worker import WorkerCrashed

pytestmark = pytest.mark.usefixtures("without_3d")


def test_progress_is_shown_and_the_result_follows(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(Progress(Stage.BUILDING, 0.7))
    user.wait_for(lambda: user.reads(Stage.BUILDING))
    assert user.page.working.bar.value() == 70
    assert not user.window.front.header.steps[Step.INSPECT].isEnabled()
    pipeline.then(scan)
    user.reach(Step.INSPECT)


def test_cancel_returns_to_the_details_as_they_were(user, pipeline, clip):
    user.measure(clip, name="P-007", height="181.5")
    user.click("Cancel")
    user.reach(Step.LOAD)
    assert not user.session.running
    assert user.reads("P-007")
    assert user.page.form.stature.value == 181.5


def test_a_crash_offers_retry(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(WorkerCrashed(f"Traceback: cannot read {clip}"))
    user.wait_for(lambda: user.reads("stopped unexpectedly"))
    assert not user.reads("Traceback")
    assert user.session.failure.log == "Traceback: cannot read VIDEO"
    user.go_on("Retry")
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    assert pipeline.calls[0] == pipeline.calls[1]


def test_a_refusal_says_how_to_film_again_and_keeps_the_details(user, pipeline, clip, other_clip):
    user.measure(clip, name="P-007")
    pipeline.then(Refusal(Cause.PART_CIRCLE, {"degrees": 190}))
    user.wait_for(lambda: user.reads("only about 190 degrees"))
    assert user.reads("walking all the way round")
    assert not user.session.can_visit(Step.INSPECT)
    with user.answering(other_clip):
        user.go_on("Open the new video…")
    user.wait_for(lambda: user.session.step is Step.LOAD)
    assert (user.session.filing.patient.id, user.page.form.stature.value) == ("P-007", 170)
    assert len(user.window.desk.sessions) == 1


def test_a_replaced_job_delivers_nothing(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(scan)
    user.session._job.wait()  # Its result is now waiting in the window's queue.
    user.session.start()
    pipeline.then(Progress(Stage.READING, 0.1))
    user.wait_for(lambda: user.session.progress)
    assert not user.review.has_scan


def test_several_videos_run_in_turn_while_the_first_is_reviewed(user, pipeline, clip, other_clip, scan, library):
    user.drop(clip, other_clip)
    user.wait_for(lambda: len(user.window.desk.sessions) == 2)
    first, second = user.window.desk.sessions
    for name in ("P-001", "A & B"):
        user.fill_in(name=name)
        user.go_on("Measure")
        user.reach(Step.MEASURE)
        user.press("Ctrl+PgDown" if name == "P-001" else "Ctrl+PgUp")
    assert (len(pipeline.calls), user.window.tabs.bar.tabText(3)) == (1, "A && B · Waiting")

    pipeline.then(scan)
    user.reach(Step.INSPECT)
    user.press("Ctrl+Up")
    focus = QApplication.focusWidget()
    pipeline.then(scan)
    user.wait_for(lambda: second.filing.filed)
    assert (user.session, QApplication.focusWidget()) == (first, focus)
    moved = {
        row.patient.id: bool(library.load_scan(library.visits(row.patient)[0]).moved_levels_m)
        for row in library.search()
    }
    assert moved == {"P-001": True, "A & B": False}


def test_the_sample_makes_no_library(user, pipeline, scan, library_folder, tmp_path):
    user.click("Try the sample")
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    user.go_on("Continue to the report")
    user.save_pdf(tmp_path / "report.pdf")
    assert (tmp_path / "report.pdf").exists()
    assert not library_folder.exists()


def test_closing_in_mid_job_asks_and_leaves_no_process(user):
    before = set(multiprocessing.active_children())
    user.measure(SAMPLE_VIDEO)
    user.wait_for(lambda: set(multiprocessing.active_children()) - before)
    with user.answering("Keep measuring"):
        assert not user.window.close()
    assert user.session.running
    with user.answering("Stop"):
        assert user.window.close()
    assert set(multiprocessing.active_children()) <= before
