"""Sections of the report as widgets, so that the window says exactly what the report will."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.widgets.basics import STRETCH, Item, column, label, panel, row
from body2vec_desktop.report.blocks import Block, Facts, Paragraph, Section, Table, Tiles

_FACTS_ACROSS = 6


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
            items += [_laid_out(block) for block in section.blocks if not isinstance(block, Facts)]
        items += [10, *map(_laid_out, facts)]  # First on paper, but most of them are in view here already.
        layout = column(*items, STRETCH)
        layout.setContentsMargins(0, 0, 8, 0)
        self.setWidget(panel(layout, ""))


def _laid_out(block: Block) -> QWidget | QLayout:
    match block:
        case Tiles(items):
            lines = ((label(name), label(value, "title"), label(below, "small")) for name, value, below in items)
            return row(*((panel(column(*each, spacing=0, margin=10), "advice"), 1) for each in lines))
        case Facts(items):
            grid = QGridLayout()
            for index, (name, value) in enumerate(items):
                fact = column(label(name, "small"), label(value, wrap=True), STRETCH, spacing=0)
                grid.addLayout(fact, *divmod(index, _FACTS_ACROSS))
            return grid
        case Table():
            return _table(block)
        case Paragraph(text, style):
            return label(text, "" if style == "plain" else "small", wrap=True)
    raise TypeError(f"The window draws no {type(block).__name__}")


def _table(table: Table) -> QGridLayout:
    grid, width = QGridLayout(), len(table.columns)
    grid.setHorizontalSpacing(20)
    grid.setVerticalSpacing(3)
    for number, cells in enumerate([table.header, *table.rows]):
        for index, (cell, letter) in enumerate(zip(cells, table.columns, strict=False)):
            text = label(cell, "" if number else "small")
            if letter in "rR":
                text.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(text, 2 * number, index, 1, width - index if index == len(cells) - 1 else 1)
            grid.setColumnStretch(index, letter.isupper())
        grid.addWidget(panel(role="rule"), 2 * number + 1, 0, 1, width)
    return grid
