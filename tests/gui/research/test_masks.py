import csv
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from PIL import Image

from body2vec_desktop.bremnet import trained_weights
from body2vec_desktop.bremnet.trained_weights import TrainedWeights, digest, save_trained_weights, weights_in_use
from body2vec_desktop.gui.research import training
from body2vec_desktop.gui.research.mask_results import Gallery
from body2vec_desktop.pipeline.mask_maker import Kind, Masker
from body2vec_desktop.study.masks.scoring import score_masks
from body2vec_desktop.study.masks.training import Training

SAVED = "PNG masks from another program"
TENSORS = {"weight": np.ones(3, np.float32)}
WEIGHTS = TrainedWeights(date(2026, 1, 5), 6, 2, 0.95, 0.97, digest(TENSORS))


@pytest.fixture(autouse=True)
def settings_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(trained_weights.platformdirs, "user_config_path", lambda _: tmp_path / "settings")


@pytest.fixture
def photos(tmp_path):
    """Two photos of a person 100 px tall, of whom the masks in `short` keep 90 and 50 px."""
    for folder, kept in {"photos": (0, 0), "photos.masks": (100, 100), "short": (90, 50)}.items():
        (tmp_path / folder).mkdir()
        for name, rows in zip("ab", kept, strict=True):
            mask = np.zeros((160, 120), np.uint8)
            mask[30 : 30 + rows, 40:80] = 255
            Image.fromarray(mask).save(tmp_path / folder / f"{name}.png")
    return tmp_path / "photos"


def test_frames_are_saved_to_draw_on(researcher, user, clip, tmp_path):
    user.choose("Save frames to draw masks on…")
    researcher.run("Save the frames", {"Frames from each": 3, "Folder for the frames": tmp_path / "frames"})
    assert researcher.reads("Add a video to the list first")
    researcher.save("Add videos…", clip)
    researcher.run("Save the frames")
    assert sorted(each.stem for each in (tmp_path / "frames").iterdir()) == ["walk-00005", "walk-00015", "walk-00025"]


def test_masks_are_judged_with_the_worst_picture_first(researcher, user, photos, tmp_path):
    user.choose("Judge masks…")
    researcher.save("Add a folder…", photos)
    user.pick("Masker", SAVED, researcher.window)
    researcher.run("Judge", {"The masks' folder": tmp_path / "short"})
    assert researcher.reads("0.7000")
    researcher.click("Pictures")
    view = researcher.window.findChild(Gallery).view
    worst = view.image
    researcher.click("Next picture")
    assert view.image != worst
    user.pick("Picture", "Input 1, frame b · Jaccard 0.500", researcher.window)
    assert view.image == worst
    researcher.save("Save the result…", tmp_path)
    (saved,) = tmp_path.glob("masks-*/scores.csv")
    assert [float(row["jaccard"]) for row in csv.DictReader(saved.read_text("utf-8-sig").splitlines())] == [0.9, 0.5]


def test_two_maskers_are_compared(researcher, user, photos, tmp_path):
    user.choose("Compare two maskers…")
    researcher.save("Add a folder…", photos)
    user.pick("Against", SAVED, researcher.window)
    researcher.fill({"The masks' folder": tmp_path / "short"})
    user.pick("Masker", SAVED, researcher.window)
    researcher.run("Compare", {"The masks' folder": tmp_path / "photos.masks"})
    for least_jaccard_share_and_missed in ("0.5000", "50.00%", "2000"):
        assert researcher.reads(least_jaccard_share_and_missed)
    researcher.save("Save the result…", tmp_path)
    assert list(tmp_path.glob("maskers-*/videos.csv"))


def test_trained_weights_measure_only_once_they_are_chosen(researcher, user, photos, tmp_path, monkeypatch):
    def train(inputs, file, steps, on_progress, cancel):
        save_trained_weights(file, TENSORS, weights := replace(WEIGHTS, training_frames=steps))
        return Training(file, weights, score_masks(inputs, [Masker(Kind.SAVED, tmp_path / "short")]), False, ())

    monkeypatch.setattr(training, "train_classifier", train)
    user.choose("Train BRemNet…")
    researcher.save("Add a folder…", photos)
    researcher.fill({"Steps of training": 40})
    researcher.save("Train…", tmp_path / "mine.safetensors")
    researcher.finish()
    assert researcher.reads("Held-out frames")
    researcher.save("Use these weights…", "Keep the present ones")
    assert weights_in_use() is None
    researcher.save("Use these weights…", "Use them")
    assert weights_in_use().training_frames == 40


def test_weights_are_chosen_and_given_up(researcher, user, tmp_path):
    (file := tmp_path / "mine.safetensors").write_text("something else")
    user.choose("Choose BRemNet's weights…")
    researcher.run("Use these weights…", {"Trained weights": file})
    assert researcher.reads("The weights were not changed")
    assert researcher.reads("The stock weights")
    save_trained_weights(file, TENSORS, WEIGHTS)
    researcher.save("Use these weights…", "Use them")
    assert weights_in_use() == WEIGHTS
    assert researcher.reads("Held-out Jaccard 0.9700")
    researcher.run("Go back to the stock weights")
    assert weights_in_use() is None
