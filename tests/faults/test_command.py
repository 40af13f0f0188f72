"""Faults in the middle of the real command."""

import os
import shutil
import subprocess
import sys

import pytest

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.pipeline.events import Stage
from tests.faults.mishaps import pull_out, survivors, workers_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="POSIX signals, and logs where XDG puts them")


class Measuring:
    """`body2vec measure`, caught as it begins to read, with an earlier result where it will save."""

    def __init__(self, folder):
        self.video = folder / "stick" / "walk.mp4"
        self._out, self._scratch = folder / "out", folder / "scratch"
        for each in (self.video.parent, self._out, self._scratch):
            each.mkdir()
        shutil.copy(RESOURCES / "sample/sample.mp4", self.video)
        (self._out / "report.pdf").write_text("earlier")
        self.process = subprocess.Popen(
            [sys.executable, "-m", "body2vec_desktop", "measure", self.video, "--height-cm", "168", "--out", self._out],
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"TMPDIR": str(self._scratch), "XDG_STATE_HOME": str(folder)},
        )
        assert self.process.stderr.readline().strip() == Stage.READING
        self.workers = workers_of(self.process.pid)

    def ending(self):
        """The exit code and the last line, once it is sure that nothing was lost or left running."""
        self.process.wait()
        assert not survivors(self.workers)
        said = self.process.stderr.read()
        assert "Traceback" not in said
        assert {file.name: file.read_text() for file in self._out.iterdir()} == {"report.pdf": "earlier"}
        return self.process.returncode, said.strip().rpartition("\n")[2]

    def left_scratch(self):
        return bool(list(self._scratch.glob("body2vec-*")))


@pytest.fixture
def measuring(tmp_path):
    measuring = Measuring(tmp_path)
    with measuring.process:
        yield measuring
        measuring.process.kill()


@pytest.mark.parametrize("which", [0, -1], ids=["first started", "last started"])
def test_a_killed_worker_is_a_plain_fault(measuring, which):
    assert len(measuring.workers) >= 2
    measuring.workers[which].kill()
    code, last_line = measuring.ending()
    assert code == 1
    assert last_line.startswith("The work stopped unexpectedly. Nothing was lost.")
    assert not measuring.left_scratch()


def test_the_workers_end_when_the_command_is_killed(measuring):
    assert measuring.workers
    measuring.process.kill()
    measuring.ending()


def test_a_stick_pulled_out_in_mid_read_is_named(measuring):
    pull_out(measuring.video)
    assert measuring.ending() == (3, str(Refusal(Cause.NO_FILE)))
    assert not measuring.left_scratch()
