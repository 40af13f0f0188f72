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
_DOT_SPACING_PX = 6


def _apart(points_px: np.ndarray) -> np.ndarray:
    """Those that do not crowd an earlier one; all of them would run together and hide the tape's line."""
    spots = points_px @ (1, 1j)
    kept = np.ones(len(points_px), bool)
    for index in range(len(kept)):
        if kept[index]:
            kept[index + 1 :] &= abs(spots[index + 1 :] - spots[index]) >= _DOT_SPACING_PX
    return points_px[kept]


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

    def _size_m(self, girth: Girth) -> np.ndarray:
        """The largest of the trunk's for a trunk slice, so that the scale holds still while a level is dragged."""
        slices = [girth.slice, *(self._review.measurements.trunk if self._review.movable else ())]
        return np.max([np.ptp(each.tape, axis=0) for each in slices], axis=0)

    def _draw_slice(self, painter: QPainter, girth: Girth, area: QRectF) -> None:
        c, section = colours(), girth.slice
        low, high = section.tape.min(0), section.tape.max(0)
        scale = min((np.array([area.width() - 80, area.height() - 34]) / self._size_m(girth)).tolist())

        def place(points: np.ndarray) -> np.ndarray:
            return (points - (low + high) / 2) * (scale, -scale) + area.center().toTuple()

        painter.setPen(paint.pen(c.chosen, 2))
        painter.setBrush(paint.faded(c.chosen, 0.06))
        painter.drawPolygon(paint.polygon(place(section.tape)))
        painter.setBrush(paint.faded(c.chosen, 0))
        painter.setPen(paint.pen(c.accent, 1.3, paint.DASHED))
        painter.drawPolygon(paint.polygon(place(section.ellipse.outline(72))))
        painter.setPen(paint.pen(c.text, 2.6))
        painter.drawPoints(paint.polygon(_apart(place(section.points))))
        ends = place(section.ellipse.outline(4))
        painter.setPen(paint.pen(paint.faded(c.accent, 0.6)))
        painter.drawLines([QLineF(*ends[axis], *ends[axis + 2]) for axis in (0, 1)])
        if self._review.movable:
            for text, box in (
                (tr("Behind"), QRectF(area.left(), area.top(), area.width(), 14)),
                (tr("Front"), QRectF(area.left(), area.bottom() - 14, area.width(), 14)),
            ):
                paint.draw_text(painter, box, text, c.muted, 11, align=paint.CENTRE)
            paint.draw_text(painter, area, tr("Right"), c.muted, 11)
            paint.draw_text(painter, area, tr("Left"), c.muted, 11, align=paint.RIGHT)

    def _draw_legend(self, painter: QPainter, girth: Girth, top: float) -> None:
        c, ellipse = colours(), girth.slice.ellipse
        axes = tr(
            "Ellipse, {long} by {short}",
            long=wording.bare_length(200 * ellipse.semi_major_m),
            short=wording.length(200 * ellipse.semi_minor_m),
        )
        entries = (
            (paint.pen(c.chosen, 2), tr("Tape line"), girth.girth_cm, paint.BOLD),
            (paint.pen(c.accent, 1.3, paint.DASHED), axes, girth.ellipse_cm, paint.NORMAL),
        )
        for index, (stroke, name, perimeter_cm, weight) in enumerate(entries):
            line = QRectF(30, top + index * _LINE, self.width() - 30, _LINE)
            painter.setPen(stroke)
            painter.drawLine(QPointF(1, line.center().y()), QPointF(22, line.center().y()))
            paint.draw_text(painter, line.adjusted(0, 0, -66, 0), name, c.text, 12, weight)
            paint.draw_text(painter, line, wording.length(perimeter_cm), c.text, 12, weight, paint.RIGHT)
