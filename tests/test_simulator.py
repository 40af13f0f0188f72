"""The simulator is the yardstick, so it is checked against shapes and projections that are known exactly."""

import json
from dataclasses import replace
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
import trimesh

from tests.simulator import sets
from tests.simulator.body import standing_body
from tests.simulator.files import render_missing
from tests.simulator.spec import draw_take
from tests.simulator.tape import UP, Tape, volume
from tests.simulator.truth import measure, seat_level


def tape_for(mesh):
    return Tape(np.array(mesh.vertices), np.array(mesh.faces))


def test_tape_measures_a_tilted_cylinder_square_to_its_axis():
    axis = np.array([0.6, 0, 0.8])
    tape = tape_for(trimesh.creation.cylinder(0.1, segment=[-axis, axis], sections=720))
    assert tape.girth(np.zeros(3), axis) == pytest.approx(0.2 * np.pi, rel=1e-4)
    # A level cut is an ellipse with half axes 0.125 and 0.1.
    assert tape.girth(np.zeros(3)) == pytest.approx(0.70904, rel=1e-4)


def test_tape_bridges_the_gap_between_two_legs():
    legs = [trimesh.creation.cylinder(0.08, segment=[[x, 0, 0], [x, 0, 1]], sections=720) for x in (-0.1, 0.1)]
    assert tape_for(legs[0] + legs[1]).girth(0.5 * UP) == pytest.approx(0.16 * np.pi + 0.4, rel=1e-4)


def test_volume_of_a_box_away_from_the_origin():
    box = trimesh.creation.box(bounds=[[1, 2, 3], [1.2, 2.3, 3.5]])
    assert volume(np.array(box.vertices), box.faces) == pytest.approx(0.03)


def test_seat_level_is_the_middle_of_the_rearmost_band():
    # The radius peaks at 0.9 and is 5 mm less at 0.89 and at 0.93.
    tape = tape_for(trimesh.creation.revolve([[0.1, 0.7], [0.2, 0.9], [0.15, 1.2]], sections=64))
    assert seat_level(tape, 0.75, 1.1) == (pytest.approx(0.91, abs=0.001), True)
    assert not seat_level(tape, 0.75, 0.92)[1]


def test_sets_are_seeded_and_share_no_subject():
    assert sets.unseen() == sets.unseen()
    subjects = [take.subject.seed for take in sets.tuning() + sets.cases() + sets.unseen()]
    assert len(set(subjects)) == len(subjects)
    firsts = {take.name: take for take in sets.unseen()}
    for again in sets.repeats():
        assert again.subject == firsts[again.repeat_of].subject
        assert again.walk != firsts[again.repeat_of].walk


