import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from body2vec_desktop.core.refusal import InvalidValue, Refusal
from body2vec_desktop.records.model import Visit
from body2vec_desktop.records.videos import fingerprint
from body2vec_desktop.video.reader import read_frames
from tests.records.clinic import FIRST_DAY, add_scan, files_in, small_scan
from tests.video.clips import numbered, write_clip


@pytest.fixture
def video(tmp_path):
    tags = {"location": "+48.8577+002.2950/"}

    def prepare(stream):
        stream.set_display_rotation(90)
        stream.metadata["handler_name"] = "filmed at 48.8577"

    options = {"movflags": "use_metadata_tags"}
    return write_clip(tmp_path / "walk.mov", numbered(12), prepare=prepare, muxer_options=options, metadata=tags)


def test_a_video_is_known_again_only_as_itself(library, patient, video, tmp_path):
    visit = add_scan(library, patient, fingerprint=fingerprint(video))
    renamed = shutil.copy(video, tmp_path / "renamed.mov")
    other = write_clip(tmp_path / "other.mov", numbered(13))
    assert library.filed_with(fingerprint(renamed)) == [(patient, visit)]
    assert library.filed_with(fingerprint(other)) == []
    with pytest.raises(InvalidValue, match="not the video"):
        library.relink_video(visit, other)
    assert library.load_scan(library.relink_video(visit, renamed)).video == str(renamed)
    with pytest.raises(Refusal):
        fingerprint(library.folder / "library.sqlite")


def test_a_folder_of_photos_has_a_fingerprint(tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "1.png")
    before = fingerprint(tmp_path)
    (tmp_path / "1.png").rename(tmp_path / "2.png")
    assert fingerprint(tmp_path) == before
    Image.new("RGB", (8, 8), "blue").save(tmp_path / "3.png")
    assert fingerprint(tmp_path) != before


def test_a_video_is_kept_only_when_asked_and_then_without_its_place(library, patient, video):
    scan = replace(small_scan(), video=str(video))
    add_scan(library, patient, scan=scan)
    assert len(files_in(library.folder)) == 2
    visit = library.file_scan(Visit(patient.key, FIRST_DAY), scan, fingerprint(video), keep_video=True)
    visit = library.update_scan(visit, small_scan(1.1))
    copy = Path(library.load_scan(visit).video)
    assert copy.is_relative_to(library.folder)
    assert b"48.8577" in video.read_bytes() and b"48.8577" not in copy.read_bytes()
    assert fingerprint(copy) == fingerprint(video)
    for kept, filmed in zip(read_frames(copy), read_frames(video), strict=True):
        assert np.array_equal(kept.rgb(), filmed.rgb())
    assert library.load_scan(library.forget_kept_video(visit)).video == str(video)
    assert not copy.exists()
