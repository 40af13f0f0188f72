import subprocess
import sys

import psutil
import pytest

from body2vec_desktop.core.corrections import UNCORRECTED
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline import standby


def workers():
    return {each.pid for each in psutil.Process().children() if "spawn_main" in " ".join(each.cmdline())}


@pytest.fixture
def waiting():
    before = workers()
    standby.call_up()
    standby.call_up()
    (pid,) = workers() - before
    yield psutil.Process(pid)
    standby.dismiss()


def scan_of_nothing(folder):
    """The process that did it."""
    job = folder / "gone.mp4", Subject(height_cm=170), UNCORRECTED, folder
    with standby.start("body2vec_desktop.pipeline.scan_worker:scan", *job) as worker, pytest.raises(Refusal) as refusal:
        worker.receive()
    assert refusal.value.cause is Cause.NO_FILE
    return worker.process.pid


def test_it_takes_the_next_scan_and_no_other_job(waiting, tmp_path):
    with standby.start("tests.pipeline.jobs:hang") as other:
        assert other.process.pid != waiting.pid
    assert scan_of_nothing(tmp_path) == waiting.pid
    assert not waiting.is_running()


def test_a_scan_starts_afresh_if_it_has_died(waiting, tmp_path):
    standby._waiting[0].process.kill()
    standby._waiting[0].process.join()
    assert scan_of_nothing(tmp_path) != waiting.pid


def test_a_program_that_forgets_it_still_ends():
    forgetful = "from body2vec_desktop.pipeline import standby; standby.call_up()"
    subprocess.run([sys.executable, "-c", forgetful], check=True, timeout=120)
