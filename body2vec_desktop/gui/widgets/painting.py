"""What the widgets that paint themselves have in common."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from body2vec_desktop.gui.theme import ICONS, colours, font

if TYPE_CHECKING:
    import numpy as np

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
NORMAL, BOLD = QFont.Weight.Normal, QFont.Weight.DemiBold
SOLID, DASHED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine
TAG_HEIGHT = 22


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: str | QColor, width: float = 1, style: Qt.PenStyle = SOLID) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def polygon(points: np.ndarray) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points.tolist()])


def draw_box(painter: QPainter, box: QRectF, radius: float, fill: str | None, border: QPen | None = None) -> None:
    painter.setPen(border or Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)


def draw_chosen_row(painter: QPainter, box: QRectF, border: QPen | None = None) -> None:
    draw_box(painter, box, 7, colours().accent_wash, border)
    draw_box(painter, QRectF(box.left() + 2, box.top() + 5, 3, box.height() - 10), 1.5, colours().accent)


def draw_focus(painter: QPainter, widget: QWidget) -> None:
    """Shown only to someone who is moving about by keyboard."""
    if widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        draw_box(painter, QRectF(widget.rect()).adjusted(1, 1, -1, -1), 7, None, pen(colours().accent, 2))


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    size_px: int = 13,
    weight: QFont.Weight = NORMAL,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, shortened if it does not fit."""
    painter.setFont(font(size_px, weight))
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, align, shown)


def draw_message(painter: QPainter, box: QRectF, text: str) -> None:
    """Says why a pane is empty."""
    painter.setFont(font())
    painter.setPen(QColor(colours().muted))
    painter.drawText(box.adjusted(20, 0, -20, 0), CENTRE | Qt.TextFlag.TextWordWrap, text)


def text_width(text: str, size_px: int = 13, weight: QFont.Weight = NORMAL) -> float:
    return QFontMetricsF(font(size_px, weight)).horizontalAdvance(text)


def tag_width(text: str) -> float:
    return text_width(text, 12, BOLD) + 16


def draw_tag(painter: QPainter, box: QRectF, text: str, colour: str, *, filled: bool) -> None:
    draw_box(painter, box, 6, colour if filled else colours().card, pen(colour))
    draw_text(painter, box, text, colours().card if filled else colour, 12, BOLD, CENTRE)


def draw_icon(painter: QPainter, box: QRectF, name: str, colour: str) -> None:
    _icon(name, colour).render(painter, box)


@cache
def _icon(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer((ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode()))
