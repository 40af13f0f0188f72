"""A small SVG canvas in millimetres of paper, y down."""

import base64
from xml.sax.saxutils import escape

import numpy as np
from numpy.typing import ArrayLike

from body2vec_desktop.report.inks import INK, MUTED

DASHED = "1.3 0.9"
TEXT_MM = 2.7


class Drawing:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._elements: list[str] = []

    def line(
        self,
        points: ArrayLike,
        colour: str = INK,
        width: float = 0.2,
        dash: str = "none",
        closed: bool = False,
        fill: str = "none",
    ) -> None:
        path = " ".join(f"{x:.2f},{y:.2f}" for x, y in np.asarray(points, float))
        self._elements.append(
            f'<{"polygon" if closed else "polyline"} points="{path}" fill="{fill}" stroke="{colour}" '
            f'stroke-width="{width}" stroke-dasharray="{dash}" stroke-linejoin="round"/>'
        )

    def dots(self, points: ArrayLike, radius: float, colour: str = INK, fill: str | None = None) -> None:
        circles = "".join(f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius}"/>' for x, y in np.asarray(points, float))
        outline = f'stroke="{colour}" stroke-width="0.3"' if fill else ""
        self._elements.append(f'<g fill="{fill or colour}" {outline}>{circles}</g>')

    def text(self, x: float, y: float, text: str, anchor: str = "start", colour: str = MUTED) -> None:
        """`y` is the middle of the line."""
        self._elements.append(
            f'<text x="{x:.2f}" y="{y + 0.36 * TEXT_MM:.2f}" font-family="Inter" font-size="{TEXT_MM}" '
            f'text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'
        )

    def label(self, x: float, y: float, text: str) -> None:
        """A short centred figure that hides the lines behind it."""
        across, up = 0.3 * TEXT_MM * len(text), 0.45 * TEXT_MM
        corners = [(x - across, y - up), (x + across, y - up), (x + across, y + up), (x - across, y + up)]
        self.line(corners, "none", closed=True, fill="white")
        self.text(x, y, text, "middle", INK)

    def scale_bar(self, mm_per_m: float) -> None:
        y, end = self.height - 2, 2 + 0.1 * mm_per_m
        self.line([(2, y - 0.8), (2, y), (end, y), (end, y - 0.8)], MUTED)
        self.text(end + 1.2, y - 0.4, "10 cm")

    def png(self, content: bytes, x: float, y: float, width: float, height: float) -> None:
        self._elements.append(
            f'<image x="{x:.2f}" y="{y:.2f}" width="{width:.2f}" height="{height:.2f}" '
            f'preserveAspectRatio="xMaxYMid meet" href="data:image/png;base64,{base64.b64encode(content).decode()}"/>'
        )

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}mm" height="{self.height}mm" '
            f'viewBox="0 0 {self.width} {self.height}">{"".join(self._elements)}</svg>'
        )


def spread(positions: list[float], gap: float) -> list[float]:
    """Labels' places, in the order given: at least `gap` apart, and on average where they were."""
    order = np.argsort(positions)
    steps = gap * np.arange(len(order))
    ideal = np.asarray(positions)[order] - steps
    # Halfway between pushing every label down and pushing every label up.
    placed = (np.maximum.accumulate(ideal) + np.minimum.accumulate(ideal[::-1])[::-1]) / 2 + steps
    return placed[np.argsort(order)].tolist()
