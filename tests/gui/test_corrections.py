from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from body2vec_desktop.core.corrections import UNCORRECTED, Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.reconstruction.walk import SHEET
from body2vec_desktop.records.videos import fingerprint
from tests.gui.driver import LEFT
from tests.records.clinic import SHEET_POINTS, add_patient, add_scan, scanner_scan, small_scan
from tests.takes import mannequin_take, measured, measured_mannequin

pytestmark = pytest.mark.usefixtures("without_3d", "previews")
REBUILD_S = 300


@pytest.fixture
def page(user, pipeline, clip, scan):
    user.measure(clip)
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    user.press("Ctrl+2")
    return user.page


def show_frame(user, frame):
    user.page.timeline.setValue(frame)
    user.wait_for(lambda: user.page.picture and user.page.picture.index == frame and user.page.view.image)


def click_at(page, across, down):
    box = page.view.frame_box
    QTest.mouseClick(
        page.view, LEFT, pos=(box.topLeft() + QPointF(across * box.width(), down * box.height())).toPoint()
    )


def test_corrections_are_applied_together_filed_and_undone_as_one(user, page, pipeline, library):
    before = user.review.scan
    show_frame(user, 6)
    user.click("Cut from the outline")
    assert page.timeline.value() == 5  # The nearest measuring frame.
    show_frame(user, 5)
    click_at(page, 0.25, 0.75)
    user.click("Mark the top of the head")
    page.view.setFocus()
    user.press("Up,Return")
    show_frame(user, 10)
    user.click("Leave this frame out")
    user.go_on("Apply the corrections")
    assert not user.session.can_visit(Step.REPORT)
    pipeline.then(small_scan(width=1.1))
    user.reach(Step.INSPECT)

    asked, (width, height) = pipeline.corrections[-1], page.picture.working_size
    [cut], crown = asked.outline_clicks, asked.crown_click
    assert (cut.frame, cut.on_patient, crown.frame, asked.left_out_frames) == (5, False, 5, (10,))
    assert (cut.x, cut.y, crown.x) == pytest.approx((0.25 * width, 0.75 * height, width / 2), abs=1.5)
    assert crown.y < height / 2 - 0.5
    assert library.load_scan(user.session.filing.visit).corrections == asked

    user.press("Ctrl+Z")
    user.settle()
    assert user.review.scan is before
    assert library.load_scan(user.session.filing.visit).corrections == user.session.pending.corrections == UNCORRECTED


def test_a_failed_correction_leaves_the_scan_whole(user, page, pipeline, library):
    before, visit = user.review.scan, user.session.filing.visit
    show_frame(user, 20)
    user.click("End here")
    user.go_on("Apply the corrections")
    pipeline.then(Refusal(Cause.PART_CIRCLE, {"degrees": 200}))
    user.wait_for(lambda: user.reads("the scan is as it was"))
    assert user.reads("only about 200 degrees")
    assert (user.review.scan, library.visit(visit.key)) == (before, visit)
    with user.answering("Go to the corrections"):
        user.press("Ctrl+W")
    user.press("Ctrl+Z")
    assert not user.session.pending.unapplied


def test_a_refused_video_is_trimmed_and_its_patient_picked(user, pipeline, clip):
    user.measure(clip)
    pipeline.then(Refusal(Cause.MOVED))
    user.wait_for(lambda: user.session.failure)
    user.click("Trim the video or pick the patient")
    show_frame(user, 4)
    user.click("Start here")
    user.click("Pick the patient")
    click_at(user.page, 0.5, 0.5)
    user.go_on("Measure again")
    user.wait_for(lambda: len(pipeline.corrections) == 2)
    asked = pipeline.corrections[-1]
    assert asked == Corrections((4, 29), asked.patient_click)
    assert asked.patient_click.frame == 4


def open_filed(user, library, scan, known_by=None):
    user.window.commands.open_visit(add_scan(library, add_patient(library), scan=scan, fingerprint=known_by))
    user.reach(Step.INSPECT)
    return user.session.filing.visit


def type_height(user, text):
    user.page.form.stature.box.setText(text)
    user.go_on("Continue")
    user.wait_for(lambda: not user.session.running, REBUILD_S)
    user.settle()


def hip_cm(visit):
    return visit.scan.summary.girths_cm[Site.HIP].value


def test_a_frame_is_really_left_out_and_put_back_by_undo(user, library, clip):
    visit = open_filed(user, library, replace(measured_mannequin(), video=str(clip)), fingerprint(clip))
    before = user.review.scan
    user.press("Ctrl+2")
    show_frame(user, 4)
    user.click("Leave this frame out")
    user.go_on("Apply the corrections")
    user.reach(Step.INSPECT, REBUILD_S)
    filed = library.load_scan(visit)
    assert ([view.frame for view in filed.spare_views], filed.corrections.left_out_frames) == ([4], (4,))
    assert (filed.measured_at, user.session.pending.unapplied) == (before.measured_at, False)
    assert hip_cm(library.visit(visit.key)) == pytest.approx(hip_cm(visit), abs=0.5)

    user.press("Ctrl+Z")
    user.settle()
    assert user.review.scan is before
    assert library.visit(visit.key).scan.summary == visit.scan.summary
    assert (library.load_scan(visit).spare_views, user.session.pending.corrections) == ((), UNCORRECTED)


def test_a_new_height_is_checked_against_the_sheet_and_weighed_with_it(user, library):
    visit = open_filed(user, library, measured(mannequin_take(marks={SHEET: SHEET_POINTS})))
    user.press("Ctrl+1")
    type_height(user, "180")
    assert user.reads("By the marker sheet the patient is about 170 cm tall")
    assert (user.session.step, library.visit(visit.key)) == (Step.LOAD, visit)

    type_height(user, "172.5")
    mended = library.visit(visit.key)
    assert (user.session.step, mended.height_cm, mended.height_used_cm) == (Step.INSPECT, 172.5, 172.5)
    assert 0.1 < (hip_cm(mended) / hip_cm(visit) - 1) / (172.5 / 170 - 1) < 0.8
    assert library.load_scan(mended).corrections.first_height_cm == 170


def test_a_new_height_leaves_a_scanner_files_size_alone(user, library):
    visit = open_filed(user, library, scanner_scan())
    user.press("Ctrl+1")
    assert not user.reads("video")
    type_height(user, "172")
    mended = library.visit(visit.key)
    assert (mended.height_cm, mended.height_used_cm, hip_cm(mended)) == (172, 172, hip_cm(visit))
    user.press("Ctrl+Z")
    user.settle()
    assert library.visit(visit.key).height_used_cm == 170
