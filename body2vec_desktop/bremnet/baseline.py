"""torchvision's Mask R-CNN, the masker that the paper compares BRemNet with."""

import pickle
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torchvision.models.detection import MaskRCNN, MaskRCNN_ResNet50_FPN_Weights
from torchvision.models.detection.backbone_utils import resnet_fpn_backbone
from torchvision.ops import FrozenBatchNorm2d

from body2vec_desktop.bremnet.runtime import device

_COCO_WEIGHTS = MaskRCNN_ResNet50_FPN_Weights.COCO_V1
_PERSON = 1
_LEAST_CONFIDENCE = 0.5
_STALL_S = 30


class NoWeights(Exception):
    """The message says why, in a few words."""


class MaskRcnn:
    def __init__(self, file: Path | None, on_download: Callable[[float], None] = lambda _: None) -> None:
        """Downloads only when it is given no file. Raises `NoWeights`."""
        try:
            # A .pth file is a pickle, which could run code if it were not read for its tensors alone.
            weights = torch.load(file, "cpu", weights_only=True) if file else _download(on_download)
        except (OSError, HTTPException) as error:
            raise NoWeights(getattr(error, "strerror", None) or getattr(error, "reason", None) or error) from error
        except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, ValueError) as error:
            raise NoWeights("damaged, or not a PyTorch state dict") from error
        try:
            self._network = _network_with(weights).eval().to(device())
        except (RuntimeError, LookupError, TypeError) as error:
            raise NoWeights("not those of maskrcnn_resnet50_fpn") from error

    @torch.inference_mode()
    def mask(self, rgb: np.ndarray, size: tuple[int, int]) -> np.ndarray:
        """The largest person that it is confident of, at that width and height."""
        (found,) = self._network([torch.tensor(rgb, device=device()).permute(2, 0, 1) / 255])
        people = found["masks"][found["labels"] == _PERSON, 0]
        if not len(people):
            return np.zeros(size[::-1], bool)
        largest = people[(people > 0.5).sum(dim=(1, 2)).argmax()]
        return cv2.resize(largest.cpu().numpy(), size) > 0.5


def _network_with(weights: Any) -> MaskRCNN:
    """As `maskrcnn_resnet50_fpn` builds it for COCO; that function would download a backbone, or change its layers."""
    class_count = len(weights["roi_heads.box_predictor.cls_score.weight"])
    backbone = resnet_fpn_backbone(
        backbone_name="resnet50", weights=None, norm_layer=lambda channels: FrozenBatchNorm2d(channels, eps=0.0)
    )
    network = MaskRCNN(backbone, class_count, box_score_thresh=_LEAST_CONFIDENCE)
    network.load_state_dict(weights)
    return network


def _download(on_progress: Callable[[float], None]) -> Any:
    """torch.hub takes neither a time limit nor a callback, so its unfinished file is watched."""
    socket.setdefaulttimeout(_STALL_S)
    folder = Path(torch.hub.get_dir()) / "checkpoints"
    with ThreadPoolExecutor() as pool:
        fetching = pool.submit(_COCO_WEIGHTS.get_state_dict, progress=False, check_hash=True, weights_only=True)
        while wait([fetching], timeout=0.5).not_done:
            for partial in folder.glob("maskrcnn*.partial"):
                with suppress(FileNotFoundError):
                    on_progress(min(1, partial.stat().st_size / 2**20 / _COCO_WEIGHTS.meta["_file_size"]))
        return fetching.result()
