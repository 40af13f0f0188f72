import numpy as np
import pytest

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video import seeker
from body2vec_desktop.video.reader import read_frames
from body2vec_desktop.video.seeker import FrameSeeker
from tests.video.clips import HEIGHT, WIDTH, number_of, numbered, write_clip

UNEVEN_AND_TRIMMED_S = [(n - 3) / 30 + 0.2 * (n // 10) for n in range(40)]


@pytest.mark.parametrize(
    ("codec", "name", "times_s"),
    [
        ("libx264", "a.mp4", None),
        ("libx264", "a.mov", UNEVEN_AND_TRIMMED_S),
        ("libx264", "a.mkv", None),
        ("libx265", "a.mov", UNEVEN_AND_TRIMMED_S),
        ("libvpx-vp9", "a.webm", None),
        ("libsvtav1", "a.mp4", None),
    ],
)
def test_any_frame_is_the_one_that_reading_gives(tmp_path, monkeypatch, codec, name, times_s):
    monkeypatch.setattr(seeker, "_RECENT_PIXELS", 3 * WIDTH * HEIGHT)
    path = write_clip(tmp_path / name, numbered(40), codec, times_s)
    in_order = list(read_frames(path))
    count = len(in_order)
    with FrameSeeker(path) as frames:
        for index in [*np.random.default_rng(0).permutation(count).tolist(), *range(count), *range(count)[::-1]]:
            frame = frames.frame(index)
            assert (frame.index, frame.time_s) == (index, in_order[index].time_s)
            assert np.array_equal(frame.rgb(), in_order[index].rgb())


def test_there_is_no_frame_past_either_end(tmp_path):
    with FrameSeeker(write_clip(tmp_path / "a.mp4", numbered(5))) as frames:
        for index in (-1, 5):
            with pytest.raises(IndexError):
                frames.frame(index)


def test_a_file_that_goes_away_is_refused_until_it_is_back(tmp_path):
    path = write_clip(tmp_path / "a.mp4", numbered(30))
    with FrameSeeker(path) as frames:
        path.rename(tmp_path / "elsewhere")
        with pytest.raises(Refusal) as refusal:
            frames.frame(20)
        assert refusal.value.cause is Cause.NO_FILE
        (tmp_path / "elsewhere").rename(path)
        assert number_of(frames.frame(20)) == 20
