import pytest

from body2vec_desktop.gui.models import forethought
from body2vec_desktop.pipeline import standby

pytestmark = pytest.mark.usefixtures("without_3d")


@pytest.fixture(autouse=True)
def called_up(without_forethought, monkeypatch):
    """Not empty while a worker would be waiting."""
    waiting = []
    monkeypatch.setattr(forethought, "PAUSE_MS", 0)
    monkeypatch.setattr(standby, "call_up", lambda: waiting.append(True))
    monkeypatch.setattr(standby, "dismiss", waiting.clear)
    return waiting


def test_the_models_are_loaded_only_while_a_video_waits_to_be_measured(user, clip, called_up):
    user.settle()
    assert not called_up
    user.open_video(clip)
    user.wait_for(lambda: called_up)
    user.press("Ctrl+W")
    user.wait_for(lambda: not called_up)

    user.open_video(clip)
    user.wait_for(lambda: called_up)
    user.window.release()
    assert not called_up


def test_a_scan_in_front_prepares_its_outlines_and_gives_way_to_a_video(user, saved_scan, other_clip, previews):
    user.open_scan(saved_scan)
    user.wait_for(lambda: previews)
    assert not previews[0].stopped
    user.open_video(other_clip)
    user.wait_for(lambda: previews[0].stopped)
    assert len(previews) == 1
