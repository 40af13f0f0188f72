"""The files are laid out as via.js 1.0.6 and 2.0.11 write them."""

import json
import math

import numpy as np
import pytest
from skimage.measure import points_in_poly

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.study.masks.via import read_via
from tests.study.masks.shapes import PERSON, block

SIZE = (128, 96)
TRUNK = {"name": "rect", "x": 40, "y": 10, "width": 20, "height": 50}
ARMS = {"name": "polygon", "all_points_x": [20, 80, 80, 20], "all_points_y": [20, 20, 30, 30]}
NAVEL = {"name": "point", "cx": 5, "cy": 5}


def region(shape, **labels):
    return {"shape_attributes": shape, "region_attributes": labels}


def export(regions, name="00003.png"):
    return {f"{name}815": {"filename": name, "size": 815, "regions": regions, "file_attributes": {}}}


def csv_export(heading):
    def quoted(value):
        return '"{}"'.format(json.dumps(value, separators=(",", ":")).replace('"', '""'))

    rows = [f'00003.png,815,"{{}}",3,{at},{quoted(shape)},"{{}}"' for at, shape in enumerate((TRUNK, ARMS, NAVEL))]
    columns = "file_size,file_attributes,region_count,region_id,region_shape_attributes,region_attributes"
    return "\n".join([f"{heading},{columns}", *rows, '00004.png,77,"{}",0,0,"{}","{}"'])


REGIONS = [region(TRUNK, name="person"), region(ARMS), region(NAVEL)]
COCO = {
    "images": [{"id": 1, "width": 128, "height": 96, "file_name": "00003.png"}],
    "annotations": [
        {"segmentation": [points], "image_id": 1, "category_id": 1}
        for points in ([40, 10, 60, 10, 60, 60, 40, 60], [20, 20, 80, 20, 80, 30, 20, 30])
    ],
    "categories": [{"supercategory": "type", "id": 1, "name": "Person"}],
}
FILES = {
    "version 1.json": json.dumps(export({str(at): each for at, each in enumerate(REGIONS)})),
    "version 2.json": json.dumps(export(REGIONS)),
    "project.json": json.dumps({"_via_settings": {}, "_via_img_metadata": export(REGIONS, "C:\\frames\\00003.png")}),
    "coco.json": json.dumps(COCO),
    "version 1.csv": csv_export("#filename"),
    "version 2.csv": csv_export("filename"),
}


def drawn(tmp_path, *regions):
    (tmp_path / "via.json").write_text(json.dumps(export(regions)))
    return read_via(tmp_path / "via.json")[0].mask(SIZE)


@pytest.mark.parametrize("name", FILES)
def test_every_layout_gives_the_same_pixels(tmp_path, name):
    (tmp_path / name).write_text(FILES[name])
    first, *undrawn = read_via(tmp_path / name)
    assert first.name == "00003.png"
    assert np.array_equal(first.mask(SIZE), PERSON)
    assert [each.regions for each in undrawn] == [()] * name.endswith(".csv")


@pytest.mark.parametrize("kind", ["polygon", "polyline"])
def test_a_polygon_holds_the_pixels_whose_centres_are_in_it(tmp_path, kind):
    corners = np.array([(-6.2, 3.3), (70.1, 40.7), (126.4, -5), (100.3, 99.1), (60.2, 55.9), (11.7, 90.2)])
    shape = {"name": kind, "all_points_x": corners[:, 0].tolist(), "all_points_y": corners[:, 1].tolist()}
    centres = np.indices((96, 128)).reshape(2, -1).T[:, ::-1] + 0.5
    assert np.array_equal(drawn(tmp_path, region(shape)).ravel(), points_in_poly(centres, corners))


def test_a_circle_and_a_turned_ellipse(tmp_path):
    y, x = np.indices((96, 128)) + 0.5
    circle = drawn(tmp_path, region({"name": "circle", "cx": 60, "cy": 50, "r": 30}))
    assert np.array_equal(circle, np.hypot(x - 60, y - 50) < 30)
    shape = {"name": "ellipse", "cx": 60, "cy": 50, "rx": 40, "ry": 10}
    assert drawn(tmp_path, region(shape))[50, 98]
    turned = drawn(tmp_path, region(shape | {"theta": math.pi / 4}))  # Clockwise on the screen, as a canvas turns.
    assert turned.sum() == pytest.approx(math.pi * 400, rel=0.02)
    assert (turned[75, 85], turned[25, 85]) == (True, False)


@pytest.mark.parametrize("label", ["Hole", "background", {"hole": True}])
def test_a_region_labelled_hole_is_cut_out(tmp_path, label):
    mask = drawn(tmp_path, region(ARMS, type=label), region(TRUNK, type={"hole": False}))
    assert np.array_equal(mask, block(40, 10, 60, 20) | block(40, 30, 60, 60))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cut.json", FILES["project.json"][:80], "truncated"),
        ("version 3.json", '{"project": {"pid": "x"}, "file": {}, "metadata": {}}', "'regions' is missing"),
        ("tape.csv", "subject,hip_cm\nP-001,98", "'region_shape_attributes' is missing"),
        ("star.json", json.dumps(export([region({"name": "star"})])), "'star'"),
        ("uneven.json", json.dumps(export([region(ARMS | {"all_points_y": [1, 2]})])), "damaged"),
        ("null.json", json.dumps(export([region(ARMS | {"all_points_y": [1, 2, None, 4]})])), "x, y is missing"),
        ("list.json", "[1, 2]", "damaged"),
    ],
)
def test_a_broken_file_is_named_with_its_fault(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(InvalidValue, match=f"{name} is not a project or export of VGG.*{cause}"):
        read_via(tmp_path / name)
