"""Maskers scored against true masks: the paper's Table 1."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from body2vec_desktop.core.translation import tr
from body2vec_desktop.pipeline.mask_maker import Kind, Masker, OnProgress
from body2vec_desktop.study.masks.footage import Footage, Input, open_inputs
from body2vec_desktop.study.masks.masking import Masking, Masks
from body2vec_desktop.study.masks.metrics import Counts, Metric, Spread
from body2vec_desktop.study.masks.pictures import error_picture


@dataclass(frozen=True)
class ScoredFrame:
    input: int
    """From 1, in the order given."""
    frame: int
    counts: dict[Masker, Counts]
    picture: bytes
    """A PNG of each masker's errors, side by side."""
    photo: str = ""
    """The photo's name with no extension, where the frame is one."""


@dataclass(frozen=True)
class Scores:
    maskers: tuple[Masker, ...]
    frames: tuple[ScoredFrame, ...]
    unavailable: dict[Masker, str]
    """Maskers without weights, each with a sentence that says why. They have no counts."""
    unused: tuple[str, ...] = ()
    """The names of true masks that match no frame, or on which nothing is drawn."""

    def spread(self, masker: Masker, metric: Metric) -> Spread:
        return Spread.of(each.counts[masker].metrics()[metric] for each in self.frames if masker in each.counts)


def score_masks(
    inputs: Sequence[Input],
    maskers: Sequence[Masker] = (Masker(Kind.BREMNET),),
    on_progress: OnProgress = lambda _: None,
    cancel: threading.Event | None = None,
) -> Scores:
    """On every frame that has a true mask. Blocks. Raises `InvalidValue`, `Refusal`, `WorkerCrashed` or `Cancelled`."""
    opened, unused = open_inputs(inputs)
    frames, unavailable = score_footage(opened, maskers, on_progress, cancel)
    return Scores(tuple(maskers), frames, unavailable, unused)


def score_footage(
    opened: Sequence[Footage], maskers: Sequence[Masker], on_progress: OnProgress, cancel: threading.Event | None
) -> tuple[tuple[ScoredFrame, ...], dict[Masker, str]]:
    with Masking(maskers, [(each, list(each.truth)) for each in opened], on_progress, cancel) as masking:
        frames = tuple(
            score_frame(place + 1, footage, frame, {each: masks[each] for each in maskers if each in masks})
            for place, footage in enumerate(opened)
            for frame, masks in masking.masks(place)
            if masks
        )
        return frames, masking.unavailable


def score_frame(number: int, footage: Footage, frame: int, masks: Masks) -> ScoredFrame:
    truth = footage.true_mask(frame)
    counts = {masker: Counts.of(mask, truth) for masker, mask in masks.items()}
    panels = [
        (f"{masker.title}\nJaccard {counts[masker].metrics()[Metric.JACCARD]:.3f}", mask)
        for masker, mask in masks.items()
    ]
    picture = error_picture(truth, panels, (tr("True positive"), tr("False positive"), tr("False negative")))
    return ScoredFrame(number, frame, counts, picture, footage.name(frame) if footage.info.photos else "")
