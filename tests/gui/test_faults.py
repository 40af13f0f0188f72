"""Faults that really happen, to the real window. Closing in mid-job is in test_measure.py."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from body2vec_desktop.gui.models.files import SAMPLE_VIDEO
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.pipeline import worker
from tests.faults.mishaps import heeding_permissions, pull_out, read_only, survivors, workers_of
from tests.gui.driver import pdf_text

pytestmark = [
    pytest.mark.usefixtures("without_3d"),
    pytest.mark.skipif(sys.platform != "linux", reason="POSIX signals and permissions, and Mesa's settings"),
]


@pytest.fixture
def video(tmp_path):
    return Path(shutil.copy(SAMPLE_VIDEO, tmp_path / "walk.mp4"))


@pytest.fixture
def workers(user, video):
    """Of a scan that has begun to read."""
    before = workers_of()
    user.measure(video, name="P-007", height="168")
    user.wait_for(lambda: user.session.progress)
    started = [each for each in workers_of() if each not in before]
    assert started
    return started


def retry(user):
    user.go_on("Retry")
    user.wait_for(lambda: user.session.progress)
    assert (user.session.name, user.session.subject.height_cm) == ("P-007", 168)


def test_killed_workers_leave_the_window_ready_to_try_again(user, workers):
    for each in reversed(workers):
        each.kill()
    user.wait_for(lambda: user.reads("stopped unexpectedly. Nothing was lost"))
    retry(user)


def test_hung_workers_are_given_up_and_ended(user, workers, monkeypatch):
    for each in workers:
        each.suspend()
    monkeypatch.setattr(worker, "SILENCE_LIMIT_S", 0.3)
    user.wait_for(lambda: user.reads("stopped unexpectedly. Nothing was lost"))
    assert not survivors(workers)


def test_a_stick_pulled_out_in_mid_read_can_be_put_back(user, workers, video):
    pull_out(video)
    user.wait_for(lambda: user.reads("stick is still plugged in"))
    shutil.copy(SAMPLE_VIDEO, video)
    retry(user)


@pytest.fixture
def unprivileged():
    with heeding_permissions():
        yield


def test_read_only_folders_lose_no_scan(unprivileged, user, pipeline, clip, scan, library, tmp_path):
    (locked := tmp_path / "locked").mkdir()
    user.measure(clip)
    with read_only(library.folder), read_only(locked):
        pipeline.then(scan)
        user.reach(Step.INSPECT)
        user.wait_for(lambda: user.reads("The scan is not in the library"))
        assert user.reads("open to you")
        user.go_on("Continue to the report")
        user.save_pdf(locked / "report.pdf")
        assert user.reads("Permission denied")
        user.save_pdf(tmp_path / "report.pdf")
        assert "P-001" in pdf_text(tmp_path / "report.pdf")
    user.click("File in the library…")
    user.settle()
    assert library.load_scan(user.session.filing.visit).subject.height_cm == 170
    assert not list(locked.iterdir())


@pytest.mark.parametrize(
    "settings",
    [
        pytest.param(
            {"__GLX_VENDOR_LIBRARY_NAME": "none", "LIBGL_DRIVERS_PATH": "none", "GALLIUM_DRIVER": "none"},
            id="no driver",
        ),
        pytest.param({"MESA_GL_VERSION_OVERRIDE": "2.1"}, id="too old"),
    ],
)
def test_the_window_works_where_opengl_does_not(settings):
    command = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("without_opengl.py")]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
