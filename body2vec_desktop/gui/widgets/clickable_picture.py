"""A frame on which a spot can be picked, with the mouse or the keys."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from body2vec_desktop.gui.theme import DARK, colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.picture_view import PictureView

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_STEP_PX, _FINE_STEP_PX, _TREMBLE_PX = 8, 1, 4


class ClickablePicture(PictureView):
    """A spot is given as shares of the frame's width and height."""

    clicked = Signal(float, float)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.marks: list[tuple[float, float, str]] = []
        self._picking, self._aim, self._pressed_at = False, (0.5, 0.5), QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_picking(self, picking: bool) -> None:
        if picking or self._picking:
            self.setCursor(Qt.CursorShape.CrossCursor if picking else Qt.CursorShape.ArrowCursor)
        self._picking = picking

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        dragged = (at - self._pressed_at).manhattanLength() > _TREMBLE_PX
        if (
            self._picking
            and event.button() is Qt.MouseButton.LeftButton
            and not dragged
            and self.frame_box.contains(at)
        ):
            self.clicked.emit(*self._spot(at))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.image and (arrow := _ARROWS.get(Qt.Key(event.key()))):
            fine = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            step = QPointF(*arrow) * (_FINE_STEP_PX if fine else _STEP_PX)
            self._aim = self._spot(self._place(*self._aim) + step)
            self.pan_by(QRectF(self.rect()).center() - self._place(*self._aim))
        elif self._picking and self.image and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clicked.emit(*self._aim)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painter_on(self) as painter:
            paint.draw_focus(painter, self)
            if not self.image:
                return
            for across, down, name in self.marks:
                _draw_cross(painter, at := self._place(across, down), 5)
                tag = QRectF(at.x() + 12, at.y() - paint.TAG_HEIGHT / 2, paint.tag_width(name), paint.TAG_HEIGHT)
                paint.draw_tag(painter, tag, name, colours().chosen, filled=True)
            if self._picking and self.hasFocus():
                _draw_cross(painter, self._place(*self._aim), 14)

    def _place(self, across: float, down: float) -> QPointF:
        box = self.frame_box
        return box.topLeft() + QPointF(across * box.width(), down * box.height())

    def _spot(self, at: QPointF) -> tuple[float, float]:
        box = self.frame_box
        across, down = (at.x() - box.x()) / box.width(), (at.y() - box.y()) / box.height()
        return min(max(across, 0.001), 0.999), min(max(down, 0.001), 0.999)


def _draw_cross(painter: QPainter, at: QPointF, reach: float) -> None:
    for stroke in (paint.pen(DARK.window, 4), paint.pen(DARK.chosen, 2)):
        painter.setPen(stroke)
        for arm in (QPointF(reach, 0), QPointF(0, reach)):
            painter.drawLine(at - arm, at + arm)
