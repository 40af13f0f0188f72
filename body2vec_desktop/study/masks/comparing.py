"""Two maskers set against each other along a video: the paper's Tables 2 and 3."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.translation import tr
from body2vec_desktop.pipeline.mask_maker import Masker, OnProgress
from body2vec_desktop.study.masks.footage import Footage, Input, open_inputs, spread_evenly
from body2vec_desktop.study.masks.masking import Masking, Masks
from body2vec_desktop.study.masks.pictures import error_picture
from body2vec_desktop.study.masks.scoring import ScoredFrame, Scores, score_frame

USUAL_FRAME_COUNT = 100
_UNLIKE_JACCARD = 0.8


@dataclass(frozen=True)
class FramePair:
    frame: int
    jaccard: float
    """Between the two masks, over the whole frame."""
    false_negatives: int
    """Pixels of the first masker's person that the second lacks."""


@dataclass(frozen=True)
class VideoComparison:
    footage: Footage
    frames: tuple[FramePair, ...]
    """But for those in which neither masker found anybody."""
    picture: bytes
    """A PNG of the two masks on the worst frame."""
    against_truth: ScoredFrame | None
    """Of the frames with a true mask, the one where they differ most. It need not be the worst of all."""

    @property
    def worst(self) -> FramePair:
        return min(self.frames, key=lambda each: each.jaccard)

    @property
    def share_unlike(self) -> float:
        """Of frames whose Jaccard is under 0.8."""
        return sum(each.jaccard < _UNLIKE_JACCARD for each in self.frames) / len(self.frames)

    @property
    def most_false_negatives(self) -> int:
        return max(each.false_negatives for each in self.frames)


@dataclass(frozen=True)
class Comparison:
    videos: tuple[VideoComparison, ...]
    """In the order given. Empty where a masker has no weights: see `against_truth.unavailable`."""
    against_truth: Scores
    """Table 3: one frame from each video that has true masks."""


def compare_maskers(
    inputs: Sequence[Input],
    first: Masker,
    second: Masker,
    frame_count: int | None = USUAL_FRAME_COUNT,
    on_progress: OnProgress = lambda _: None,
    cancel: threading.Event | None = None,
) -> Comparison:
    """On that many frames of each input (None for all), and on all that have a true mask. Truth may be left out.

    Blocks. Raises `InvalidValue`, `Refusal`, `WorkerCrashed` or `Cancelled`.
    """
    opened, unused = open_inputs(inputs, needs_truth=False)
    work = [(each, sorted({*spread_evenly(each.frames, frame_count), *each.truth})) for each in opened]
    with Masking((first, second), work, on_progress, cancel) as masking:
        videos = tuple(
            _compare(place + 1, footage, masking.masks(place), first, second)
            for place, footage in enumerate(opened)
            if not masking.unavailable
        )
        scored = tuple(each.against_truth for each in videos if each.against_truth)
        return Comparison(videos, Scores((first, second), scored, masking.unavailable, unused))


def _compare(
    number: int, footage: Footage, made: Iterable[tuple[int, Masks]], first: Masker, second: Masker
) -> VideoComparison:
    pairs: list[FramePair] = []
    worst: tuple[FramePair, Masks] | None = None
    worst_with_truth: tuple[FramePair, Masks] | None = None
    for frame, masks in made:
        one, other = masks[first], masks[second]
        if not (either := int(np.count_nonzero(one | other))):
            continue
        pair = FramePair(frame, int(np.count_nonzero(one & other)) / either, int(np.count_nonzero(one & ~other)))
        pairs.append(pair)
        if not worst or pair.jaccard < worst[0].jaccard:
            worst = pair, masks
        if frame in footage.truth and (not worst_with_truth or pair.jaccard < worst_with_truth[0].jaccard):
            worst_with_truth = pair, {first: one, second: other}
    if not worst:
        raise Refusal(Cause.NO_PERSON)
    pair, masks = worst
    caption = tr("Frame {number}", number=pair.frame) + f"\nJaccard {pair.jaccard:.3f}"
    legend = tr("Both"), tr("Only {masker}", masker=second.title), tr("Only {masker}", masker=first.title)
    picture = error_picture(masks[first], [(caption, masks[second])], legend)
    scored = score_frame(number, footage, worst_with_truth[0].frame, worst_with_truth[1]) if worst_with_truth else None
    return VideoComparison(footage, tuple(pairs), picture, scored)
