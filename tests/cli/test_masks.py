import csv
import json
import sys

import numpy as np
import pytest
from PIL import Image
from safetensors.numpy import save_file

from body2vec_desktop.bremnet.trained_weights import read_trained_weights
from body2vec_desktop.cli.main import main
from body2vec_desktop.pipeline.worker import Worker
from tests.study.masks.shapes import PERSON, block, write_masks, write_video
from tests.study.masks.test_via import ARMS, TRUNK, export, region
from tests.video.clips import write_clip
from tests.video.sample import sample_pictures


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))

    def run(line):
        return main(line.split()), *capfd.readouterr()

    return run


def rows_of(file):
    with file.open(encoding="utf-8-sig") as text:
        return list(csv.DictReader(text))


def test_frames_are_saved_drawn_on_and_scored(run, tmp_path):
    write_video(tmp_path)
    assert run("masks frames take.mp4 --count 2 --out frames")[0] == 0
    names = sorted(file.name for file in (tmp_path / "frames").iterdir())
    assert names == ["take-00002.png", "take-00007.png"]
    assert np.array(Image.open(tmp_path / "frames" / names[1]))[:40].mean() == pytest.approx(20 + 5 * 7, abs=2)
    drawn = export([region(TRUNK), region(ARMS)], names[0]) | export([region(TRUNK), region(ARMS)], names[1])
    (tmp_path / "frames/via.json").write_text(json.dumps(drawn))
    write_masks(tmp_path / "theirs", {2: PERSON, 7: block(40, 10, 60, 60)})

    code, printed, _ = run("masks score take.mp4 --truth frames/via.json --masker saved=theirs --out out")
    assert code == 0
    jaccard = next(line for line in printed.splitlines() if line.startswith("Jaccard"))
    assert jaccard.split()[-4:] == ["0.8571", "0.2020", "0.7143", "1.0000"]
    rows = rows_of(tmp_path / "out/scores.csv")
    assert [(row["frame"], row["false_negatives"]) for row in rows] == [("2", "0"), ("7", "400")]
    assert all((tmp_path / "out" / row["picture"]).is_file() for row in rows)
    assert not any("take" in file.read_text("latin-1") + file.name for file in (tmp_path / "out").glob("*.csv"))


def test_a_comparison_saves_its_worst_frame_to_draw_on(run, tmp_path):
    write_video(tmp_path, frames=3)
    write_masks(tmp_path / "a", dict.fromkeys(range(3), PERSON))
    write_masks(tmp_path / "b", {0: PERSON, 1: block(40, 10, 60, 60), 2: PERSON})
    assert run("masks compare take.mp4 --masker saved=a --against saved=b --count all --out out")[0] == 0
    (row,) = rows_of(tmp_path / "out/videos.csv")
    assert list(row.values()) == ["1", "3", "0.714286", "1", "0.333333", "400", ""]
    assert [file.name for file in (tmp_path / "out/to-draw").iterdir()] == ["take-00001.png"]


def test_saving_frames_never_replaces_a_true_mask(run, tmp_path):
    write_video(tmp_path)
    mask = write_masks(tmp_path / "take.masks", {"take-00005.png": PERSON}) / "take-00005.png"
    before = mask.read_bytes()
    assert run("masks frames take.mp4 --count 1 --out take.masks")[0] == 2
    assert mask.read_bytes() == before


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score take.mp4 --masker yolo", "yolo is not a masker"),
        ("score take.mp4 --masker mask-rcnn=", "is not a masker"),
        ("score take.mp4 --truth a --truth b", "once for all inputs"),
        ("score take.mp4 --masker bremnet=take.mp4", "take.mp4 is not a file of weights"),
        ("train take.mp4 --out weights.pth", "ends in .safetensors"),
        ("train take.mp4 --out other.safetensors", "other.safetensors is not a file of weights"),
        ("train take.mp4 --out new.safetensors --steps 0", "at least 20 steps"),
        ("weights other.safetensors", "other.safetensors is not a file of weights"),
        ("weights gone.safetensors", "no file has that name"),
    ],
)
def test_a_wrong_call_names_its_cause(run, tmp_path, line, message):
    write_masks(write_video(tmp_path).with_suffix(".masks"), dict.fromkeys(range(4), PERSON))
    save_file({"weight": np.ones(3)}, tmp_path / "other.safetensors")
    code, _, said = run(f"masks {line}")
    assert code == 2
    assert message in said.splitlines()[-1]
    assert "stock weights" in run("masks weights")[1]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere it could change the weights that this user has chosen")
def test_training_learns_its_labels_and_the_weights_can_be_chosen_and_dropped(run, tmp_path):
    """The labels are a box over the upper body, which the stock weights would never draw."""
    pictures = sample_pictures(4, step=1, longest_side_px=480)
    write_clip(tmp_path / "take.mp4", pictures)
    truth = np.zeros(pictures[0].shape[:2], bool)
    truth[50:250, 50:220] = True
    write_masks(tmp_path / "take.masks", dict.fromkeys(range(4), truth))

    code, printed, _ = run("masks train take.mp4 --out box.safetensors --steps 40 --report report")
    assert code == 0
    _, about = read_trained_weights(tmp_path / "box.safetensors")
    assert (about.training_frames, about.held_out_frames) == (3, 1)
    assert about.trained_jaccard > about.stock_jaccard + 0.2
    assert {row["frame"] for row in rows_of(tmp_path / "report/scores.csv")} == {"2"}
    assert "flatters" in printed
    assert "stock weights, with" in run("masks weights")[1]

    assert about.sha256[:8] in run("masks weights box.safetensors")[1]
    (tmp_path / "box.safetensors").unlink()
    assert run("mask take.mp4 --frames 2 --out masks")[0] == 0
    inside = np.array(Image.open(tmp_path / "masks/00002.png"))[truth] > 0
    assert inside.mean() == pytest.approx(about.trained_jaccard, abs=0.001)
    with Worker("body2vec_desktop.pipeline.outline_worker:serve") as measuring:
        measuring.send((2, pictures[2], [], None))
        outline = measuring.receive()
    assert outline.trained_weights == about.code
    assert outline.mask()[truth].mean() > about.stock_jaccard + 0.2
    assert "stock weights, with" in run("masks weights --stock")[1]
