"""The paper's sparse cloud with its slices and ellipses: in 3D, and each measured slice from above."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from body2vec_desktop.anthropometry.measurements import Measurements
from body2vec_desktop.anthropometry.slices import Slice
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.research.cloud_view import CloudView
from body2vec_desktop.gui.research.splats import Layer
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.viewer.names import SHORT_NAMES
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.report.drawing import spread

_MOST_DOTS = 3000


def points_in(section: Slice, scan: Scan) -> np.ndarray:
    """The (x, y) of those that its ellipse was fitted to."""
    assert scan.cloud
    return scan.cloud.slices[np.abs(scan.body.trunk_heights_m - section.height_m).argmin()]


class SparseView(CloudView):
    def __init__(self, scan: Scan, measured: Measurements) -> None:
        assert scan.cloud
        cloud = scan.cloud.points
        self._cloud, self._measured, self._every_slice = cloud, measured, False
        self._sliced = [each.slice.in_world(points_in(each.slice, scan)) for each in measured.girths.values()]
        near = cloud[np.argsort(np.hypot(*(cloud[:, :2] - np.median(cloud[:, :2], axis=0)).T))]
        # Without the farthest strays, which would make a speck of the body.
        super().__init__(near[: 1 + len(near) * 99 // 100], sides=1)
        self.look_from(20, 12)
        self.restyle()

    def show_every_slice(self, shown: bool) -> None:
        self._every_slice = shown
        self.update()

    def restyle(self) -> None:
        c = colours()
        self.display(
            [Layer(self._cloud, _rgb(c.muted), faint=True), *(Layer(each, _rgb(c.chosen)) for each in self._sliced)]
        )

    def draw_over(self, painter: QPainter) -> None:
        c, girths = colours(), self._measured.girths
        painter.setPen(paint.pen(paint.faded(c.accent, 0.4)))
        for section in self._measured.trunk if self._every_slice else ():
            painter.drawPolygon(paint.polygon(self._ring_px(section)))
        rings = {site: self._ring_px(girth.slice) for site, girth in girths.items()}
        ends = {site: QPointF(*ring[ring[:, 0].argmax()]) for site, ring in rings.items()}
        ys = spread([end.y() for end in ends.values()], paint.TAG_HEIGHT + 4)
        for (site, end), y in zip(ends.items(), ys, strict=True):
            painter.setPen(paint.pen(c.accent, 2))
            painter.drawPolygon(paint.polygon(rings[site]))
            width = paint.tag_width(SHORT_NAMES[site])
            tag = QRectF(self.width() - width - 2, y - paint.TAG_HEIGHT / 2, width, paint.TAG_HEIGHT)
            painter.setPen(paint.pen(c.accent))
            painter.drawLine(end, QPointF(tag.left(), y))
            paint.draw_tag(painter, tag, SHORT_NAMES[site], c.accent, filled=False)

    def _ring_px(self, section: Slice) -> np.ndarray:
        return self.orbit.project(section.in_world(section.ellipse.outline(72)), self.width(), self.height())


class EllipsePlot(QWidget):
    def __init__(self, section: Slice, scan: Scan) -> None:
        super().__init__()
        self._ellipse, self.points = section.ellipse, points_in(section, scan)
        self.setAccessibleName(tr("The slice's points and their ellipse"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(240, 110)

    def paintEvent(self, _: QPaintEvent) -> None:
        c, ellipse, area = colours(), self._ellipse, QRectF(self.rect()).adjusted(0, 0, 0, -20)
        outline = ellipse.outline(72)
        scale = 0.8 * min((np.array(area.size().toTuple()) / np.ptp(outline, axis=0)).tolist())

        def place(points: np.ndarray) -> np.ndarray:
            return (points - ellipse.centre) * (scale, -scale) + area.center().toTuple()

        caption = tr(
            "Ellipse, {long} by {short}",
            long=wording.bare_length(200 * ellipse.semi_major_m),
            short=wording.length(200 * ellipse.semi_minor_m),
        )
        with paint.painter_on(self) as painter:
            foot = QRectF(0, area.bottom(), area.width(), 20)
            paint.draw_text(painter, foot, caption, c.muted, 12)
            paint.draw_text(
                painter, foot, tr("Points: {count}", count=len(self.points)), c.muted, 12, align=paint.RIGHT
            )
            painter.setClipRect(area)
            ends = place(ellipse.outline(4))
            painter.setPen(paint.pen(paint.faded(c.accent, 0.4)))
            painter.drawLines([QLineF(*ends[axis], *ends[axis + 2]) for axis in (0, 1)])
            painter.setPen(paint.pen(c.accent, 2))
            painter.drawPolygon(paint.polygon(place(outline)))
            painter.setPen(paint.pen(c.chosen, 4))
            painter.drawPoints(paint.polygon(place(self.points[:: 1 + len(self.points) // _MOST_DOTS])))


def _rgb(colour: str) -> np.ndarray:
    return np.array(QColor(colour).toTuple())[:3]
