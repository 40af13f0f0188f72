"""A stick that fails or is pulled out while it is being read."""

import errno
import io
import os
from pathlib import Path

import pytest

from body2vec_desktop.core.refusal import Cause
from body2vec_desktop.video.reader import read_frames
from tests.faults.mishaps import pull_out
from tests.video.clips import numbered, write_clip, write_photo
from tests.video.test_reader import cause_of


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be removed")
@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_video_that_vanishes_in_mid_read_is_missing_and_not_damaged(tmp_path, name):
    path = write_clip(tmp_path / name, numbered(45) * 8)
    frames = read_frames(path)
    next(frames)
    pull_out(path)
    assert cause_of(list, frames) is Cause.NO_FILE


def test_a_photo_that_vanishes_before_its_turn_is_missing(tmp_path):
    path = write_photo(tmp_path / "a.jpg", numbered(1)[0])
    (frame,) = read_frames(tmp_path)
    path.unlink()
    assert cause_of(frame.rgb) is Cause.NO_FILE


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_disk_error_at_any_read_is_named_without_a_traceback(tmp_path, monkeypatch, capfd, name):
    path = write_clip(tmp_path / name, numbered(45) * 2)
    reads, good_reads = 0, 10**9

    class Failing(io.FileIO):
        def read(self, size):
            nonlocal reads
            if (reads := reads + 1) > good_reads:
                raise OSError(errno.EIO, os.strerror(errno.EIO))
            return super().read(size)

    monkeypatch.setattr(Path, "open", lambda path, mode: Failing(path))
    assert len(list(read_frames(path))) == 90
    causes = set()
    for good_reads in range(reads):  # noqa: B007
        reads = 0
        causes.add(cause_of(lambda: list(read_frames(path))))
    assert causes == {Cause.UNREADABLE}
    assert not capfd.readouterr().err
