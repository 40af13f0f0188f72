"""One site's girths over time, with their 95% intervals, as SVG."""

import math

import numpy as np

from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.records.follow_up import Trend
from body2vec_desktop.report import figures
from body2vec_desktop.report.drawing import Drawing
from body2vec_desktop.report.inks import ACCENT, RULE

_LEAST_SPAN_CM = 10
"""A narrower axis would make noise look like a slope."""
_DATE_WIDTH_MM = 18


def trend_chart(trend: Trend, units: Units) -> str:
    """A draft visit's mark is hollow."""
    page = Drawing(86, 42)
    left, right, top, bottom = 9, page.width - 1, 5, page.height - 6
    values = np.array([figures.in_units(point.girth_cm.value, units) for point in trend.points])
    errors = np.array([figures.in_units(point.girth_cm.uncertainty, units) for point in trend.points])
    ticks = _ticks((values - errors).min(), (values + errors).max(), figures.in_units(_LEAST_SPAN_CM, units))

    def y_of(value: float) -> float:
        return float(np.interp(value, (ticks[0], ticks[-1]), (bottom, top)))

    page.text(left - 1.5, 1.4, figures.length_unit(units), "end")
    for tick in ticks:
        page.line([(left, y_of(tick)), (right, y_of(tick))], RULE, 0.15)
        page.text(left - 1.5, y_of(tick), str(tick), "end")
    days = np.array([point.visit.day.toordinal() for point in trend.points])
    xs = np.interp(days, (days[0] - 0.01, days[-1] + 0.01), (left + 7, right - 10))
    page.line([(x, y_of(value)) for x, value in zip(xs, values, strict=True)], ACCENT, 0.35)
    labelled_at = math.inf
    for point, x, value, error in reversed(list(zip(trend.points, xs, values, errors, strict=True))):
        low, high = y_of(value - error), y_of(value + error)
        page.line([(x - 0.7, low), (x + 0.7, low), (x, low), (x, high), (x - 0.7, high), (x + 0.7, high)], ACCENT)
        page.dots([(x, y_of(value))], 0.75, ACCENT, ACCENT if point.visit.review else "white")
        if labelled_at - x >= _DATE_WIDTH_MM and (x == xs[0] or x == xs[-1] or x - xs[0] >= _DATE_WIDTH_MM):
            page.text(x, bottom + 3.5, point.visit.day.isoformat(), "middle")
            page.label(x, high - 2, figures.number(value))
            labelled_at = x
    return page.svg()


def _ticks(low: float, high: float, least_span: float) -> range:
    middle, span = (low + high) / 2, max(high - low, least_span)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if span / step <= 5)
    return range(step * math.floor((middle - span / 2) / step), step * math.ceil((middle + span / 2) / step) + 1, step)
