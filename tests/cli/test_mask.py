import subprocess
import sys

import cv2
import numpy as np
import pytest
from PIL import Image

from tests.video.clips import numbered, write_clip
from tests.video.sample import jaccard, sample_pictures
from tests.video.test_photos import write_photo


def mask(source, out, *words):
    command = [sys.executable, "-m", "body2vec_desktop", "mask", source, "--out", out, *words]
    return subprocess.run(command, capture_output=True, text=True)


def pictures_in(folder):
    return {file.name: np.array(Image.open(file)) for file in sorted(folder.iterdir())}


@pytest.fixture(scope="module")
def pictures():
    return sample_pictures(24, step=4)


def test_a_whole_video_agrees_with_its_chosen_frames(tmp_path, pictures):
    stored = [np.rot90(picture) for picture in pictures]
    video = write_clip(tmp_path / "a.mp4", stored, prepare=lambda stream: stream.set_display_rotation(-90))
    assert mask(video, tmp_path / "all").returncode == 0
    assert mask(video, tmp_path / "two", "--frames", "11,2", "--chroma").returncode == 0

    masks, chosen = pictures_in(tmp_path / "all"), pictures_in(tmp_path / "two")
    assert list(masks) == [f"{index:05d}.png" for index in range(24)]
    assert list(chosen) == ["00002.png", "00011.png"]
    for each in masks.values():
        assert (each.shape, np.unique(each).tolist()) == (pictures[0].shape[:2], [0, 255])
        assert 0.05 < (each > 0).mean() < 0.35
    for name, on_green in chosen.items():
        person = (on_green != (0, 255, 0)).any(axis=2)
        assert jaccard(person, masks[name] > 0) > 0.93
        assert np.abs(on_green.astype(int) - pictures[int(name[:5])])[person].mean() < 4


def test_photos_get_full_size_masks_under_their_own_names(tmp_path, pictures):
    folder = tmp_path / "photos"
    folder.mkdir()
    large = cv2.resize(pictures[0], None, fx=4, fy=4)
    write_photo(folder / "front.jpg", np.rot90(large), orientation=6)
    write_photo(folder / "front.png", pictures[0])
    write_photo(folder / "wall.jpg", numbered(1)[0])
    done = mask(folder, tmp_path / "out")
    masks = pictures_in(tmp_path / "out")
    assert list(masks) == ["front.jpg.png", "front.png.png", "wall.png"]
    assert masks["front.jpg.png"].shape == large.shape[:2]
    assert jaccard(masks["front.jpg.png"][2::4, 2::4] > 0, masks["front.png.png"] > 0) > 0.93
    assert not masks["wall.png"].any()
    assert "wall.png" in done.stderr.splitlines()[-1]


def test_a_video_of_nobody_is_refused_and_nothing_is_written(tmp_path):
    done = mask(write_clip(tmp_path / "a.mp4", numbered(2)), tmp_path / "out")
    assert done.returncode == 3
    assert "No standing person" in done.stderr.splitlines()[-1]
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("frames", ["2", "-1", "0,,1", "first"])
def test_frames_that_are_not_there_are_a_wrong_call(tmp_path, frames):
    done = mask(write_clip(tmp_path / "a.mp4", numbered(2)), tmp_path / "out", f"--frames={frames}")
    assert done.returncode == 2
    assert "Traceback" not in done.stderr


def test_a_mask_never_replaces_its_photo(tmp_path, pictures):
    photo = write_photo(tmp_path / "front.png", pictures[0])
    before = photo.read_bytes()
    assert mask(photo, tmp_path).returncode == mask(tmp_path, tmp_path).returncode == 2
    assert photo.read_bytes() == before