def test_every_bmi_band_meets_every_skin_tone():
    pairs = {(take.subject.seed // 2 % 6, take.subject.skin_tone) for take in sets.unseen()}
    assert len(pairs) == 36


STILL = sets.changed(
    replace(draw_take("still", 5), about="A dark figure, quite still, in a pale room."),
    subject={"skin_tone": 6, "outfit": "underwear", "bmi": 31.0, "stature_cm": 175.0, "stoop_deg": 0.0},
    stance={"sway_mm": 0, "breath_mm": 0, "arm_sink_deg": 0, "head_turn_deg": 0, "leg_deg": 5.0, "slump_deg": 0.0},
    phone={"width": 720, "height": 1280, "focal_px": 1000.0, "k1": 0.04, "readout_ms": 0, "rotation_tag": True}
    | {"seconds": 0.4, "crf": 20},
    setting={"room": "bare", "floor": "plain", "floor_gloss": 0.0, "skin_gloss": 0.0},
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("takes")
    render_missing([STILL], folder)
    return folder


def test_a_take_is_the_same_each_time(folder, tmp_path):
    render_missing([STILL], tmp_path)
    for name in ("still.json", "still.ply", "still.mp4", "still.masks/00000.png"):
        assert (tmp_path / name).read_bytes() == (folder / name).read_bytes(), name


def test_truth_describes_the_body_on_disk(folder):
    truth = json.loads((folder / "still.json").read_text())
    body = trimesh.load(folder / "still.ply", process=False)
    assert truth["bmi"] == pytest.approx(31, abs=0.2)
    assert body.bounds[:, 2] * 100 == pytest.approx([0, truth["posed_height_cm"]], abs=0.01)
    assert 0.1 < 175 - truth["posed_height_cm"] < 0.8  # feet apart
    for name in ("waist_navel", "waist_narrowest", "hip"):
        site = truth["sites"][name]
        loops = body.section(UP, site["height_cm"] / 100 * UP).discrete
        trunk = np.vstack([loop for loop in loops if np.abs(loop[:, 0]).min() < 0.1])
        hull = cv2.convexHull(np.float32(trunk[:, :2] * 100))
        assert cv2.arcLength(hull, closed=True) == pytest.approx(site["girth_cm"], abs=0.05)


def outline_errors(folder, pictures):
    """How far the legs' left and right edges lie outside those of the saved mesh, seen by the saved cameras."""
    body, cameras = trimesh.load(folder / "still.ply", process=False), np.load(folder / "still.cameras.npz")
    focal, errors = float(cameras["focal_px"]), []
    lens = np.array([[focal, 0, 360], [0, focal, 640], [0, 0, 1]]), np.array([cameras["k1"], 0, 0, 0])
    for picture, rotation, centre in zip(pictures, cameras["world_to_camera"], cameras["centre_m"], strict=True):
        local = np.array(body.vertices - centre) @ rotation.T
        seen = cv2.projectPoints(local, np.zeros(3), np.zeros(3), *lens)[0][:, 0]
        starts, ends = seen[body.edges_unique.T]
        legs = seen[np.abs(body.vertices[:, 2] - 0.4) < 0.15, 1]
        for row in range(int(legs.min()), int(legs.max())):
            crosses = (starts[:, 1] < row + 0.5) != (ends[:, 1] < row + 0.5)
            start, step = starts[crosses], (ends - starts)[crosses]
            columns = start[:, 0] + step[:, 0] * (row + 0.5 - start[:, 1]) / step[:, 1]
            sides = []
            for edge, inward in ((columns.min(), 1), (columns.max(), -1)):
                strip = picture[row, int(edge) - 3 : int(edge) + 4].astype(float)[::inward]
                filled = ((strip - strip[0]) / (strip[-1] - strip[0] + 1e-9)).sum()
                sides.append(filled - 3.5 - inward * (int(edge) + 0.5 - edge))
            errors.append(sides)
    return np.array(errors)


def test_outlines_agree_with_the_true_cameras(folder):
    masks = [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in sorted((folder / "still.masks").iterdir())]
    errors = outline_errors(folder, masks)
    assert errors.mean(axis=0) == pytest.approx([0, 0], abs=0.05)
    with av.open(str(folder / "still.mp4")) as video:
        frames = [np.rot90(frame.to_ndarray(format="gray"), frame.rotation // 90) for frame in video.decode(video=0)]
    errors = outline_errors(folder, frames)
    assert np.median(errors, axis=0) == pytest.approx([0, 0], abs=0.1)


def test_the_bundled_sample_is_the_take_that_its_truth_describes():
    root = Path(__file__).parents[1]
    truth = json.loads((root / "tests/simulator/sample_truth.json").read_text())
    typed = json.loads((root / "resources/sample/sample.json").read_text())
    [take] = sets.sample()
    assert typed == {"name": "Sample", "height_cm": 168, "sex": truth["sex"], "weight_kg": truth["weight_kg"]}
    for name, site in measure(standing_body(take.subject, take.stance), take.subject)["sites"].items():
        assert site["girth_cm"] == pytest.approx(truth["sites"][name]["girth_cm"], abs=0.05)
