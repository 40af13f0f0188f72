"""The report's blocks as widgets."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from body2vec_desktop.gui.widgets.basics import STRETCH, column, label, panel, row
from body2vec_desktop.report.blocks import Block, Facts, Paragraph, Table, Tiles

_FACTS_ACROSS = 6


def laid_out(block: Block) -> QWidget | QLayout:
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
