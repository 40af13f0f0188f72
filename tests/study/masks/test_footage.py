import json

import numpy as np
import pytest
from PIL import Image

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.study.masks.footage import Input, open_inputs
from body2vec_desktop.study.masks.training import hold_out
from tests.study.masks.shapes import PERSON, block, write_masks, write_video
from tests.study.masks.test_via import COCO, TRUNK, export, region
from tests.video.clips import numbered, write_photo


@pytest.fixture
def video(tmp_path):
    return write_video(tmp_path)


def cut_out():
    return Image.fromarray(np.dstack([numbered(40)[-1], PERSON * np.uint8(255)]))


def paletted():
    image = Image.fromarray(PERSON * np.uint8(1))
    image.putpalette([0, 0, 0, 128, 0, 0])
    return image


@pytest.mark.parametrize(
    "image",
    [
        Image.fromarray(PERSON),
        Image.fromarray(PERSON * np.uint8(1)),
        Image.fromarray(PERSON * np.uint16(65535)),
        Image.fromarray(np.where(PERSON, 200, 20).astype(np.uint8)).convert("RGB"),
        paletted(),
        cut_out(),
    ],
    ids=lambda image: image.mode,
)
def test_a_png_is_read_however_it_was_saved(tmp_path, video, image):
    image.save(tmp_path / "7.png")
    (footage,), _ = open_inputs([Input(video, tmp_path / "7.png")])
    assert np.array_equal(footage.true_mask(7), PERSON)


def test_masks_are_found_beside_a_video_and_the_strays_named(tmp_path, video):
    names = ("00001.png", "frame_2.PNG", "Take-00003.mask.png", "other-00004.png", "._00001.png")
    write_masks(tmp_path / "take.masks", dict.fromkeys(names, PERSON))
    (footage,), unused = open_inputs([Input(video)])
    assert (list(footage.truth), unused) == ([1, 2, 3], ("other-00004.png",))


def test_masks_among_photos_are_not_taken_for_photos(tmp_path):
    for name in ("back.jpg", "front.png", "side.png"):
        write_photo(tmp_path / name, np.rot90(numbered(1)[0]), orientation=6)
    write_masks(tmp_path, {"back.mask.png": PERSON, "side_mask.png": PERSON})
    (footage,), unused = open_inputs([Input(tmp_path)])
    assert [footage.name(frame) for frame in footage.frames] == ["back", "front", "side"]
    assert ([footage.name(frame) for frame in footage.truth], unused) == (["back", "side"], ())


def test_one_project_serves_several_videos(tmp_path, video):
    other, project = write_video(tmp_path, "other.mp4"), tmp_path / "via.json"
    drawn = export([region(TRUNK)], "take-00002.png") | export([region(TRUNK)], "other-00005.png")
    project.write_text(json.dumps(drawn | export([], "take-00006.png")))
    opened, unused = open_inputs([Input(video, project), Input(other, project)])
    assert ([list(each.truth) for each in opened], unused) == ([[2], [5]], ("take-00006.png",))
    project.write_text(json.dumps(export([region(TRUNK)], "00002.png")))
    with pytest.raises(InvalidValue, match=r"00002\.png could belong to more than one frame"):
        open_inputs([Input(video, project), Input(other, project)])


@pytest.mark.parametrize(
    ("masks", "message"),
    [
        ({1: PERSON.T}, "00001.png is 96 . 128 px, but its frame is 128 . 96 px"),
        ({1: PERSON, 2: block(0, 0, 0, 0)}, "00002.png is empty"),
        ({1: ~PERSON}, "not a mask of a white person on black"),
        ({10: PERSON}, "frames run from 0 to 9"),
        ({1: PERSON, "1.png": PERSON}, "00001.png and 1.png are masks of one frame"),
        ({"front.png": PERSON}, "matches a frame of take.mp4.*like front.png, not like take-00000.png"),
        ({}, "holds no PNG mask"),
    ],
)
def test_bad_masks_are_named_with_their_fault(tmp_path, video, masks, message):
    with pytest.raises(InvalidValue, match=message):
        open_inputs([Input(video, write_masks(tmp_path / "truth", masks))])


def test_what_is_no_mask_is_turned_away(tmp_path, video):
    write_photo(tmp_path / "1.png", np.random.default_rng(0).integers(0, 256, (96, 128, 3), np.uint8))
    (tmp_path / "2.png").write_text("not a picture")
    for truth, message in {"1.png": "not a mask", "2.png": "damaged", "3.png": "nothing has that name"}.items():
        with pytest.raises(InvalidValue, match=message):
            open_inputs([Input(video, tmp_path / truth)])
    with pytest.raises(InvalidValue, match=r"Give the true masks of take\.mp4"):
        open_inputs([Input(video)])


def test_outlines_drawn_on_another_size_are_noticed(tmp_path, video):
    def problem(content):
        (tmp_path / "via.json").write_text(json.dumps(content))
        with pytest.raises(InvalidValue) as raised:
            open_inputs([Input(video, tmp_path / "via.json")])
        return str(raised.value)

    assert "runs off its frame" in problem(export([region(TRUNK | {"height": 150})]))
    assert "is 256" in problem(COCO | {"images": [COCO["images"][0] | {"width": 256}]})
    write_photo(tmp_path / "00003.png", numbered(1)[0][:72, :96])
    assert "is 96" in problem(export([region(TRUNK)]))


def labelled(tmp_path, videos, masks):
    for number in range(videos):
        write_masks(tmp_path / f"{number}.masks", dict.fromkeys(range(masks), PERSON))
    return open_inputs([Input(write_video(tmp_path, f"{number}.mp4")) for number in range(videos)])[0]


@pytest.mark.parametrize(
    ("videos", "masks", "taught", "held_out"),
    [(1, 8, [[0, 1, 3, 4, 5, 7]], [[2, 6]]), (4, 2, [[0, 1], [0, 1], [], [0, 1]], [[], [], [0, 1], []])],
)
def test_whole_videos_are_held_out_where_there_are_enough(tmp_path, videos, masks, taught, held_out):
    parts = hold_out(labelled(tmp_path, videos, masks))
    assert [[list(each.truth) for each in part] for part in parts] == [taught, held_out]


def test_three_masks_are_too_few_to_train_on(tmp_path):
    with pytest.raises(InvalidValue, match="4 to 400 true masks, not 3"):
        hold_out(labelled(tmp_path, 1, 3))
