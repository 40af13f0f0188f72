"""The body in 3D. The levels are painted over the scene, so that dragging one does not draw the body again."""

import importlib
from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from body2vec_desktop.core.sites import MAIN_SITES, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import opengl, wording
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.models.orbit import Orbit
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.viewer.level_canvas import LevelCanvas, near_side, segments
from body2vec_desktop.gui.viewer.names import SHORT_NAMES
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.report.drawing import spread

if TYPE_CHECKING:
    from body2vec_desktop.gui.viewer.body_scene import BodyScene

_ALWAYS_LABELLED = (Site.WAIST_NAVEL, Site.HIP)
_DEGREES_PER_PX = 0.5
_BREATH_MS = 15
_QT_MODULES = ("qtpy.QtCore", "qtpy.QtGui", "qtpy.QtWidgets")
"""PyVista's widget needs them. They make Qt's classes as they load, which is safe only on the window's thread."""


class BodyView(QWidget):
    orbit: Orbit

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.scene: BodyScene | None = None
        self._surface = self._path = False
        self._framing: tuple[float, float] | None = None
        """The angles at which everything is kept in view, until the user moves the view themselves."""
        self.levels = _Levels(review, self)
        self._layout = QGridLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.levels, 0, 0)
        self.setMinimumSize(200, 200)
        self._lane = Lane(self)
        self._building = self._build_scene()
        self._breath = QTimer(self, singleShot=True, interval=_BREATH_MS)
        self._breath.timeout.connect(self._build_on)
        review.loaded.connect(self._load)
        self._load()
        if opengl.has_opengl():
            self.message = tr("Preparing the 3D view…")
            self._breath.start()
        else:
            self.message = tr(
                "The 3D view needs OpenGL 3.2, which this computer or remote desktop does not offer.\n\n"
                "The girths, slices and report do not depend on it."
            )

    def look_from(self, azimuth_deg: float, elevation_deg: float) -> None:
        """With everything that is shown in view."""
        scan = self._review.scan
        orbit = Orbit(np.array([0, 0, scan.subject.stature_m / 2]), 1, azimuth_deg, elevation_deg)
        shown = np.vstack([scan.body.vertices, scan.camera_path]) if self._path else scan.body.vertices
        half_width, half_height = np.abs((shown - orbit.target) @ orbit.view_from_world[:2].T).max(0)
        self._framing = azimuth_deg, elevation_deg
        self._show(replace(orbit, span_m=2.12 * max(half_width * self.height() / self.width(), half_height)))

    def show_surface(self, shown: bool) -> None:
        self._surface = shown
        self._show(self.orbit)

    def show_path(self, shown: bool) -> None:
        self._path = shown
        self.look_from(self.orbit.azimuth_deg, max(self.orbit.elevation_deg, 30) if shown else 10)

    def set_orbit(self, orbit: Orbit) -> None:
        self._framing = None
        self._show(orbit)

    def resizeEvent(self, _: QResizeEvent) -> None:
        if self._framing and self._review.has_scan:
            self.look_from(*self._framing)

    def _show(self, orbit: Orbit) -> None:
        self.orbit = orbit
        if self.scene:
            self.scene.draw(orbit, surface=self._surface, path=self._path)
        self.levels.update()

    def release(self) -> None:
        self._lane.close()
        self._breath.stop()
        self._building.close()
        if self.scene:
            self.scene.close()
        self.scene = None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange and self.scene:
            self._show(self.orbit)

    def _build_on(self) -> None:
        if next(self._building, False):
            self._breath.start()

    def _build_scene(self) -> Generator[bool]:
        """In short steps, between which the window answers. Each says whether the next may follow unbidden."""
        self._lane.submit(_import_vtk, lambda _: self._breath.start())
        yield False
        for module in _QT_MODULES:
            importlib.import_module(module)
            yield True
        from body2vec_desktop.gui.viewer.body_scene import BodyScene

        with ExitStack() as unless_finished:
            scene = unless_finished.enter_context(closing(BodyScene(self)))
            yield True
            self._layout.addWidget(scene.widget, 0, 0)
            self.levels.raise_()
            yield True
            yield True  # Its first painting, which starts OpenGL, is a step of its own.
            unless_finished.pop_all()
        self.scene = scene
        if self._review.has_scan:
            self._load()

    def _load(self) -> None:
        if self.scene:
            self.scene.load(self._review.scan)
        self.look_from(20, 30 if self._path else 10)


