"""The results as tables of text, for the terminal and the window alike."""

import math
from dataclasses import dataclass

from body2vec_desktop.bremnet.trained_weights import TrainedWeights
from body2vec_desktop.core.translation import QT_TR_NOOP, Words, tr
from body2vec_desktop.study.masks.comparing import Comparison
from body2vec_desktop.study.masks.metrics import Metric
from body2vec_desktop.study.masks.scoring import Scores
from body2vec_desktop.study.masks.training import Training

METRIC_NAMES = Words(
    {
        Metric.HAMMING_LOSS: QT_TR_NOOP("Hamming loss"),
        Metric.JACCARD: "Jaccard",
        Metric.F1: "F1",
        Metric.ACCURACY: QT_TR_NOOP("Accuracy"),
        Metric.FPR: QT_TR_NOOP("False positive rate"),
        Metric.FNR: QT_TR_NOOP("False negative rate"),
        Metric.FRAME_JACCARD: QT_TR_NOOP("Jaccard, whole frame"),
        Metric.OFFSET_PX: QT_TR_NOOP("Outline offset, px"),
    }
)


@dataclass(frozen=True)
class Table:
    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    notes: tuple[str, ...] = ()


def score_table(scores: Scores, title: str = "") -> Table:
    """The layout of the paper's Tables 1 and 3, with a row for each measure and masker."""
    rows = []
    for metric in Metric:
        for masker in scores.maskers:
            spread = scores.spread(masker, metric)
            cells = [_number(metric, each) for each in (spread.mean, spread.sd, spread.least, spread.most)]
            if masker in scores.unavailable:
                cells = [tr("No weights"), "", "", ""]
            rows.append((METRIC_NAMES[metric] if masker == scores.maskers[0] else "", masker.title, *cells))
    notes = list(scores.unavailable.values())
    if scores.unused:
        values = {"count": len(scores.unused), "name": scores.unused[0]}
        notes.append(tr("Left out, as undrawn or of no frame given: {count}, starting with {name}.", **values))
    headings = tr("Measure"), tr("Masker"), tr("Mean"), tr("SD"), tr("Least"), tr("Most")
    title = (title or tr("Masks against the truth")) + f" (n = {len(scores.frames)})"
    return Table(title, headings, tuple(rows), tuple(notes))


def comparison_tables(comparison: Comparison) -> list[Table]:
    """Table 2, then Table 3 where there are true masks."""
    scores = comparison.against_truth
    first, second = (each.title for each in scores.maskers)
    headings = tr("Input"), tr("Frames"), tr("Least Jaccard"), tr("At frame"), "Jaccard < 0.8", tr("Most FN, px")
    rows, unlabelled, notes = [], [], list(scores.unavailable.values())
    for number, video in enumerate(comparison.videos, 1):
        worst = video.worst
        figures = f"{worst.jaccard:.4f}", worst.frame, f"{video.share_unlike:.2%}", video.most_false_negatives
        rows.append(tuple(map(str, (number, len(video.frames), *figures))))
        if worst.frame not in video.footage.truth:
            unlabelled.append(video.footage.name(worst.frame))
    if unlabelled:
        notes.append(tr("These worst frames have no true mask yet: {names}.", names=", ".join(unlabelled)))
    rows = rows or [("", "", tr("No weights"), "", "", "")]
    tables = [Table(tr("{second} against {first}", first=first, second=second), headings, tuple(rows), tuple(notes))]
    if scores.frames:
        tables.append(score_table(scores, tr("Against the truth, on the labelled frame where they differ most")))
    return tables


def training_table(training: Training) -> Table:
    table = score_table(training.held_out, tr("Held-out frames"))
    notes = [*table.notes, describe_weights(training.weights)]
    if not training.whole_inputs_held_out:
        notes.append(tr("With fewer than four inputs, frames are held out and not people, which flatters the score."))
    return Table(table.title, table.headings, table.rows, tuple(notes))


def describe_weights(weights: TrainedWeights | None) -> str:
    """None stands for the stock weights."""
    if weights is None:
        return tr("The stock weights, with which the published accuracy was measured.")
    said = tr(
        "Weights {code}, trained on {taught} frames on {day}. Held-out Jaccard {after:.4f}, stock {before:.4f}.",
        code=weights.code,
        taught=weights.training_frames,
        day=weights.trained_on,
        after=weights.trained_jaccard,
        before=weights.stock_jaccard,
    )
    return said if weights.is_better else said + " " + tr("They are no better than the stock weights.")


def _number(metric: Metric, value: float) -> str:
    return "-" if math.isnan(value) else f"{value:.{2 if metric is Metric.OFFSET_PX else 4}f}"
