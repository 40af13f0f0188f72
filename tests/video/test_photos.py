import numpy as np
import pytest
from PIL import Image

from body2vec_desktop.core.refusal import Cause
from body2vec_desktop.video import photos
from body2vec_desktop.video.reader import probe, read_frames
from body2vec_desktop.video.seeker import FrameSeeker
from tests.video.clips import HEIGHT, STORED_BY_ORIENTATION, WIDTH, corners, number_of, numbered, write_photo
from tests.video.test_decoded import edge_position
from tests.video.test_reader import cause_of


@pytest.mark.parametrize("name", ["a.JPG", "a.heic", "a.png"])
@pytest.mark.parametrize("orientation", STORED_BY_ORIENTATION)
def test_a_photo_comes_out_upright(tmp_path, name, orientation):
    path = write_photo(tmp_path / name, STORED_BY_ORIENTATION[orientation](corners()), orientation)
    (frame,) = read_frames(path)
    assert probe(path).size == (WIDTH, HEIGHT)
    assert np.abs(frame.rgb().astype(int) - corners()).mean() < 4
    assert np.abs(frame.rgb(WIDTH // 2).astype(int) - corners()[::2, ::2]).mean() < 6


def test_shrinking_a_jpeg_of_odd_size_moves_no_edge(tmp_path):
    picture = np.full((301, 803, 3), 40, np.uint8)
    picture[:, :700] = 220
    (frame,) = read_frames(write_photo(tmp_path / "a.jpg", picture))
    assert edge_position(frame.grey(180)[9]) == pytest.approx(700 * 180 / 803, abs=0.1)


def test_a_folder_is_read_in_natural_order_without_its_other_files(tmp_path):
    for picture, name in zip(numbered(3), ["img2.jpg", "IMG10.png", "img11.heic"], strict=True):
        write_photo(tmp_path / name, picture)
    (tmp_path / "._img2.jpg").write_bytes(b"twin")
    (tmp_path / "notes.txt").write_text("P-001")
    assert [number_of(frame) for frame in read_frames(tmp_path)] == [0, 1, 2]
    assert [file.name for file in probe(tmp_path).photos] == ["img2.jpg", "IMG10.png", "img11.heic"]
    with FrameSeeker(tmp_path) as frames:
        assert [number_of(frames.frame(index)) for index in (2, 0, 1)] == [2, 0, 1]


def test_the_time_taken_outranks_the_name(tmp_path):
    write_photo(tmp_path / "IMG_9999.jpg", numbered(2)[0], taken="2026:03:04 10:00:00")
    write_photo(tmp_path / "IMG_0001.jpg", numbered(2)[1], taken="2026:03:04 10:00:02")
    assert [number_of(frame) for frame in read_frames(tmp_path)] == [0, 1]
    assert f"{probe(tmp_path).filmed_at:%F %T}" == "2026-03-04 10:00:00"


def test_a_folder_without_photos_is_refused(tmp_path):
    assert cause_of(probe, tmp_path) is Cause.NO_PHOTOS


@pytest.mark.parametrize("name", ["a.jpg", "a.heic", "a.png"])
def test_a_cut_photo_is_refused(tmp_path, name):
    path = write_photo(tmp_path / name, numbered(1)[0])
    path.write_bytes(path.read_bytes()[:-600])
    assert cause_of(lambda: next(read_frames(path)).rgb()) is Cause.BAD_PHOTO


def test_too_many_photos_are_refused_unread(tmp_path):
    for number in range(photos.MAX_PHOTOS + 1):
        (tmp_path / f"{number}.jpg").touch()
    assert cause_of(probe, tmp_path) is Cause.TOO_MANY_PHOTOS


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side_px", [11_500, 14_000])
def test_too_large_a_photo_is_refused(tmp_path, side_px):
    Image.new("1", (side_px, side_px)).save(tmp_path / "a.png")
    assert cause_of(probe, tmp_path) is Cause.TOO_LARGE