def _import_vtk() -> None:
    importlib.import_module("pyvista.plotting")
    for part in ("InteractionWidgets", "FiltersPoints", "ViewsContext2D"):
        importlib.import_module(f"vtkmodules.vtk{part}")


class _Levels(LevelCanvas):
    """Takes the mouse and the keys for the scene beneath it too."""

    def __init__(self, review: Review, view: BodyView) -> None:
        super().__init__(review, tr("The body in 3D. Left and Right turn it; Up and Down move the level."))
        self._view = view
        self._turning_from: QPointF | None = None

    def height_at(self, y: float) -> float | None:
        orbit = self._view.orbit
        if orbit.elevation_deg > 60:
            return None
        return (self.height() / 2 - y) * orbit.span_m / self.height() / orbit.view_from_world[1, 2]

    def draw(self, painter: QPainter) -> None:
        if self._view.scene is None:
            paint.draw_message(painter, QRectF(self.rect()), self._view.message)
            return
        girths, chosen = self.review.measurements.girths, self.review.site
        sites = [site for site in girths if site in MAIN_SITES and site is not chosen]
        ends = {site: self._draw_ring(painter, site) for site in (*sites, chosen) if site in girths}
        labelled = {site: end for site, end in ends.items() if site is chosen or site in _ALWAYS_LABELLED}
        ys = spread([end.y() for end in labelled.values()], paint.TAG_HEIGHT + 4)
        for (site, end), y in zip(labelled.items(), ys, strict=True):
            text = f"{SHORT_NAMES[site]} {wording.bare_length(girths[site].girth_cm)}"
            width, colour = paint.tag_width(text), self._colour(site)
            tag = QRectF(self.width() - width - 2, y - paint.TAG_HEIGHT / 2, width, paint.TAG_HEIGHT)
            painter.setPen(paint.pen(colour))
            painter.drawLine(end, QPointF(tag.left(), y))
            paint.draw_tag(painter, tag, text, colour, filled=site is chosen)
            self.handles.append((site, tag))

    def _colour(self, site: Site) -> str:
        return colours().chosen if site is self.review.site else colours().accent

    def _draw_ring(self, painter: QPainter, site: Site) -> QPointF:
        """Returns its rightmost point."""
        orbit, section = self._view.orbit, self.review.measurements.girths[site].slice
        ring = section.in_world(section.tape)
        ring_px = orbit.project(ring, self.width(), self.height())
        near = near_side(ring_px, ring, orbit.view_from_world[2])
        line = paint.polygon(near)
        prominent = site is self.review.site or site in _ALWAYS_LABELLED
        if prominent:
            painter.setPen(paint.pen(paint.faded(self._colour(site), 0.45)))
            painter.setBrush(paint.faded(self._colour(site), 0.16))
            painter.drawPolygon(paint.polygon(ring_px))
            painter.setPen(paint.pen(colours().card, 4.5))
            painter.drawPolyline(line)
        painter.setPen(paint.pen(self._colour(site), 2.5 if prominent else 1))
        painter.drawPolyline(line)
        self.handles += [(site, each) for each in segments(near)]
        return QPointF(*ring_px[ring_px[:, 0].argmax()])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._turning_from = None if self.dragging else event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._turning_from is None:
            super().mouseMoveEvent(event)
            return
        orbit, moved = self._view.orbit, event.position() - self._turning_from
        self._turning_from = event.position()
        if event.buttons() == Qt.MouseButton.LeftButton and not event.modifiers():
            self._view.set_orbit(orbit.turned(-moved.x() * _DEGREES_PER_PX, moved.y() * _DEGREES_PER_PX))
        else:
            metres_per_px = orbit.span_m / self.height()
            self._view.set_orbit(orbit.shifted(-moved.x() * metres_per_px, moved.y() * metres_per_px))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._turning_from = None
        super().mouseReleaseEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._view.set_orbit(self._view.orbit.zoomed(1.0015 ** event.angleDelta().y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        orbit = self._view.orbit
        match event.key():
            case Qt.Key.Key_Left:
                self._view.set_orbit(orbit.turned(10, 0))
            case Qt.Key.Key_Right:
                self._view.set_orbit(orbit.turned(-10, 0))
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self._view.set_orbit(orbit.zoomed(1.2))
            case Qt.Key.Key_Minus:
                self._view.set_orbit(orbit.zoomed(1 / 1.2))
            case _:
                super().keyPressEvent(event)
