"""A cloud in 3D, from one side or from opposite sides, which the mouse and the keys turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.orbit import Orbit
from body2vec_desktop.gui.research import splats
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.basics import button

_DEGREES_PER_PX = 0.5
_FINE = 2
"""Pixels drawn for each one shown, while the view is at rest."""
_TURNS = {Qt.Key.Key_Left: (10, 0), Qt.Key.Key_Right: (-10, 0), Qt.Key.Key_Up: (0, -10), Qt.Key.Key_Down: (0, 10)}
_ZOOMS = {Qt.Key.Key_Plus: 1.2, Qt.Key.Key_Equal: 1.2, Qt.Key.Key_Minus: 1 / 1.2}


class CloudView(QWidget):
    def __init__(self, framed: np.ndarray, sides: int) -> None:
        """The `framed` points stay in view until the user moves it."""
        super().__init__()
        self.setAccessibleName(tr("The cloud in 3D. The arrow keys turn it; plus and minus zoom."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, 200)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._framed, self._sides = framed, sides
        self._layers: Sequence[splats.Layer] = ()
        self._drawn: list[tuple[QImage, np.ndarray]] = []
        self._dragged_from: QPointF | None = None
        self._mirror = 1
        self._framing: tuple[float, float] | None = None
        self.look_from(0, 0)

    def side_buttons(self) -> list[QWidget]:
        sides = {tr("Front"): (0, 0), tr("Side"): (90, 0), tr("Top"): (0, 90)}
        return [button(name, partial(self.look_from, *angles), "quiet") for name, angles in sides.items()]

    def display(self, layers: Sequence[splats.Layer]) -> None:
        """Each over the one before."""
        self._layers = layers
        self._redraw()

    def look_from(self, azimuth_deg: float, elevation_deg: float) -> None:
        middle = (self._framed.min(axis=0) + self._framed.max(axis=0)) / 2
        orbit, pane = Orbit(middle, 1, azimuth_deg, elevation_deg), self._pane(0)
        half_width, half_height = np.abs((self._framed - middle) @ orbit.view_from_world[:2].T).max(axis=0)
        self.orbit = replace(orbit, span_m=2.12 * max(half_width * pane.height() / pane.width(), half_height))
        self._framing = azimuth_deg, elevation_deg
        self._redraw()

    def point_at(self, place: QPointF) -> int | None:
        """Which of the last layer's points is shown there."""
        for side, (_, shown) in enumerate(self._drawn):
            pane = self._pane(side)
            across, down = (place.x() - pane.left()) / pane.width(), place.y() / pane.height()
            if 0 <= across < 1 and 0 <= down < 1:
                index = int(shown[int(down * shown.shape[0]), int(across * shown.shape[1])])
                return index if index >= 0 else None
        return None

    def draw_over(self, painter: QPainter) -> None:
        """For a subclass."""

    def paintEvent(self, _: QPaintEvent) -> None:
        self._drawn = self._drawn or [self._picture(side) for side in range(self._sides)]
        with paint.painter_on(self) as painter:
            for side, (image, _shown) in enumerate(self._drawn):
                painter.drawImage(self._pane(side), image)
            self.draw_over(painter)
            paint.draw_focus(painter, self)

    def resizeEvent(self, _: QResizeEvent) -> None:
        if self._framing:
            self.look_from(*self._framing)
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self.restyle()

    def restyle(self) -> None:
        """For a subclass whose layers take their colours from the theme."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dragged_from = event.position()
        # The far side's picture is a mirror of the near side's, left for right.
        self._mirror = -1 if event.position().x() > self._pane(0).right() else 1

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged_from is None:
            return
        moved, self._dragged_from = event.position() - self._dragged_from, event.position()
        if event.buttons() == Qt.MouseButton.LeftButton and not event.modifiers():
            self._move(self.orbit.turned(-moved.x() * _DEGREES_PER_PX, moved.y() * _DEGREES_PER_PX))
        else:
            moved *= self.orbit.span_m / self.height()
            self._move(self.orbit.shifted(-self._mirror * moved.x(), moved.y()))

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self._dragged_from = None
        self._redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._move(self.orbit.zoomed(1.0015 ** event.angleDelta().y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (key := Qt.Key(event.key())) in _TURNS:
            self._move(self.orbit.turned(*_TURNS[key]))
        elif key in _ZOOMS:
            self._move(self.orbit.zoomed(_ZOOMS[key]))
        else:
            super().keyPressEvent(event)

    def _move(self, orbit: Orbit) -> None:
        self.orbit, self._framing = orbit, None
        self._redraw()

    def _redraw(self) -> None:
        self._drawn = []
        self.update()

    def _pane(self, side: int) -> QRectF:
        width = self.width() // self._sides
        return QRectF(side * width, 0, width, self.height())

    def _picture(self, side: int) -> tuple[QImage, np.ndarray]:
        fineness = _FINE if self._dragged_from is None else 1
        size = (self._pane(side).size() * fineness).toSize()
        picture = np.zeros((size.height(), size.width(), 4), np.uint8)
        shown = np.full(picture.shape[:2], -1)
        for layer in self._layers:
            shown = splats.draw(layer, self.orbit.turned(180 * side, 0), picture, fineness)
        image = QImage(picture.data, size.width(), size.height(), QImage.Format.Format_RGBA8888)
        return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), shown
