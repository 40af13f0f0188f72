"""A list of tape readings, each with its site."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import parse_girth_cm
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, button, column, label, row
from body2vec_desktop.gui.widgets.field import Field, optional
from body2vec_desktop.records.model import TapeReading
from body2vec_desktop.report import figures
from body2vec_desktop.report.wording import SITE_NAMES


class TapeReadings(QWidget):
    def __init__(self, readings: Sequence[TapeReading], usual_waist: Site) -> None:
        super().__init__()
        self._sites: list[Choice] = []
        self.fields: list[Field[float | None]] = []
        self._rows = column(spacing=6)
        self._add = button(tr("Add a reading"), self._add_another, "quiet")
        title = tr("Tape readings ({unit})", unit=figures.length_unit(wording.units()))
        hint = tr("Several readings of one site are averaged. The categories need the waist at the midpoint.")
        self.setLayout(
            column(
                label(title, "strong"), self._rows, row(self._add, STRETCH), label(hint, "small", wrap=True), spacing=4
            )
        )
        usual = dict.fromkeys((usual_waist, Site.WAIST_MIDPOINT, Site.HIP))
        for site, girth_cm in [(each.site, each.girth_cm) for each in readings] or usual.items():
            self._add_row(site, girth_cm)

    @property
    def readings(self) -> tuple[TapeReading, ...]:
        """An empty box is no reading."""
        rows = zip(self._sites, self.fields, strict=True)
        return tuple(TapeReading(site.value, girth_cm) for site, field in rows if (girth_cm := field.value))

    def _add_another(self) -> None:
        self._add_row(self._sites[-1].value, None)
        self._sites[-1].setFocus()

    def _add_row(self, site: Site, girth_cm: float | None) -> None:
        choice = Choice(SITE_NAMES, site)
        choice.setAccessibleName(tr("Site"))
        field = Field("", optional(lambda text: parse_girth_cm(text, wording.units())), wording.length)
        field.box.setAccessibleName(tr("Girth"))
        field.fill(girth_cm)
        self._rows.addLayout(row((column(choice, STRETCH), 3), (field, 2)))
        order = [*(each.box for each in self.fields[-1:]), choice, field.box, self._add]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)
        self._sites.append(choice)
        self.fields.append(field)
