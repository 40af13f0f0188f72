"""How to film: in brief beside the work, and whole in a dialog that prints it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import STRETCH, button, column, label, panel, row, scrolling
from body2vec_desktop.gui.widgets.svg_view import SvgView
from body2vec_desktop.report.filming_guide import Advice, filming_advice, render_guide

_ACROSS = 4


def brief_guide(clinic: Clinic) -> QWidget:
    guide = panel(role="")
    more = button(tr("The whole guide…"), lambda: show_filming_guide(guide.window(), clinic), "quiet")
    guide.setLayout(column(row(label(tr("How to film"), "heading"), STRETCH, more), _cards(filming_advice()[:_ACROSS])))
    return guide


def show_filming_guide(parent: QWidget, clinic: Clinic) -> None:
    def print_page(*, marker_sheet: bool) -> None:
        from body2vec_desktop.gui.printing import print_pdf
        from body2vec_desktop.report.marker_sheet import render_sheet

        paper = clinic.settings.paper
        print_pdf(area, render_sheet(paper) if marker_sheet else render_guide(paper), paper)

    area = scrolling(_cards(filming_advice()))
    area.setMinimumSize(1120, 510)
    dialogs.show(
        parent,
        tr("How to film"),
        column(label(tr("How to film"), "title"), (area, 1)),
        button(tr("Print the marker sheet…"), lambda: print_page(marker_sheet=True)),
        button(tr("Print the guide…"), lambda: print_page(marker_sheet=False)),
    )


def _cards(advice: Sequence[Advice]) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(10)
    for index, each in enumerate(advice):
        picture = SvgView(each.svg, each.title)
        picture.setFixedHeight(100)
        words = label(each.title, "strong", wrap=True), label(each.text, "small", wrap=True)
        grid.addWidget(panel(column(picture, 2, *words, STRETCH, spacing=3, margin=12)), *divmod(index, _ACROSS))
        grid.setColumnStretch(index % _ACROSS, 1)
    return grid
