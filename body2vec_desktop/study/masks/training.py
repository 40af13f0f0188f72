"""Fine-tunes BRemNet's pixel classifier on true masks, and scores it on frames that it never saw."""

import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from body2vec_desktop.bremnet.trained_weights import (
    SUFFIX,
    TrainedWeights,
    digest,
    read_trained_weights,
    save_trained_weights,
)
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.pipeline.mask_maker import Kind, Masker, MaskProgress, OnProgress, PackedMask, Step, answer_of
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.study.masks.footage import Footage, Input, open_inputs, spread_evenly
from body2vec_desktop.study.masks.metrics import Metric
from body2vec_desktop.study.masks.scoring import Scores, score_footage

USUAL_STEPS = 600
LEAST_STEPS = 20
_HELD_OUT_ONE_IN = 4
_MOST_FRAMES = 400
"""Each is kept in memory, as 3 to 6 MB of features."""
_TRAINING_SHARE = 0.75


@dataclass(frozen=True)
class Training:
    file: Path
    weights: TrainedWeights
    held_out: Scores
    """Its maskers are the stock weights, then the trained ones."""
    whole_inputs_held_out: bool
    """Otherwise the held-out frames come from inputs that were also trained on, which flatters the score."""
    losses: tuple[float, ...]
    """The binary cross-entropy at each step."""


def train_classifier(
    inputs: Sequence[Input],
    file: Path,
    steps: int = USUAL_STEPS,
    on_progress: OnProgress = lambda _: None,
    cancel: threading.Event | None = None,
) -> Training:
    """Saves the weights as `file`, and does not put them to use: `choose_weights` does that.

    Blocks. Raises `InvalidValue`, `Refusal`, `WorkerCrashed` or `Cancelled`.
    """
    if file.suffix != SUFFIX or file.is_dir():
        raise InvalidValue(tr("Save the weights in a file whose name ends in {suffix}.", suffix=SUFFIX))
    if file.exists():
        read_trained_weights(file)  # Replaces earlier training, and nothing else.
    if steps < LEAST_STEPS:
        raise InvalidValue(tr("Train for at least {count} steps.", count=LEAST_STEPS))
    opened, unused = open_inputs(inputs)
    taught, held_out = hold_out(opened)
    lessons = [(each.source, {frame: PackedMask.of(each.true_mask(frame)) for frame in each.truth}) for each in taught]

    def while_training(progress: MaskProgress) -> None:
        is_download = progress.step is Step.DOWNLOADING
        on_progress(progress if is_download else replace(progress, fraction=_TRAINING_SHARE * progress.fraction))

    def while_scoring(progress: MaskProgress) -> None:
        on_progress(MaskProgress(Step.SCORING, _TRAINING_SHARE + (1 - _TRAINING_SHARE) * progress.fraction))

    with Worker("body2vec_desktop.pipeline.mask_training_worker:serve", lessons, steps) as worker:
        tensors, losses = answer_of(worker, while_training, cancel)
    about = TrainedWeights(date.today(), _count(taught), _count(held_out), 0.0, 0.0, digest(tensors))
    stock, trained = Masker(Kind.STOCK), Masker(Kind.BREMNET, file)
    # Scored from a file, just as a scan would load it; `file` itself is not touched until all has gone well.
    with tempfile.TemporaryDirectory(prefix="body2vec-") as scratch:
        draft = Masker(Kind.BREMNET, Path(scratch, file.name))
        save_trained_weights(Path(scratch, file.name), tensors, about)
        scored, _ = score_footage(held_out, (stock, draft), while_scoring, cancel)
    frames = tuple(replace(each, counts={stock: each.counts[stock], trained: each.counts[draft]}) for each in scored)
    scores = Scores((stock, trained), frames, {}, unused)
    before, after = (scores.spread(masker, Metric.JACCARD).mean for masker in scores.maskers)
    about = replace(about, stock_jaccard=before, trained_jaccard=after)
    save_trained_weights(file, tensors, about)
    return Training(file, about, scores, len(opened) >= _HELD_OUT_ONE_IN, tuple(losses))


def hold_out(opened: Sequence[Footage]) -> tuple[list[Footage], list[Footage]]:
    """Every input with the true masks to train on, and again with those to score on.

    Frames of one video are alike, so whole inputs are held out where there are enough of them.
    """
    count = _count(opened)
    if not _HELD_OUT_ONE_IN <= count <= _MOST_FRAMES:
        limits = {"least": _HELD_OUT_ONE_IN, "most": _MOST_FRAMES}
        raise InvalidValue(tr("Training takes {least} to {most} true masks, not {count}.", count=count, **limits))
    if len({each.source.resolve() for each in opened}) < len(opened):
        raise InvalidValue(tr("An input is given twice, so no frame of it could be held out."))
    every = [(place, frame) for place, footage in enumerate(opened) for frame in footage.truth]
    if len(opened) >= _HELD_OUT_ONE_IN:
        places = spread_evenly(range(len(opened)), len(opened) // _HELD_OUT_ONE_IN)
        held = {(place, frame) for place, frame in every if place in places}
    else:
        held = {every[at] for at in spread_evenly(range(count), count // _HELD_OUT_ONE_IN)}

    def keeping(wanted: set[tuple[int, int]]) -> list[Footage]:
        return [
            replace(footage, truth={frame: mask for frame, mask in footage.truth.items() if (place, frame) in wanted})
            for place, footage in enumerate(opened)
        ]

    return keeping(set(every) - held), keeping(held)


def _count(opened: Sequence[Footage]) -> int:
    return sum(len(each.truth) for each in opened)
