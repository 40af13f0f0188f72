"""A sparse cloud and its slices, as SVG."""

from collections.abc import Sequence

import numpy as np

from body2vec_desktop.anthropometry.ellipse import Ellipse
from body2vec_desktop.anthropometry.slices import Slice
from body2vec_desktop.report.drawing import Drawing
from body2vec_desktop.report.inks import INK, SECOND

_PAGE_MM = (56, 60)
_MOST_DOTS = 5000
_SLICE_SPAN_M = 0.6
"""Slices of a person all get one scale."""


def cloud_views(points: np.ndarray, levels: Sequence[Slice]) -> str:
    """From the front and from the side, with a line across each ellipse."""
    page, gap = Drawing(*_PAGE_MM), 3
    low, high = np.percentile(points, [0.5, 99.5], axis=0)
    scale = min((page.height - 2) / np.ptp(points[:, 2]), (page.width - 3 * gap) / (high - low)[:2].sum())
    shown = points[np.random.default_rng(0).permutation(len(points))[:_MOST_DOTS]]
    floor = page.height / 2 + scale * (low[2] + high[2]) / 2
    left = (page.width - gap - scale * (high - low)[:2].sum()) / 2
    for axis in (0, 1):
        inside = shown[(shown[:, axis] >= low[axis]) & (shown[:, axis] <= high[axis])]
        page.dots(np.c_[left + scale * (inside[:, axis] - low[axis]), floor - scale * inside[:, 2]], 0.07, INK)
        for level in levels:
            ends = level.points[:, axis].clip(low[axis], high[axis])
            y = floor - scale * level.height_m
            page.line([(left + scale * (x - low[axis]), y) for x in (ends.min(), ends.max())], SECOND, 0.4)
        left += scale * (high[axis] - low[axis]) + gap
    return page.svg()


def cloud_slice(points: np.ndarray, ellipse: Ellipse) -> str:
    page = Drawing(*_PAGE_MM)
    outline, points = ellipse.outline() - ellipse.centre, points - ellipse.centre
    span_m = max(_SLICE_SPAN_M, 2 * np.abs(np.r_[outline, points]).max())
    scale, middle = (page.width - 4) / span_m, np.divide(_PAGE_MM, 2)
    page.dots(points * scale + middle, 0.25, INK)
    page.line(outline * scale + middle, SECOND, 0.4, closed=True)
    page.scale_bar(scale)
    return page.svg()
