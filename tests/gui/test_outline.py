from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from body2vec_desktop.bremnet.chroma import GREEN
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.pipeline.events import Outlined
from tests.gui.driver import LEFT

pytestmark = pytest.mark.usefixtures("without_3d")


@pytest.fixture
def page(user, pipeline, previews, clip, scan):
    """In mid-scan, with frame 5 outlined and frame 20 doubtful."""
    user.measure(clip)
    outline = scan.views[1].silhouette
    pipeline.then(Outlined(outline), Outlined(replace(outline, frame=20, doubtful=True)))
    user.wait_for(lambda: len(user.session.footage.measuring) == 2)
    user.click("Look through the frames")
    user.wait_for(lambda: user.page.view.silhouette)
    return user.page


def test_other_frames_are_outlined_only_once_they_are_looked_at(user, page, previews):
    assert (page.view.silhouette.frame, previews) == (5, [])
    user.press("Right")
    user.wait_for(lambda: page.view.silhouette and page.view.silhouette.frame == 6)
    assert user.reads("not used to measure")
    with user.answering("Stop"):
        user.press("Ctrl+W")
    assert [each.stopped for each in previews] == [True]


def test_a_doubtful_frame_is_marked_and_can_be_clicked(user, page):
    assert page.timeline.marks == {5: False, 20: True}
    QTest.mouseClick(page.timeline, LEFT, pos=QPoint(round(page.timeline.x_of(20)), 10))
    user.wait_for(lambda: user.reads("This outline is doubtful"))


def test_the_three_looks(user, page):
    user.click("On green")
    user.wait_for(lambda: page.view.image.pixelColor(0, 0).getRgb()[:3] == GREEN)
    user.click("Original")
    user.wait_for(lambda: page.view.image.pixelColor(0, 0).getRgb()[:3] != GREEN)
    assert page.view.silhouette is None


def test_playing_runs_to_the_last_frame(user, page):
    user.press("Space")
    user.wait_for(lambda: page.view.silhouette and page.view.silhouette.frame == 29)


def test_a_result_does_not_snatch_the_frames_away(user, page, pipeline, scan):
    pipeline.then(scan)
    user.wait_for(lambda: user.reads("The measurements are ready"))
    assert user.session.step is Step.OUTLINE
    assert page.timeline.marks == {0: False, 5: False, 10: False, 15: False, 20: True}
