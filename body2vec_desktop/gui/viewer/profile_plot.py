"""The trunk's girth at every height, with the levels across it."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.viewer.level_canvas import LevelCanvas
from body2vec_desktop.gui.viewer.names import SHORT_NAMES
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.report import figures
from body2vec_desktop.report.drawing import spread


class ProfilePlot(LevelCanvas):
    def __init__(self, review: Review) -> None:
        super().__init__(review, tr("Girth by height. Up and Down move the level."))
        self.setMinimumHeight(140)
        self._per_m, self._unit = figures.in_units(100, wording.units()), figures.length_unit(wording.units())

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(44, 8, -92, -33)

    @property
    def _heights_m(self) -> tuple[float, float]:
        heights = [*self.review.scan.body.trunk_range_m, *(each.height_m for each in self.review.scan.levels.values())]
        return min(heights), max(heights)

    def y_of(self, height_m: float) -> float:
        low, high = self._heights_m
        return self._plot.bottom() - self._plot.height() * (height_m - low) / (high - low)

    def height_at(self, y: float) -> float:
        low, high = self._heights_m
        return low + (high - low) * (self._plot.bottom() - y) / self._plot.height()

    def draw(self, painter: QPainter) -> None:
        c, trunk = colours(), self.review.measurements.trunk
        girths = [self._per_m * each.girth_m for each in trunk]
        self._girths = 5 * math.floor(min(girths) / 5 - 0.2), 5 * math.ceil(max(girths) / 5 + 0.2)
        self._draw_axes(painter)
        ys = np.interp([each.height_m for each in trunk], self._heights_m, (self._plot.bottom(), self._plot.top()))
        painter.setPen(paint.pen(c.text, 1.6))
        painter.drawPolyline(paint.polygon(np.c_[[self._x_of(girth) for girth in girths], ys]))
        self._draw_levels(painter)

    def _x_of(self, girth: float) -> float:
        return float(np.interp(girth, self._girths, (self._plot.left(), self._plot.right())))

    def _draw_axes(self, painter: QPainter) -> None:
        c, plot = colours(), self._plot
        low, high = self._girths
        for girth in _ticks(low, high):
            painter.fillRect(QRectF(round(x := self._x_of(girth)), plot.top(), 1, plot.height()), c.line)
            paint.draw_text(
                painter, QRectF(x - 20, plot.bottom() + 2, 40, 15), str(girth), c.muted, 11, align=paint.CENTRE
            )
        for height in _ticks(*(self._per_m * end for end in self._heights_m)):
            painter.fillRect(QRectF(plot.left(), round(y := self.y_of(height / self._per_m)), plot.width(), 1), c.line)
            paint.draw_text(painter, QRectF(14, y - 8, 25, 16), str(height), c.muted, 11, align=paint.RIGHT)
        under = QRectF(plot.left(), plot.bottom() + 18, plot.width(), 15)
        paint.draw_text(painter, under, tr("Girth ({unit})", unit=self._unit), c.muted, 11, align=paint.CENTRE)
        painter.rotate(-90)
        beside = QRectF(-plot.bottom(), 0, plot.height(), 14)
        paint.draw_text(painter, beside, tr("Level ({unit})", unit=self._unit), c.muted, 11, align=paint.CENTRE)
        painter.rotate(90)

    def _draw_levels(self, painter: QPainter) -> None:
        c, plot, review = colours(), self._plot, self.review
        ys = {site: self.y_of(level.height_m) for site, level in review.scan.levels.items()}
        for (site, y), name_y in zip(ys.items(), spread(list(ys.values()), 17), strict=True):
            chosen = site is review.site
            colour = c.chosen if chosen else c.accent
            line = QLineF(plot.left(), y, plot.right(), y)
            painter.setPen(paint.pen(colour, 2) if chosen else paint.pen(colour, 1, paint.DASHED))
            painter.drawLine(line)
            painter.setPen(paint.pen(colour))
            painter.drawLine(line.p2(), QPointF(plot.right() + 9, name_y))
            name = QRectF(plot.right() + 12, name_y - 8, 80, 16)
            paint.draw_text(painter, name, SHORT_NAMES[site], colour, 12, paint.BOLD if chosen else paint.NORMAL)
            radius, x = 5 if chosen else 2.5, self._x_of(self._per_m * review.measurements.girths[site].slice.girth_m)
            dot = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
            paint.draw_box(painter, dot, radius, c.card if chosen else colour, paint.pen(colour, 2 if chosen else 1))
            self.handles += [(site, line), (site, name)]


def _ticks(low: float, high: float) -> range:
    step = 5 if high - low <= 25 else 10 if high - low <= 60 else 20
    return range(step * math.ceil(low / step), math.floor(high) + 1, step)
