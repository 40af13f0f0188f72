import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from body2vec_desktop.core.subject import Sex, Subject
from body2vec_desktop.gui.models.session import Step

pytestmark = pytest.mark.usefixtures("without_3d")


def test_the_window_opens_without_the_heavy_libraries():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from body2vec_desktop.gui import app
application = QApplication([])
app.prepare(application)
window = app.MainWindow()
window.show()
application.processEvents()
print(sorted({"numpy", "cv2", "av", "pyvista", "torch", "pycolmap"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[]"


def test_a_scan_is_started_by_keyboard_alone(user, pipeline, clip):
    with user.answering(clip):
        user.press("Ctrl+O")
    user.wait_for(lambda: user.session and user.page.thumbnail.image)
    user.press("P,7,Tab")
    for text in ("165,5", "70 kg"):
        QTest.keyClicks(QApplication.focusWidget(), text)
        user.press("Tab")
    user.press("Right,Tab,Tab,Tab")
    assert QApplication.focusWidget() is user.footer.forward
    user.press("Return")
    user.wait_for(lambda: pipeline.calls)
    [(video, subject)] = pipeline.calls
    assert (video, subject) == (clip, Subject(165.5, subject.name, Sex.FEMALE, 70))
    assert subject.name.upper() == "P7"


@pytest.mark.parametrize(
    ("name", "height", "complaint"),
    [
        ("P-001", "17", "100 to 250"),
        ("P-001", "", "100 to 250"),
        (" ", "170", "Enter a name or ID"),
        ("P-001", "5.5", "Do you mean 5'5"),
    ],
)
def test_impossible_details_are_pointed_out(user, pipeline, clip, name, height, complaint):
    user.measure(clip, name=name, height=height)
    assert user.reads(complaint)
    assert user.session.step is Step.LOAD
    assert not user.session.running


def test_a_file_that_is_no_video_costs_nothing(user, saved_scan, tmp_path):
    user.open_scan(saved_scan)
    user.press("Ctrl+Up")
    before = user.review.scan
    (notes := tmp_path / "notes.mp4").write_text("not a video")
    user.drop(notes)
    user.wait_for(lambda: user.reads("notes.mp4: This file is not a video"))
    assert user.review.scan is before


@pytest.mark.parametrize("step", Step)
def test_the_next_video_does_not_inherit_the_last_patient(user, saved_scan, clip, step):
    user.open_scan(saved_scan)
    user.session.go_to(step)
    user.open_video(clip)
    assert user.session.subject is None
    assert user.session.step is Step.LOAD
    assert user.page.form.name.box.text() == user.page.form.stature.box.text() == ""


def test_a_mistyped_height_is_mended_at_once_and_can_be_undone(user, pipeline, clip, scan, library):
    user.measure(clip, height="1,70")
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    girth_cm = user.review.girth.girth_cm
    user.press("Ctrl+1")
    user.page.form.stature.box.setText("187")
    user.go_on("Continue")
    user.reach(Step.INSPECT)
    assert user.review.girth.girth_cm == pytest.approx(1.1 * girth_cm)
    visit = library.visit(user.session.filing.visit.key)
    assert (visit.height_cm, visit.height_used_cm, len(pipeline.calls)) == (187, 187, 1)

    user.press("Ctrl+Z")
    user.settle()
    visit = library.visit(visit.key)
    assert (visit.height_cm, visit.height_used_cm) == (170, 170)


def test_tab_reaches_the_next_step_on_every_page(user, saved_scan, previews):
    user.open_scan(saved_scan)
    for step in Step:
        user.session.go_to(step)
        visited = []
        for _ in range(32):
            user.press("Tab")
            visited.append(QApplication.focusWidget())
        assert user.footer.forward in visited, step


def test_no_label_reads_markup(user, saved_scan, previews):
    user.open_scan(saved_scan)
    for step in Step:
        user.session.go_to(step)
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
