"""Nothing here reaches torchvision's host: its download is always replaced."""

import multiprocessing
import threading
from urllib.error import URLError

import numpy as np
import pytest
import torch
from torchvision.models import _api
from torchvision.models.detection import MaskRCNN, maskrcnn_resnet50_fpn
from torchvision.models.detection.backbone_utils import resnet_fpn_backbone

from body2vec_desktop.bremnet.baseline import MaskRcnn, NoWeights
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.pipeline import mask_maker, mask_maker_worker
from body2vec_desktop.pipeline.mask_maker import Kind, Masker
from body2vec_desktop.study.masks.comparing import compare_maskers
from body2vec_desktop.study.masks.footage import Input
from body2vec_desktop.study.masks.scoring import score_masks
from body2vec_desktop.study.masks.tables import comparison_tables, score_table
from tests.study.masks.shapes import PERSON, write_masks, write_video


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """The addresses that torchvision was about to fetch."""
    addresses = []

    def unreachable(url, **_):
        addresses.append(url)
        raise URLError("no route")

    monkeypatch.setattr(_api, "load_state_dict_from_url", unreachable)
    monkeypatch.setattr("socket.setdefaulttimeout", lambda _: None)
    return addresses


@pytest.fixture
def video(tmp_path, monkeypatch):
    """The worker runs as a thread, where the replaced download holds."""

    class InThisProcess:
        def __init__(self, _target, maskers):
            self._near, far = multiprocessing.Pipe()
            self.send, self.receive = self._near.send, lambda _: self._near.recv()
            self._thread = threading.Thread(
                target=pytest.raises, args=(EOFError, mask_maker_worker.serve, far, maskers)
            )
            self._thread.start()

        def stop(self):
            self._near.close()
            self._thread.join()

    monkeypatch.setattr(mask_maker, "Worker", InThisProcess)
    write_masks(tmp_path / "take.masks", {0: PERSON})
    return write_video(tmp_path, frames=1)


@pytest.fixture(scope="module")
def weights():
    """A network that ignores the picture, and calls all of every box that it is offered a person."""
    with torch.device("meta"):
        shapes = MaskRCNN(resnet_fpn_backbone(backbone_name="resnet50", weights=None), 91).state_dict()
    weights = {name: torch.full((), float("running_var" in name)).expand(each.shape) for name, each in shapes.items()}
    for name in ("roi_heads.box_predictor.cls_score.bias", "roi_heads.mask_predictor.mask_fcn_logits.bias"):
        weights[name] = 20.0 * (torch.arange(91) == 1)
    return weights


def test_weights_from_torchvision_build_torchvisions_own_network(monkeypatch, weights):
    monkeypatch.setattr(_api, "load_state_dict_from_url", lambda *_, **__: weights)
    ours = MaskRcnn(None)._network
    assert str(ours) == str(maskrcnn_resnet50_fpn(weights="COCO_V1"))
    assert ours.roi_heads.box_predictor.cls_score.bias[1] == 20


def test_weights_from_a_file_are_scored_and_nothing_is_fetched(tmp_path, video, weights, asked):
    torch.save(weights, tmp_path / "coco.pth")
    baseline = Masker(Kind.MASK_RCNN, tmp_path / "coco.pth")
    (frame,) = score_masks([Input(video)], [baseline]).frames
    counts = frame.counts[baseline]
    assert counts.true_positives + counts.false_positives + counts.outside > 0
    assert asked == []


def test_the_largest_person_is_taken_and_no_other_thing():
    def finding(labels):
        masks = torch.zeros(3, 1, 4, 6)
        masks[0], masks[1, :, :1], masks[2, :, 2:] = 0.9, 0.9, 0.9
        baseline = MaskRcnn.__new__(MaskRcnn)
        baseline._network = lambda _: [{"labels": torch.tensor(labels), "masks": masks}]
        return baseline.mask(np.zeros((4, 6, 3), np.uint8), (12, 8))

    assert finding([18, 1, 1]).sum(axis=1).tolist() == [0, 0, 0, 0, 12, 12, 12, 12]
    assert not finding([18, 62, 62]).any()


def test_with_no_weights_the_column_says_so(video, asked):
    saved, baseline = Masker(Kind.SAVED, video.with_suffix(".masks")), Masker(Kind.MASK_RCNN)
    table = score_table(score_masks([Input(video)], [saved, baseline]))
    assert [row[1:3] for row in table.rows[2:4]] == [
        ("Saved masks (take.masks)", "1.0000"),
        ("Mask R-CNN", "No weights"),
    ]
    assert "could not be downloaded (no route)" in table.notes[0]
    assert [address.rpartition("/")[2] in table.notes[0] for address in asked] == [True]
    (table,) = comparison_tables(compare_maskers([Input(video)], saved, baseline))
    assert "No weights" in table.rows[0]


class RunsCode:
    def __init__(self, file):
        self.file = file

    def __reduce__(self):
        return self.file.touch, ()


def test_a_wrong_file_is_named_and_never_run(tmp_path, video, asked):
    torch.save({"fc.weight": torch.ones(2)}, tmp_path / "resnet.pth")
    torch.save(torch.ones(2), tmp_path / "tensor.pth")
    torch.save(RunsCode(tmp_path / "ran"), tmp_path / "code.pth")
    (tmp_path / "empty.pth").touch()
    for name in ("tensor.pth", "code.pth", "empty.pth", "take.mp4", "gone.pth"):
        with pytest.raises(NoWeights):
            MaskRcnn(tmp_path / name)
    with pytest.raises(InvalidValue, match=r"resnet\.pth holds no Mask R-CNN weights"):
        score_masks([Input(video)], [Masker(Kind.MASK_RCNN, tmp_path / "resnet.pth")])
    assert (asked, (tmp_path / "ran").exists()) == ([], False)
