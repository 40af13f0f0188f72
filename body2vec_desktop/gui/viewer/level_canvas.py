"""What the body, the curve and the video frame share: levels that are drawn and can be dragged."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui.models.review import NUDGE_M, Review
from body2vec_desktop.gui.widgets import painting as paint

_GRAB_PX = 9


class LevelCanvas(QWidget):
    """A subclass paints in `draw`, says there where each level can be grabbed, and turns a pixel into a height."""

    def __init__(self, review: Review, name: str) -> None:
        super().__init__()
        self.review = review
        self.handles: list[tuple[Site, QLineF | QRectF]] = []
        self._drag_offset_m: float | None = None
        self._pressed_y: float | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        review.changed.connect(self.update)

    @property
    def dragging(self) -> bool:
        return self._drag_offset_m is not None

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def height_at(self, y: float) -> float | None:
        """None where height cannot be told from the picture."""
        raise NotImplementedError

    def site_at(self, point: QPointF) -> Site | None:
        """The nearest within reach; the chosen site wins a close call."""
        reach = [(_distance(shape, point) - 3 * (site is self.review.site), site) for site, shape in self.handles]
        distance, site = min(reach, default=(np.inf, None))
        return site if distance < _GRAB_PX else None

    def paintEvent(self, _: QPaintEvent) -> None:
        self.handles = []
        with paint.painter_on(self) as painter:
            if self.review.has_scan:
                self.draw(painter)
            paint.draw_focus(painter, self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (site := self.site_at(event.position())):
            self.review.choose(site)
            if self.review.movable and (height := self.height_at(event.position().y())) is not None:
                self._drag_offset_m = self.review.scan.levels[site].height_m - height
                self._pressed_y = event.position().y()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        y = event.position().y()
        if self._drag_offset_m is None:
            over = self.site_at(event.position()) in self.review.scan.levels
            self.setCursor(Qt.CursorShape.SizeVerCursor if over else Qt.CursorShape.ArrowCursor)
        # A hand that trembles while clicking must not move a level.
        elif (self._pressed_y is None or abs(y - self._pressed_y) > 3) and (height := self.height_at(y)) is not None:
            self._pressed_y = None
            self.review.drag_level(height + self._drag_offset_m)

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        if self._drag_offset_m is not None:
            self._drag_offset_m = None
            self.review.drop_level()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.review.nudge_level(NUDGE_M if event.key() == Qt.Key.Key_Up else -NUDGE_M)
        else:
            super().keyPressEvent(event)


def near_side(ring_px: np.ndarray, ring: np.ndarray, toward_viewer: np.ndarray) -> np.ndarray:
    """The stretch of a convex ring that faces the viewer. The ring is given in pixels and in the world."""
    edges = np.roll(ring, -1, axis=0) - ring
    inward = ring.mean(axis=0) - ring
    outward = edges * ((inward * edges).sum(1) / np.maximum((edges**2).sum(1), 1e-12))[:, None] - inward
    near = (outward * toward_viewer).sum(1) > -1e-6
    first = int(np.argmax(near & ~np.roll(near, 1)))
    return ring_px[(first + np.arange(near.sum() + 1)) % len(ring)]


def segments(line_px: np.ndarray) -> list[QLineF]:
    return [QLineF(*ends) for ends in np.hstack([line_px[:-1], line_px[1:]]).tolist()]


def _distance(shape: QLineF | QRectF, point: QPointF) -> float:
    if isinstance(shape, QRectF):
        return -_GRAB_PX if shape.contains(point) else np.inf
    along = QPointF.dotProduct(point - shape.p1(), shape.p2() - shape.p1()) / max(shape.length() ** 2, 1e-9)
    return QLineF(point, shape.pointAt(min(max(along, 0), 1))).length()
