"""A slider over the video's frames that marks those used to measure, the doubtful, the left out and the trim."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractSlider, QWidget

from body2vec_desktop.core.corrections import UNCORRECTED
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint

_MARGIN, _MARKS_Y, _TRACK_Y = 12, 11, 30


def _draw_cross(painter: QPainter, at: QPointF) -> None:
    painter.setPen(paint.pen(colours().error, 2))
    for arm in (QPointF(4, 4), QPointF(4, -4)):
        painter.drawLine(at - arm, at + arm)


def _draw_mark(painter: QPainter, at: QPointF, *, doubtful: bool) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().warning if doubtful else colours().accent))
    if doubtful:
        painter.drawPolygon(QPolygonF([at + QPointF(0, -7), at + QPointF(6.5, 5), at + QPointF(-6.5, 5)]))
    else:
        painter.drawEllipse(at, 3.5, 3.5)


class Mark(QWidget):
    """One mark by itself, for a legend."""

    def __init__(self, *, doubtful: bool) -> None:
        super().__init__()
        self._doubtful = doubtful
        self.setFixedSize(16, 16)

    def paintEvent(self, _: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            _draw_mark(painter, QPointF(8, 8), doubtful=self._doubtful)


class Timeline(QAbstractSlider):
    def __init__(self) -> None:
        super().__init__()
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Frame"))
        self.setPageStep(30)
        self.setFixedHeight(44)
        self.marks: dict[int, bool] = {}
        """Whether each measuring frame is doubtful."""
        self.corrections = UNCORRECTED

    def x_of(self, frame: int) -> float:
        return _MARGIN + (self.width() - 2 * _MARGIN) * frame / max(self.maximum(), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, y = event.position().x(), event.position().y()
        frame = round((x - _MARGIN) / (self.width() - 2 * _MARGIN) * self.maximum())
        nearest = min(self.marks, key=lambda mark: abs(mark - frame), default=frame)
        on_mark = abs(y - _MARKS_Y) < 10 and abs(self.x_of(nearest) - x) < 8
        self.setValue(nearest if on_mark else frame)

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, _: QPaintEvent) -> None:
        c, x = colours(), self.x_of(self.value())
        with paint.painter_on(self) as painter:
            for end, colour in ((self.width() - _MARGIN, c.line), (x, c.accent)):
                painter.setPen(paint.pen(colour, 5))
                painter.drawLine(QPointF(_MARGIN, _TRACK_Y), QPointF(end, _TRACK_Y))
            for frame, doubtful in self.marks.items():
                if frame in self.corrections.left_out_frames:
                    _draw_cross(painter, QPointF(self.x_of(frame), _MARKS_Y))
                else:
                    _draw_mark(painter, QPointF(self.x_of(frame), _MARKS_Y), doubtful=doubtful)
            if trim := self.corrections.trim_frames:
                for cut, outer in zip(map(self.x_of, trim), (0, self.width()), strict=True):
                    painter.fillRect(QRectF(QPointF(cut, 0), QPointF(outer, self.height())), paint.faded(c.card, 0.75))
                    painter.setPen(paint.pen(c.text, 2))
                    painter.drawLine(QPointF(cut, _TRACK_Y - 11), QPointF(cut, _TRACK_Y + 11))
            paint.draw_box(painter, QRectF(x - 8, _TRACK_Y - 8, 16, 16), 8, c.card, paint.pen(c.accent, 2.5))
            paint.draw_focus(painter, self)
