"""The mask tools' tables, and their pictures of where masks go wrong."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.research.tool import result_heading
from body2vec_desktop.gui.widgets.basics import (
    STRETCH,
    Choice,
    IconButton,
    Item,
    Segments,
    column,
    label,
    row,
    scrolling,
)
from body2vec_desktop.gui.widgets.blocks import laid_out
from body2vec_desktop.gui.widgets.picture_view import PictureView
from body2vec_desktop.report import blocks
from body2vec_desktop.report.figures import number
from body2vec_desktop.study.masks.metrics import Metric

if TYPE_CHECKING:
    from body2vec_desktop.study.masks.scoring import ScoredFrame, Scores
    from body2vec_desktop.study.masks.tables import Table

Captioned = tuple[str, bytes]


def error_pictures(scores: Scores) -> list[Captioned]:
    """The worst first."""

    def least_jaccard(frame: ScoredFrame) -> float:
        return min(counts.metrics()[Metric.JACCARD] for counts in frame.counts.values())

    def caption(frame: ScoredFrame) -> str:
        where = tr("Input {input}, frame {frame}", input=frame.input, frame=frame.photo or frame.frame)
        return f"{where} · Jaccard {number(least_jaccard(frame), 3)}"

    return [(caption(frame), frame.picture) for frame in sorted(scores.frames, key=least_jaccard)]


def mask_results(tables: Sequence[Table], pictures: Sequence[Captioned], *controls: QWidget) -> QLayout:
    items: list[Item] = []
    for table in tables:
        items += [10, label(table.title, "heading", wrap=True)] if items else []
        items += [label(note, wrap=True) for note in table.notes]
        letters = "".join(_alignment(cells) for cells in zip(*table.rows, strict=True))
        items.append(laid_out(blocks.Table(list(table.headings), list(map(list, table.rows)), letters)))
    figures = column(*items, STRETCH)
    figures.setContentsMargins(0, 0, 8, 0)
    pages = QStackedLayout()
    pages.addWidget(scrolling(figures))
    if not pictures:
        return column(result_heading(tables[0].title), (pages, 1), margin=14)
    pages.addWidget(Gallery(pictures))
    page = Segments(tr("Show"), {0: tr("Tables"), 1: tr("Pictures")})
    page.chosen.connect(lambda: pages.setCurrentIndex(page.value))
    return column(result_heading(tables[0].title, page, *controls), (pages, 1), margin=14)


def _alignment(cells: tuple[str, ...]) -> str:
    return "R" if any(cell[:1].isdigit() for cell in cells) else "L"


class Gallery(QWidget):
    def __init__(self, pictures: Sequence[Captioned]) -> None:
        super().__init__()
        self._pictures, self.view = pictures, PictureView(tr("Where the masks go wrong"))
        self._choice = Choice(dict(enumerate(caption for caption, _ in pictures)))
        self._choice.setAccessibleName(tr("Picture"))
        self._choice.currentIndexChanged.connect(self._show)
        before = IconButton("left", tr("Previous picture"), lambda: self._step(-1))
        after = IconButton("right", tr("Next picture"), lambda: self._step(1))
        zoom = Segments(tr("Zoom"), {1: tr("Whole"), 3: tr("Close up")})
        zoom.chosen.connect(lambda: self.view.set_zoom(zoom.value))
        zoom.chosen.connect(self._show)
        controls = row(self._choice, before, after, STRETCH, zoom)
        self.setLayout(column((self.view, 1), controls))

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._show()

    def _step(self, by: int) -> None:
        self._choice.setCurrentIndex((self._choice.value + by) % len(self._pictures))

    def _show(self) -> None:
        picture = Image.open(io.BytesIO(self._pictures[self._choice.value][1]))
        # Qt's own shrinking would break up the captions' letters.
        picture.thumbnail((picture.width, self.view.longest_side_px), Image.Resampling.LANCZOS)
        self.view.display(np.asarray(picture))
