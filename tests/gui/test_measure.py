import multiprocessing
import shutil

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.gui.models.files import SAMPLE_VIDEO
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.worker import WorkerCrashed


def test_progress_is_shown_and_the_result_follows(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(Progress(Stage.BUILDING, 0.7))
    user.wait_for(lambda: user.reads(Stage.BUILDING))
    assert user.page.working.bar.value() == 70
    assert not user.window.header.steps[Step.INSPECT].isEnabled()
    pipeline.then(scan)
    user.reach(Step.INSPECT)


def test_cancel_returns_to_the_details_as_they_were(user, pipeline, clip):
    user.measure(clip, name="P-007", height="181.5")
    user.click("Cancel")
    user.reach(Step.LOAD)
    assert not user.session.running
    assert (user.page.form.name.box.text(), user.page.form.stature.box.text()) == ("P-007", "181.5")


def test_a_crash_offers_retry(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(WorkerCrashed("Traceback: segmentation fault"))
    user.wait_for(lambda: user.reads("stopped unexpectedly"))
    assert not user.reads("Traceback")
    user.go_on("Retry")
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    assert pipeline.calls[0] == pipeline.calls[1]


def test_a_refusal_says_how_to_film_again_and_keeps_the_details(user, pipeline, clip, tmp_path):
    user.measure(clip, name="P-007")
    pipeline.then(Refusal(Cause.PART_CIRCLE, {"degrees": 190}))
    user.wait_for(lambda: user.reads("only about 190 degrees"))
    assert user.reads("walking all the way round")
    assert not user.session.can_visit(Step.INSPECT)
    with user.answering(shutil.copyfile(clip, tmp_path / "again.mp4")):
        user.go_on("Open the new video…")
    user.wait_for(lambda: user.session.step is Step.LOAD)
    assert user.page.form.name.box.text() == "P-007"


def test_a_replaced_scan_does_not_arrive_under_the_next_patient(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(scan)
    user.session._job.wait()  # Its result is now waiting in the window's queue.
    user.session.start(scan.subject)
    pipeline.then(Progress(Stage.READING, 0.1))
    user.wait_for(lambda: user.session.progress)
    assert not user.review.has_scan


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
