"""The regression of the paper's Figure 9, and the Bland-Altman plot, as SVG."""

import math

import numpy as np
from numpy.typing import ArrayLike

from body2vec_desktop.report import figures
from body2vec_desktop.report.drawing import DASHED, Drawing
from body2vec_desktop.report.inks import ACCENT, MUTED, RULE, SECOND
from body2vec_desktop.study.agreement import Agreement
from body2vec_desktop.study.statistics import Differences

_LEFT, _RIGHT, _TOP, _BOTTOM = 9, 76, 6, 45


class _Axes:
    def __init__(self, xs: ArrayLike, ys: ArrayLike, x_title: str, y_title: str) -> None:
        self.page, self.x_ticks, self.y_ticks = Drawing(86, 54), _ticks(xs), _ticks(ys)
        self.x_ends = np.array([self.x_ticks[0], self.x_ticks[-1]])
        for tick in self.y_ticks:
            left, right = self.on_page(self.x_ends, [tick, tick])
            self.page.line([left, right], RULE, 0.15)
            self.page.text(_LEFT - 1.5, left[1], figures.shortest(tick), "end")
        for tick in self.x_ticks:
            self.page.text(self.on_page([tick], [0])[0, 0], _BOTTOM + 3, figures.shortest(tick), "middle")
        self.page.text(_LEFT, 1.8, y_title)
        self.page.text((_LEFT + _RIGHT) / 2, _BOTTOM + 7, x_title, "middle")

    def on_page(self, xs: ArrayLike, ys: ArrayLike) -> np.ndarray:
        across = np.interp(np.asarray(xs), self.x_ends, (_LEFT, _RIGHT))
        return np.c_[across, np.interp(np.asarray(ys), (self.y_ticks[0], self.y_ticks[-1]), (_BOTTOM, _TOP))]


def regression_chart(agreement: Agreement) -> str:
    tape, scan = _values(agreement)
    line, ends = agreement.regression, np.array([tape.min(), tape.max()])
    fitted = line.slope * ends + line.intercept if line else ends
    every = np.r_[tape, scan, fitted]
    axes = _Axes(every, every, "Tape, cm", "Scan, cm")
    axes.page.line(axes.on_page(axes.x_ends, axes.x_ends), MUTED, dash=DASHED)
    if line:
        axes.page.line(axes.on_page(ends, fitted), SECOND, 0.35)
    axes.page.dots(axes.on_page(tape, scan), 0.55, ACCENT)
    return axes.page.svg()


def bland_altman_chart(agreement: Agreement, found: Differences) -> str:
    tape, scan = _values(agreement)
    levels = {found.lower_limit.value: DASHED, found.upper_limit.value: DASHED, found.bias.value: "none"}
    axes = _Axes((tape + scan) / 2, np.r_[scan - tape, list(levels), 0], "Mean of the two, cm", "Scan \u2212 tape, cm")
    for level, dash in levels.items():
        left, right = axes.on_page(axes.x_ends, [level, level])
        axes.page.line([left, right], SECOND, 0.3, dash)
        axes.page.text(right[0] + 1.2, right[1], figures.number(level, signed=True), colour=SECOND)
    axes.page.dots(axes.on_page((tape + scan) / 2, scan - tape), 0.55, ACCENT)
    return axes.page.svg()


def _values(agreement: Agreement) -> np.ndarray:
    return np.array([(pair.tape_cm, pair.scan_cm.value) for pair in agreement.pairs]).T


def _ticks(values: ArrayLike) -> np.ndarray:
    values = np.asarray(values)
    low, high = float(values.min()) - 0.05, float(values.max()) + 0.05
    step = next(step for step in (0.5, 1, 2, 5, 10, 20, 50, 100, 1000) if (high - low) / step <= 6)
    return step * np.arange(math.floor(low / step), math.ceil(high / step) + 1)
