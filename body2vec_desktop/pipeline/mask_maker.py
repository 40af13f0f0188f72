"""Several maskers run on the same frames, in one worker."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

import numpy as np

from body2vec_desktop.bremnet.trained_weights import read_trained_weights
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import QT_TR_NOOP, tr
from body2vec_desktop.pipeline.worker import Worker

_TARGET = "body2vec_desktop.pipeline.mask_maker_worker:serve"


class Kind(StrEnum):
    BREMNET = "bremnet"
    """The masks that measure: with the weights in use, or those in the masker's file."""
    STOCK = "stock"
    """The same with the weights that body2vec came with, whichever are in use."""
    LIGHT = "light"
    """The quick classifier that fills in a whole video."""
    MASK_RCNN = "mask-rcnn"
    """The paper's baseline. With no file, its weights are downloaded once from torchvision's host."""
    SAVED = "saved"
    """A folder of PNGs from any other program."""


@dataclass(frozen=True)
class Masker:
    kind: Kind
    path: Path | None = None

    @property
    def title(self) -> str:
        title = {
            Kind.BREMNET: "BRemNet",
            Kind.STOCK: tr("BRemNet, stock"),
            Kind.LIGHT: tr("BRemNet, light"),
            Kind.MASK_RCNN: "Mask R-CNN",
            Kind.SAVED: tr("Saved masks"),
        }[self.kind]
        return f"{title} ({self.path.name})" if self.path and self.kind is not Kind.MASK_RCNN else title


class Step(StrEnum):
    DOWNLOADING = QT_TR_NOOP("Downloading what is needed the first time")
    READING = QT_TR_NOOP("Reading the video")
    OUTLINING = QT_TR_NOOP("Outlining the patient")
    TRAINING = QT_TR_NOOP("Training")
    SCORING = QT_TR_NOOP("Scoring the held-out frames")


@dataclass(frozen=True)
class MaskProgress:
    step: Step
    fraction: float
    """Of the whole job. A download has a 0 to 1 of its own, before the job's begins."""


OnProgress = Callable[[MaskProgress], None]


@dataclass(frozen=True, eq=False)
class PackedMask:
    """A bit a pixel, for the pipe."""

    bits: np.ndarray
    width: int

    @classmethod
    def of(cls, mask: np.ndarray) -> Self:
        return cls(np.packbits(mask, axis=1), mask.shape[1])

    def unpacked(self) -> np.ndarray:
        return np.unpackbits(self.bits, axis=1, count=self.width).view(bool)


def answer_of(worker: Worker, on_progress: OnProgress, cancel: threading.Event | None) -> Any:
    """Its next message that is not progress."""
    while isinstance(message := worker.receive(cancel), MaskProgress):
        on_progress(message)
    return message


class MaskMaker:
    """Loads the networks on entering. Raises `InvalidValue`, `Refusal`, `WorkerCrashed` or `Cancelled`."""

    def __init__(self, maskers: Sequence[Masker], on_progress: OnProgress, cancel: threading.Event | None) -> None:
        for masker in maskers:
            if masker.kind is Kind.BREMNET and masker.path:
                read_trained_weights(masker.path)
        self._maskers, self._on_progress, self._cancel = list(maskers), on_progress, cancel
        self.unavailable: dict[Masker, str] = {}
        """Those whose weights could not be had, each with a sentence that says so."""

    def __enter__(self) -> Self:
        self._worker = Worker(_TARGET, self._maskers)
        try:
            for masker, reason in answer_of(self._worker, self._on_progress, self._cancel).items():
                self.unavailable[masker] = _without_weights(masker, reason)
        except BaseException:
            self._worker.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._worker.stop()

    def masks(self, source: Path, frames: list[int]) -> Iterator[dict[Masker, np.ndarray]]:
        """Full-size masks for each frame in turn, empty where a masker found nobody. Take them all."""
        self._worker.send((source, frames))
        for _ in frames:
            packed = answer_of(self._worker, lambda _: None, self._cancel)
            yield {masker: mask.unpacked() for masker, mask in packed.items()}


def _without_weights(masker: Masker, reason: str) -> str:
    advice = tr("Give a copy of torchvision's {name}.", name="maskrcnn_resnet50_fpn_coco-bf2d0c1e.pth")
    if masker.path:
        problem = tr("{name} holds no Mask R-CNN weights ({reason}).", name=masker.path.name, reason=reason)
        raise InvalidValue(f"{problem} {advice}")
    return tr("The weights of Mask R-CNN could not be downloaded ({reason}).", reason=reason) + " " + advice
