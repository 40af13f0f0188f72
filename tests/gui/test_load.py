import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from body2vec_desktop.core.subject import Sex, Subject
from body2vec_desktop.gui.models.session import Step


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
    user.wait_for(lambda: user.page.thumbnail.image)
    user.press("P,7,Tab")
    for text in ("165,5", "70 kg"):
        QTest.keyClicks(QApplication.focusWidget(), text)
        user.press("Tab")
    user.press("Right,Tab")
    assert QApplication.focusWidget() is user.window.footer.forward
    user.press("Return")
    user.wait_for(lambda: pipeline.calls)
    [(video, subject)] = pipeline.calls
    assert (video, subject) == (clip, Subject(165.5, subject.name, Sex.FEMALE, 70))
    assert subject.name.upper() == "P7"


@pytest.mark.parametrize(
    ("name", "height", "complaint"),
    [("P-001", "17", "100 to 250"), ("P-001", "", "100 to 250"), (" ", "170", "Enter a name or ID")],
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
    user.drop(clip)
    user.wait_for(lambda: user.session.subject is None)
    assert user.session.step is Step.LOAD
    assert user.page.form.name.box.text() == user.page.form.stature.box.text() == ""


def test_a_name_is_mended_at_once_but_a_height_is_measured_again(user, pipeline, saved_scan):
    user.open_scan(saved_scan)
    user.press("Ctrl+1")
    user.fill_in(name="P-002")
    user.go_on("Continue")
    assert (user.review.scan.subject.name, user.session.step, pipeline.calls) == ("P-002", Step.INSPECT, [])

    user.press("Ctrl+1")
    user.fill_in(name="P-002", height="175")
    with user.answering("Discard"):
        user.go_on("Measure again")
    user.wait_for(lambda: pipeline.calls)
    assert pipeline.calls[0][1].height_cm == 175


def test_tab_reaches_the_next_step_on_every_page(user, saved_scan):
    user.open_scan(saved_scan)
    for step in Step:
        user.session.go_to(step)
        visited = []
        for _ in range(25):
            user.press("Tab")
            visited.append(QApplication.focusWidget())
        assert user.window.footer.forward in visited, step


def test_no_label_reads_markup(user, saved_scan):
    user.open_scan(saved_scan)
    for step in Step:
        user.session.go_to(step)
    assert {label.textFormat() for label in user.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
