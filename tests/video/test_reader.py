import os
from datetime import UTC, datetime
from pathlib import Path

import av
import numpy as np
import pytest

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video.reader import probe, read_frames
from tests.video.clips import HEIGHT, WIDTH, add_track, number_of, numbered, write_clip


def cause_of(call, *arguments):
    with pytest.raises(Refusal) as refusal:
        call(*arguments)
    assert str(refusal.value).endswith(".")
    return refusal.value.cause


@pytest.mark.parametrize(
    ("codec", "name"),
    [
        ("libx264", "take.mp4"),
        ("libx264", "TAKE.MOV"),
        ("libx264", "take.mkv"),
        ("libx264", "患者 Müller 1.mp4"),
        ("libx265", "take.mov"),
        ("libvpx-vp9", "take.webm"),
        ("libsvtav1", "take.mp4"),
        ("libsvtav1", "take.webm"),
    ],
)
def test_every_frame_comes_once_in_order(tmp_path, codec, name):
    path = write_clip(tmp_path / name, numbered(20), codec)
    info, frames = probe(path), list(read_frames(path))
    assert (info.frame_count, info.size) == (20, (WIDTH, HEIGHT))
    assert info.duration_s == pytest.approx(19 / 30, abs=0.002)
    assert [frame.index for frame in frames] == [number_of(frame) for frame in frames] == list(range(20))


def test_variable_rate_keeps_each_frames_time(tmp_path):
    times_s = [0, 0.03, 0.06, 0.5, 0.51, 0.52, 1.5, 1.6]
    path = write_clip(tmp_path / "take.mp4", numbered(8), times_s=times_s)
    assert [frame.time_s for frame in read_frames(path)] == pytest.approx(times_s)


def test_frames_that_an_edit_list_hides_are_not_counted(tmp_path):
    path = write_clip(tmp_path / "take.mov", numbered(20), times_s=[(n - 3) / 30 for n in range(20)])
    frames = list(read_frames(path))
    assert [number_of(frame) for frame in frames] == list(range(3, 20))
    assert (probe(path).frame_count, frames[0].index, frames[0].time_s) == (17, 0, 0)


def test_a_larger_still_in_another_track_is_passed_over(tmp_path):
    with av.open(str(tmp_path / "take.mp4"), "w") as container:
        still = add_track(container, [np.zeros((2 * HEIGHT, 2 * WIDTH, 3), np.uint8)])
        moving = add_track(container, numbered(12))
        still()
        moving()
    assert [number_of(frame) for frame in read_frames(tmp_path / "take.mp4")] == list(range(12))


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({}, None),
        ({"creation_time": "1970-01-01T00:00:05Z"}, None),
        ({"creation_time": "2026-03-04T10:20:30Z"}, datetime(2026, 3, 4, 10, 20, 30, tzinfo=UTC)),
        (
            {"creation_time": "2026-05-05T00:00:00Z", "com.apple.quicktime.creationdate": "2026-03-04T11:20:30+0100"},
            datetime(2026, 3, 4, 10, 20, 30, tzinfo=UTC),
        ),
    ],
)
def test_date_of_filming(tmp_path, tags, expected):
    options = {"movflags": "use_metadata_tags"}
    assert (
        probe(write_clip(tmp_path / "a.mov", numbered(2), metadata=tags, muxer_options=options)).filmed_at == expected
    )


def test_tags_that_are_not_utf8_do_no_harm(tmp_path):
    path = write_clip(tmp_path / "a.mkv", numbered(2), metadata={"title": "Muller"})
    path.write_bytes(path.read_bytes().replace(b"Muller", "Müller".encode("latin-1")))
    assert probe(path).frame_count == 2


@pytest.mark.parametrize(
    ("name", "options"), [("a.mp4", {}), ("a.mp4", {"movflags": "faststart"}), ("a.mkv", {}), ("a.webm", {})]
)
def test_probe_finds_a_cut_file(tmp_path, name, options):
    codec = "libvpx-vp9" if name.endswith("webm") else "libx264"
    path = write_clip(tmp_path / name, numbered(45), codec, muxer_options=options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert cause_of(probe, path) is Cause.CUT_FILE


def test_damage_in_the_middle_is_refused_when_reached(tmp_path):
    path = write_clip(tmp_path / "a.mp4", numbered(45))
    content = bytearray(path.read_bytes())
    content[len(content) // 2 : len(content) // 2 + 5000] = bytes(5000)
    path.write_bytes(content)
    assert cause_of(lambda: list(read_frames(path))) is Cause.CUT_FILE


@pytest.mark.parametrize("content", [b"", b"waist,hip\n80,100\n", np.random.default_rng(0).bytes(50_000)], ids=len)
def test_other_files_are_not_videos(tmp_path, content):
    (tmp_path / "a.mp4").write_bytes(content)
    assert cause_of(probe, tmp_path / "a.mp4") is Cause.NOT_A_VIDEO


def test_sound_alone_is_not_a_video(tmp_path):
    with av.open(str(tmp_path / "a.mp4"), "w") as container:
        stream = container.add_stream("aac", rate=8000, layout="mono")
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 4096), np.float32), "fltp", "mono")
        silence.sample_rate = 8000
        container.mux(stream.encode(silence) + stream.encode())
    assert cause_of(probe, tmp_path / "a.mp4") is Cause.NOT_A_VIDEO


def test_a_missing_file_is_named_as_such(tmp_path):
    assert cause_of(probe, tmp_path / "gone.mp4") is Cause.NO_FILE
    assert cause_of(probe, tmp_path / "gone.jpg") is Cause.NO_FILE


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "a.mp4")
    assert cause_of(probe, tmp_path / "a.mp4") is Cause.NOT_A_VIDEO


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.mp4", "ffconcat version 1.0\nfile other.mp4\n"),
        ("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.mp4\n#EXT-X-ENDLIST\n"),
    ],
)
def test_a_playlist_is_not_followed(tmp_path, name, text):
    write_clip(tmp_path / "other.mp4", numbered(4), muxer_options={"movflags": "frag_keyframe+empty_moov"})
    (tmp_path / name).write_text(text)
    with av.open(str(tmp_path / name)) as unconfined:
        assert len(list(unconfined.decode(video=0))) == 4
    assert cause_of(probe, tmp_path / name) is Cause.NOT_A_VIDEO


@pytest.mark.skipif(os.name == "nt", reason="no colons in names")
def test_a_name_that_looks_like_a_protocol_is_only_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_clip(tmp_path / "other.mp4", numbered(4))
    write_clip(tmp_path / "concat:other.mp4", numbered(7))
    assert probe(Path("concat:other.mp4")).frame_count == 7


def test_too_long_a_video_is_refused(tmp_path):
    assert cause_of(probe, write_clip(tmp_path / "a.mp4", numbered(3), times_s=[0, 700, 1400])) is Cause.TOO_LONG


def test_too_large_a_picture_is_refused(tmp_path):
    assert cause_of(probe, write_clip(tmp_path / "a.mp4", [np.zeros((16, 8208, 3), np.uint8)])) is Cause.TOO_LARGE
