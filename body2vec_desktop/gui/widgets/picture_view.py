"""Shows a frame of the video, with the patient's outline if there is one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from body2vec_desktop.gui.theme import DARK, colours
from body2vec_desktop.gui.widgets import painting as paint

if TYPE_CHECKING:
    import numpy as np

    from body2vec_desktop.core.silhouette import Silhouette


def as_image(rgb: np.ndarray) -> QImage:
    height, width, _ = rgb.shape
    image = QImage(rgb.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def draw_outline(painter: QPainter, silhouette: Silhouette, frame: QRectF, colour: str) -> None:
    """`frame` is where the whole picture lies."""
    path = QPainterPath()
    for ring in silhouette.rings:
        path.addPolygon(paint.polygon(ring[:: 1 + len(ring) // 1000, :2] + 0.5))
        path.closeSubpath()
    placed = QTransform.fromTranslate(frame.x(), frame.y())
    path = placed.scale(frame.width() / silhouette.width, frame.height() / silhouette.height).map(path)
    painter.fillPath(path, paint.faded(colour, 0.2))
    painter.strokePath(path, paint.pen(colour, 1.5))


class PictureView(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.image: QImage | None = None
        self.silhouette: Silhouette | None = None
        self.message = ""
        self._zoom, self._pan, self._grabbed_at = 1.0, QPointF(), QPointF()

    @property
    def longest_side_px(self) -> int:
        """Enough pixels for a sharp picture."""
        return min(max(round(self.height() * self.devicePixelRatioF() * 1.5 * self._zoom), 640), 1920)

    @property
    def frame_box(self) -> QRectF:
        """Where the whole picture lies."""
        return self._fitted(self.image.width(), self.image.height()) if self.image else QRectF()

    def display(self, rgb: np.ndarray | None, silhouette: Silhouette | None = None, message: str = "") -> None:
        self.image = None if rgb is None else as_image(rgb)
        self.silhouette, self.message = silhouette, message
        self.update()

    def set_zoom(self, zoom: float) -> None:
        """Beyond 1 the picture can be dragged about."""
        self._pan *= zoom / self._zoom
        self._zoom = zoom
        self.setCursor(Qt.CursorShape.OpenHandCursor if zoom > 1 else Qt.CursorShape.ArrowCursor)
        self.update()

    def pan_by(self, shift: QPointF) -> None:
        self._pan = self.frame_box.center() - QRectF(self.rect()).center() + shift
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed_at = event.position() - self.frame_box.center() + QRectF(self.rect()).center()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pan = event.position() - self._grabbed_at
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        c, area = colours(), QRectF(self.rect())
        with paint.painter_on(self) as painter:
            paint.draw_box(painter, area, 8, c.sunken)
            if self.image:
                painter.drawImage(frame := self.frame_box, self.image)
                if self.silhouette:
                    draw_outline(painter, self.silhouette, frame, DARK.accent)
                if self.message:
                    width = paint.tag_width(self.message)
                    tag = QRectF(area.center().x() - width / 2, 12, width, paint.TAG_HEIGHT)
                    paint.draw_tag(painter, tag, self.message, c.muted, filled=False)
            elif self.silhouette:
                frame = self._fitted(self.silhouette.width, self.silhouette.height)
                draw_outline(painter, self.silhouette, frame, c.accent)
            else:
                paint.draw_message(painter, area, self.message)

    def _fitted(self, width: int, height: int) -> QRectF:
        frame = QRectF()
        frame.setSize(
            QSizeF(width, height).scaled(QSizeF(self.size()) * self._zoom, Qt.AspectRatioMode.KeepAspectRatio)
        )
        spare_x, spare_y = max(frame.width() - self.width(), 0) / 2, max(frame.height() - self.height(), 0) / 2
        pan = QPointF(min(max(self._pan.x(), -spare_x), spare_x), min(max(self._pan.y(), -spare_y), spare_y))
        frame.moveCenter(QRectF(self.rect()).center() + pan)
        return frame
