"""Fine-tunes the pixel classifier, SAM's mask decoder, on true masks. The frozen encoder runs once a frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional
from torch.utils._pytree import tree_map_only

from body2vec_desktop.bremnet.outliner import NO_CLICKS, PERSON_LOGIT, Outliner
from body2vec_desktop.bremnet.runtime import device, load_pretrained
from body2vec_desktop.bremnet.segmenter import EncodedCrop
from body2vec_desktop.bremnet.trained_weights import Tensors
from body2vec_desktop.bremnet.weights import Model

_TARGET_PX = 256
_LEARNING_RATE = 1e-4
_BOX_JITTER = 0.02
"""Of the person's height: in use, the box comes from the detector or from the frame before."""


@dataclass(frozen=True)
class Example:
    """One question that the outliner put to the classifier, and the right answer."""

    inputs: dict[str, Any]
    target: torch.Tensor
    """The share of each cell that is person, from 0 to 255."""


class ExampleMaker(Outliner):
    """Listens in while it outlines, so that training sees just the crops and prompts that measuring does."""

    def __init__(self) -> None:
        super().__init__()
        self._random = np.random.default_rng(0)
        self._heard: list[dict[str, Any]] = []
        self.segmenter.decoder.register_forward_pre_hook(
            lambda _module, _arguments, inputs: self._heard.append(inputs), with_kwargs=True
        )

    def examples(self, rgb: np.ndarray, truth: np.ndarray) -> list[Example]:
        """`truth` may be larger than the picture."""
        shares = cv2.resize(truth * np.uint8(255), rgb.shape[1::-1], interpolation=cv2.INTER_AREA)
        left, top, width, height = cv2.boundingRect(shares)
        box = np.array([left, top, left + width, top + height]) + height * self._random.uniform(-1, 1, 4) * _BOX_JITTER
        self._outline_in(rgb, 0, box, NO_CLICKS)
        left, top, right, bottom = self._crop
        target = cv2.resize(shares[top:bottom, left:right], (_TARGET_PX, _TARGET_PX), interpolation=cv2.INTER_AREA)
        return [Example(inputs, torch.from_numpy(target)) for inputs in self._heard]

    def _whole_person(self, crop: EncodedCrop, *prompts: Any, **named: Any) -> np.ndarray:
        self._crop, self._heard = crop.box, []
        return super()._whole_person(crop, *prompts, **named)


def fine_tune(examples: list[Example], steps: int, on_progress: Callable[[float], None]) -> tuple[Tensors, list[float]]:
    """The classifier's new weights, and the binary cross-entropy at each step."""
    decoder = load_pretrained("Sam2Model", Model.SEGMENTER).mask_decoder.requires_grad_().train()
    optimiser = torch.optim.AdamW(decoder.parameters(), weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=steps, pct_start=0.1)
    random, losses = np.random.default_rng(0), []
    order = np.concatenate([random.permutation(len(examples)) for _ in range(0, steps, len(examples))])
    for example in (examples[place] for place in order[:steps]):
        inputs = tree_map_only(torch.Tensor, lambda each: each.to(torch.float32, copy=True), example.inputs)
        logits = functional.interpolate(decoder(**inputs)[0][0], _TARGET_PX, mode="bilinear")[0, 0] - PERSON_LOGIT
        loss = functional.binary_cross_entropy_with_logits(logits, example.target.to(device()) / 255)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(decoder.parameters(), 1)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        on_progress(len(losses) / steps)
    return {name: each.cpu().contiguous().numpy() for name, each in decoder.state_dict().items()}, losses
