"""A drawing of the report's or the guide's, in the window's colours."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets.painting import painter_on
from body2vec_desktop.report import inks


class SvgView(QWidget):
    def __init__(self, svg: str, name: str) -> None:
        super().__init__()
        self.svg = svg
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def display(self, svg: str) -> None:
        self.svg = svg
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        c, svg = colours(), self.svg
        for on_paper, on_screen in (
            (inks.INK, c.text),
            (inks.MUTED, c.muted),
            (inks.RULE, c.line),
            (inks.FILL, c.accent_wash),
            (inks.ACCENT, c.accent),
            (inks.SECOND, c.chosen),
            ("white", c.card),
        ):
            svg = svg.replace(f'"{on_paper}"', f'"{on_screen}"')
        renderer = QSvgRenderer(svg.encode())
        renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        with painter_on(self) as painter:
            renderer.render(painter, QRectF(self.rect()))
