"""A comparison's distances as colours on the body, and the legend that says how many points have each."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.research.cloud_view import CloudView
from body2vec_desktop.gui.research.splats import Layer
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.reconstruction.scanner.files import Shape
from body2vec_desktop.report.figures import number, shortest
from body2vec_desktop.study.distances import Comparison

RANGES_CM = (0.5, 1, 2, 5, 10)
_RAMP = np.array([(20, 60, 170), (80, 160, 225), (244, 244, 238), (250, 160, 70), (190, 25, 30)])
"""Blue to red, which the colour-blind tell apart too."""
_MESH_RGB = np.array([205, 212, 218])
_MOST_POINTS = 150_000
_BINS = 40


def colour_of(distances_cm: np.ndarray, range_cm: float) -> np.ndarray:
    stops = np.linspace(-range_cm, range_cm, len(_RAMP))
    return np.stack([np.interp(distances_cm, stops, channel) for channel in _RAMP.T], axis=1).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class Mapped:
    """A comparison made ready to draw."""

    comparison: Comparison
    points: np.ndarray
    distances_cm: np.ndarray
    radius_m: float
    reference: Layer

    @classmethod
    def of(cls, comparison: Comparison) -> Mapped:
        body, distances_cm = Shape(comparison.points, comparison.faces), 100 * comparison.distances_m
        points, chosen = body.sample(_MOST_POINTS)
        distances_cm = distances_cm[body.faces[chosen]].mean(axis=1) if body.is_mesh else distances_cm[chosen]
        mesh = comparison.reference
        reference = Layer(mesh.sample(_MOST_POINTS)[0], _MESH_RGB, _covering_radius_m(mesh))
        return cls(comparison, points, distances_cm, _covering_radius_m(body), reference)

    @property
    def usual_range_cm(self) -> float:
        """The narrowest that holds nearly all the points."""
        most_cm = np.percentile(np.abs(self.distances_cm), 95)
        return next((each for each in RANGES_CM if each >= most_cm), RANGES_CM[-1])


def _covering_radius_m(shape: Shape) -> float:
    """Of discs that leave no gap between random points on it. Zero for a cloud."""
    return 1.4 * float(np.sqrt(np.linalg.norm(shape.face_vectors(), axis=1).sum() / 2 / _MOST_POINTS))


class DistanceMap(CloudView):
    def __init__(self, mapped: Mapped) -> None:
        super().__init__(mapped.reference.points[::50], sides=2)
        self._mapped = mapped
        self._pointer: QPointF | None = None
        self.setMouseTracking(True)

    def colour_within(self, range_cm: float) -> None:
        mapped = self._mapped
        body = Layer(mapped.points, colour_of(mapped.distances_cm, range_cm), mapped.radius_m)
        self.display([body] if mapped.radius_m else [mapped.reference, body])

    def distance_cm_at(self, place: QPointF) -> float | None:
        index = self.point_at(place)
        return None if index is None else float(self._mapped.distances_cm[index])

    def draw_over(self, painter: QPainter) -> None:
        if self._pointer and (distance_cm := self.distance_cm_at(self._pointer)) is not None:
            text = f"{number(distance_cm, 2, signed=True)} cm"
            tag = QRectF(self._pointer.x() + 14, self._pointer.y() - 28, paint.tag_width(text), paint.TAG_HEIGHT)
            tag.moveRight(min(tag.right(), self.width() - 1))
            paint.draw_tag(painter, tag, text, colours().text, filled=False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = None if event.buttons() else event.position()
        self.update()
        super().mouseMoveEvent(event)

    def leaveEvent(self, _: object) -> None:
        self._pointer = None
        self.update()


class Legend(QWidget):
    """An upright colour bar in centimetres, with the histogram of the distances beside it."""

    def __init__(self, comparison: Comparison) -> None:
        super().__init__()
        self._distances_cm = 100 * comparison.distances_m
        self.setFixedWidth(150)

    def colour_within(self, range_cm: float) -> None:
        self._range_cm = range_cm
        self._counts = np.histogram(self._distances_cm.clip(-range_cm, range_cm), _BINS, (-range_cm, range_cm))[0]
        self.setAccessibleName(tr("Blue is {range} cm inside the mesh, and red as far outside.", range=range_cm))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        c, reach = colours(), self._range_cm
        bar = QRectF(66, 34, 14, min(self.height() - 68, 400))
        bar.moveTop((self.height() - bar.height()) / 2)
        step = bar.height() / _BINS
        shades = colour_of((np.arange(_BINS) + 0.5) / _BINS * 2 * reach - reach, reach).tolist()
        with paint.painter_on(self) as painter:
            for index, (count, rgb) in enumerate(zip(self._counts, shades, strict=True)):
                top = bar.bottom() - (index + 1) * step
                painter.fillRect(QRectF(bar.left(), top, bar.width(), step + (index > 0)), QColor(*rgb))
                length = (self.width() - bar.right() - 6) * count / self._counts.max()
                painter.fillRect(QRectF(bar.right() + 4, top + 0.5, length, step - 1), QColor(c.edge))
            paint.draw_box(painter, bar, 0, None, paint.pen(c.edge))
            for share in (-1, -0.5, 0, 0.5, 1):
                sign = {-1: "≤ ", 1: "≥ +", 0.5: "+"}.get(share, "")
                tick = QRectF(0, bar.center().y() - share * bar.height() / 2 - 9, bar.left() - 6, 18)
                paint.draw_text(painter, tick, sign + shortest(share * reach), c.text, 12, align=paint.RIGHT)
            for text, top in ((tr("cm outside the mesh"), bar.top() - 32), (tr("cm inside it"), bar.bottom() + 14)):
                paint.draw_text(painter, QRectF(0, top, self.width(), 18), text, c.muted, 12, align=paint.CENTRE)
