"""The paper's six measures of a mask, taken inside the true mask's bounding rectangle."""

import math
import statistics
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import cv2
import numpy as np
from skimage.measure import perimeter_crofton


class Metric(StrEnum):
    HAMMING_LOSS = "hamming_loss"
    JACCARD = "jaccard"
    F1 = "f1"
    ACCURACY = "accuracy"
    FPR = "fpr"
    FNR = "fnr"
    FRAME_JACCARD = "frame_jaccard"
    """Ours: the rectangle forgives whatever a mask takes in outside it."""
    OFFSET_PX = "offset_px"
    """Ours: how far the outline lies outside the true one on average, which is what shifts a girth."""


@dataclass(frozen=True)
class Counts:
    """Pixels inside the rectangle, where positive means person."""

    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int
    outside: int
    """False positives beyond the rectangle."""
    outline_px: float
    """The length of the true outline."""

    @classmethod
    def of(cls, mask: np.ndarray, truth: np.ndarray) -> Self:
        """Both are boolean and of one size, and `truth` is not empty."""
        left, top, width, height = cv2.boundingRect(truth.view(np.uint8))
        found, true = (each[top : top + height, left : left + width] for each in (mask, truth))
        hits, extra, missed = (int(np.count_nonzero(each)) for each in (found & true, found & ~true, true & ~found))
        outside = int(np.count_nonzero(mask)) - hits - extra
        return cls(hits, extra, missed, true.size - hits - extra - missed, outside, float(perimeter_crofton(true)))

    def metrics(self) -> dict[Metric, float]:
        """FPR is NaN where the person fills the rectangle."""
        hits, extra, missed = self.true_positives, self.false_positives, self.false_negatives
        wrong, background = extra + missed, extra + self.true_negatives
        hamming_loss = wrong / (hits + missed + background)
        return {
            Metric.HAMMING_LOSS: hamming_loss,
            Metric.JACCARD: hits / (hits + wrong),
            Metric.F1: 2 * hits / (2 * hits + wrong),
            Metric.ACCURACY: 1 - hamming_loss,
            Metric.FPR: extra / background if background else math.nan,
            Metric.FNR: missed / (hits + missed),
            Metric.FRAME_JACCARD: hits / (hits + wrong + self.outside),
            Metric.OFFSET_PX: (extra + self.outside - missed) / self.outline_px,
        }


@dataclass(frozen=True)
class Spread:
    """Of one measure over frames. What too few frames leave undefined is NaN."""

    mean: float
    sd: float
    least: float
    most: float

    @classmethod
    def of(cls, values: Iterable[float]) -> Self:
        known = [value for value in values if not math.isnan(value)] or [math.nan]
        sd = statistics.stdev(known) if len(known) > 1 else math.nan
        return cls(statistics.fmean(known), sd, min(known), max(known))
