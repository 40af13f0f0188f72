"""The chosen level drawn on a frame of the video, to see that it passes through the landmark."""

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPixmap, QRegion, QShowEvent

from body2vec_desktop.anthropometry.slices import Slice
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.view import View
from body2vec_desktop.gui.models.footage import Picture
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.theme import DARK, colours
from body2vec_desktop.gui.viewer.level_canvas import LevelCanvas, near_side, segments
from body2vec_desktop.gui.viewer.names import SHORT_NAMES
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.picture_view import as_image, draw_outline
from body2vec_desktop.landmarks.clicked import level_under
from body2vec_desktop.video.frames import WORKING_SIDE_PX

_CLEAR_SHARE = 0.2
"""Of the line's length, left faint in the middle so that it does not hide the navel."""


class LevelFrame(LevelCanvas):
    picking_changed = Signal(bool)

    view: View
    """The one on show; the next replaces it only once its picture has come."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.review, tr("The level on the video. Up and Down move it; Left and Right walk round."))
        self._session = session
        self.image: QImage | None = None
        self._backdrop: tuple[object, QPixmap] | None = None
        self._close_up, self._picking = True, False
        self._wanted = 0
        self.setMinimumWidth(170)
        self.review.loaded.connect(self._face_front)
        session.footage.found.connect(self._face_front)
        self._face_front()

    def show_close_up(self, close_up: bool) -> None:
        self._close_up = close_up
        self.update()

    def set_picking(self, picking: bool) -> None:
        """While picking, a click on the trunk puts the chosen level through that spot."""
        self._picking = picking
        self.setCursor(Qt.CursorShape.CrossCursor if picking else Qt.CursorShape.ArrowCursor)
        self.picking_changed.emit(picking)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (self._picking and self.review.movable):
            super().mousePressEvent(event)
            return
        frame = self._frame()
        pixel = (event.position() - frame.topLeft()) * self.view.silhouette.width / frame.width()
        if height_m := level_under(self.review.scan.body, self.view, pixel.x() - 0.5, pixel.y() - 0.5):
            self.review.move_level(height_m)
            self.set_picking(False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._picking:
            super().mouseMoveEvent(event)

    def turn(self, views: int) -> None:
        self._wanted = (self._wanted + views) % len(self.review.scan.views)
        self._fetch()

    def showEvent(self, _: QShowEvent) -> None:
        self._fetch()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.turn(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def height_at(self, y: float) -> float:
        trunk = self.review.measurements.trunk[::-1]
        nearest = np.array([self._nearest_point(each) for each in trunk])
        return float(np.interp(y, self._to_widget(nearest)[:, 1], nearest[:, 2]))

    def draw(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self._background())
        if girth := self.review.girth:
            ring = girth.slice.in_world(girth.slice.tape)
            ring_px = self._to_widget(ring)
            near = near_side(ring_px, ring, self.view.camera.centre - ring)
            line = paint.polygon(near)
            left, right = ring_px[:, 0].min(), ring_px[:, 0].max()
            gap = (right - left) * _CLEAR_SHARE / 2
            middle = QRectF((left + right) / 2 - gap, 0, 2 * gap, self.height()).toRect()
            painter.setPen(paint.pen(paint.faded(DARK.chosen, 0.8), 1))
            painter.drawPolyline(line)
            painter.setClipRegion(QRegion(self.rect()) - QRegion(middle))
            for stroke in (paint.pen(paint.faded(DARK.window, 0.7), 4), paint.pen(DARK.chosen, 2)):
                painter.setPen(stroke)
                painter.drawPolyline(line)
            painter.setClipping(False)
            name = SHORT_NAMES[self.review.site]
            tag = QRectF(8, 8, paint.tag_width(name), paint.TAG_HEIGHT)
            paint.draw_tag(painter, tag, name, colours().chosen, filled=True)
            self.handles = [(self.review.site, each) for each in segments(near)]
        if self._video_is_gone:
            note = QRectF(0, self.height() - 52, self.width(), 52)
            paint.draw_box(painter, note, 8, colours().sunken)
            paint.draw_message(painter, note, tr("The video is no longer where it was."))

    def _face_front(self) -> None:
        views = self.review.scan.views
        self._wanted = int(np.argmin([abs(np.arctan2(v.camera.centre[0], -v.camera.centre[1])) for v in views]))
        self.view = views[self._wanted]
        self.image, self._backdrop, self._video_is_gone = None, None, False
        if self.isVisible():
            self._fetch()

    def _fetch(self) -> None:
        footage, view = self._session.footage, self.review.scan.views[self._wanted]
        if footage.info:
            footage.fetch_picture(view.frame, WORKING_SIDE_PX, lambda picture: self._show(view, picture))
        else:
            self._show(view, None)

    def _show(self, view: View, picture: Picture | None) -> None:
        if view not in self.review.scan.views:  # Asked for before a correction.
            return
        self.view, self._video_is_gone = view, picture is None
        self.image, self._backdrop = as_image(picture.rgb) if picture else None, None
        self.update()

    def _nearest_point(self, section: Slice) -> np.ndarray:
        toward = self.view.camera.centre[:2]
        return section.in_world(section.tape[np.argmax(section.tape @ toward)])

    def _frame(self) -> QRectF:
        """Where the whole picture lies; in a close-up, most of it is outside the widget."""
        silhouette, trunk = self.view.silhouette, self.review.measurements.trunk
        size = np.array([silhouette.width, silhouette.height])
        room = np.array([self.width(), self.height()])
        if self._close_up and self.review.movable:
            outline = self.view.project(np.concatenate([each.in_world(each.tape) for each in trunk[::4]]))
            low, high = outline.min(0), outline.max(0)
            centre, scale = (low + high) / 2, min(room / (1.15 * (high - low)))
        else:
            low, high = silhouette.box.reshape(2, 2)
            centre, scale = (low + high) / 2, room[1] / (1.08 * (high - low)[1])
        return QRectF(*(room / 2 - centre * scale), *(size * scale))

    def _to_widget(self, points: np.ndarray) -> np.ndarray:
        frame = self._frame()
        return (self.view.project(points) + 0.5) * frame.width() / self.view.silhouette.width + (frame.x(), frame.y())

    def _background(self) -> QPixmap:
        """Kept, because scaling the picture would be most of the cost of a drag."""
        frame, ratio = self._frame(), self.devicePixelRatioF()
        key = frame, self.size(), ratio, colours()
        if self._backdrop is None or self._backdrop[0] != key:
            pixmap = QPixmap(self.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with paint.painter_on(pixmap) as painter:
                paint.draw_box(painter, QRectF(self.rect()), 8, colours().sunken)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                if self.image:
                    painter.drawImage(frame, self.image)
                elif self._video_is_gone:
                    draw_outline(painter, self.view.silhouette, frame, colours().accent)
            self._backdrop = key, pixmap
        return self._backdrop[1]
