"""The chosen slice from above: its points, the tape's line, and the fitted ellipse with its axes."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from body2vec_desktop.anthropometry.measurements import Girth
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.report.wording import CAVEATS, OMISSIONS

_LINE = 20
_MOST_POINTS = 600


class SlicePlot(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.setAccessibleName(tr("The chosen slice"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(250, 160)
        review.changed.connect(self.update)

    def paintEvent(self, _: QPaintEvent) -> None:
        review, area = self._review, QRectF(self.rect())
        with paint.painter_on(self) as painter:
            if (girth := review.girth) is None:
                reason = OMISSIONS[review.measurements.omitted[review.site]]
                paint.draw_message(painter, area, tr("Not measured.\n{reason}.", reason=reason))
                return
            if girth.caveat:
                caveat = QRectF(0, 0, area.width(), _LINE)
                paint.draw_text(painter, caveat, CAVEATS[girth.caveat], colours().warning, 12, paint.BOLD)
                area.setTop(_LINE)
            self._draw_slice(painter, girth, area.adjusted(0, 0, 0, -2 * _LINE - 4))
            self._draw_legend(painter, girth, area.bottom() - 2 * _LINE)

    def _extent(self, girth: Girth) -> tuple[np.ndarray, np.ndarray]:
        """The whole trunk's for a trunk slice, so that the scale holds still while a level is dragged."""
        slices = [girth.slice, *(self._review.measurements.trunk if self._review.movable else ())]
        points = np.concatenate([each.tape for each in slices])
        return points.min(0), points.max(0)

    def _draw_slice(self, painter: QPainter, girth: Girth, area: QRectF) -> None:
        c, section = colours(), girth.slice
        low, high = self._extent(girth)
        scale = min((np.array([area.width() - 80, area.height() - 34]) / (high - low)).tolist())

        def place(points: np.ndarray) -> np.ndarray:
            return (points - (low + high) / 2) * (scale, -scale) + area.center().toTuple()

        painter.setPen(paint.pen(c.edge, 5))
        painter.drawPoints(paint.polygon(place(section.points[:: 1 + len(section.points) // _MOST_POINTS])))
        painter.setPen(paint.pen(c.chosen, 2))
        painter.setBrush(paint.faded(c.chosen, 0.06))
        painter.drawPolygon(paint.polygon(place(section.tape)))
        painter.setBrush(paint.faded(c.chosen, 0))
        painter.setPen(paint.pen(c.accent, 1.3, paint.DASHED))
        painter.drawPolygon(paint.polygon(place(section.ellipse.outline(72))))
        ends = place(section.ellipse.outline(4))
        painter.setPen(paint.pen(paint.faded(c.accent, 0.6)))
        painter.drawLines([QLineF(*ends[axis], *ends[axis + 2]) for axis in (0, 1)])
        if self._review.movable:
            for text, box in (
                (tr("Back"), QRectF(area.left(), area.top(), area.width(), 14)),
                (tr("Front"), QRectF(area.left(), area.bottom() - 14, area.width(), 14)),
            ):
                paint.draw_text(painter, box, text, c.muted, 11, align=paint.CENTRE)
            paint.draw_text(painter, area, tr("Right"), c.muted, 11)
            paint.draw_text(painter, area, tr("Left"), c.muted, 11, align=paint.RIGHT)

    def _draw_legend(self, painter: QPainter, girth: Girth, top: float) -> None:
        c, ellipse = colours(), girth.slice.ellipse
        axes = tr(
            "Ellipse, {long} by {short} cm",
            long=wording.number(200 * ellipse.semi_major_m),
            short=wording.number(200 * ellipse.semi_minor_m),
        )
        entries = (
            (paint.pen(c.chosen, 2), tr("Tape line"), girth.girth_cm, paint.BOLD),
            (paint.pen(c.accent, 1.3, paint.DASHED), axes, girth.ellipse_cm, paint.NORMAL),
        )
        for index, (stroke, name, perimeter_cm, weight) in enumerate(entries):
            line = QRectF(30, top + index * _LINE, self.width() - 30, _LINE)
            painter.setPen(stroke)
            painter.drawLine(QPointF(1, line.center().y()), QPointF(22, line.center().y()))
            paint.draw_text(painter, line.adjusted(0, 0, -62, 0), name, c.text, 12, weight)
            paint.draw_text(painter, line, wording.length(perimeter_cm), c.text, 12, weight, paint.RIGHT)
