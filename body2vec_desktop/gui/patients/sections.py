"""Sections of the report as widgets, so that the window says exactly what the report will."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.widgets.basics import STRETCH, Item, column, label, panel
from body2vec_desktop.gui.widgets.blocks import laid_out
from body2vec_desktop.report.blocks import Facts, Section


class Sections(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(tr("What the visit shows"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def display(self, sections: Sequence[Section]) -> None:
        items: list[Item] = []
        facts = [block for section in sections for block in section.blocks if isinstance(block, Facts)]
        for section in sections:
            items += [6, label(section.title, "heading")] if section.title else []
            items += [laid_out(block) for block in section.blocks if not isinstance(block, Facts)]
        items += [10, *map(laid_out, facts)]  # First on paper, but most of them are in view here already.
        layout = column(*items, STRETCH)
        layout.setContentsMargins(0, 0, 8, 0)
        self.setWidget(panel(layout, ""))
