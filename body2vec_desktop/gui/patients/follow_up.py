"""One site's trend, and any two visits compared."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, column, label, panel, row, scrolling
from body2vec_desktop.gui.widgets.svg_view import SvgView
from body2vec_desktop.records.follow_up import Comparison, Trend
from body2vec_desktop.records.model import Method
from body2vec_desktop.report import sentences
from body2vec_desktop.report.blocks import Picture
from body2vec_desktop.report.follow_up_sections import overlaid, trend_legend
from body2vec_desktop.report.trend_chart import trend_chart
from body2vec_desktop.report.wording import METHODS, SITE_NAMES

_NOTHING = '<svg xmlns="http://www.w3.org/2000/svg"/>'


class FollowUp(QWidget):
    def __init__(self, clinic: Clinic) -> None:
        super().__init__()
        self._clinic, self._lane = clinic, Lane(self)
        self._trends: dict[tuple[Site, Method], Trend] = {}
        self.site, self.earlier, self.later = Choice({}), Choice({}), Choice({})
        for choice, name in ((self.site, tr("Site")), (self.earlier, tr("From")), (self.later, tr("To"))):
            choice.setAccessibleName(name)
        self.chart = SvgView(_NOTHING, tr("Trend"))
        self.bodies, self.slices = SvgView(_NOTHING, tr("Outline")), SvgView(_NOTHING, tr("Slices"))
        self._amount, self._words = label(role="title"), label(role="strong", wrap=True)
        self._notes, self._legend = label(role="small", wrap=True), label(role="small", wrap=True)
        self._lay_out()
        self.site.currentIndexChanged.connect(self._show_trend)
        for choice in (self.earlier, self.later):
            choice.currentIndexChanged.connect(self._compare)

    def display(self, trends: list[Trend]) -> None:
        self._trends = {(each.site, each.method): each for each in trends}
        headline = self._clinic.settings.headline_site
        best = max(trends, key=lambda each: (len(each.points) > 1, each.site is headline), default=None)
        usual = (best.site, best.method) if best else None
        names = {key: f"{SITE_NAMES[key[0]]} · {METHODS[key[1]]}" for key in self._trends}
        self.site.offer(names, self.site.value if self.site.value in names else usual)
        self._content.setVisible(bool(trends))
        self._none.setVisible(not trends)
        self._show_trend()

    def release(self) -> None:
        self._lane.close()

    def showEvent(self, _: QShowEvent) -> None:
        self._compare()

    def _lay_out(self) -> None:
        days = label(tr("From")), self.earlier, label(tr("To")), self.later
        trend = column(
            label(tr("Trend"), "heading"), (self.chart, 1), label(trend_legend(), "small", wrap=True), margin=14
        )
        words = column(self._amount, self._words, self._notes, STRETCH, spacing=4)
        self._scrolled = scrolling(words)
        self._scrolled.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        change = column(label(tr("Change"), "heading"), (self._scrolled, 1), spacing=2, margin=14)
        pictures = row((self.bodies, 3), (self.slices, 2))
        self._overlay = panel(
            column(label(tr("One scan over the other"), "heading"), (pictures, 1), self._legend, margin=14)
        )
        left = column((panel(trend), 3), (panel(change), 2), spacing=10)
        cards = row((left, 1), (self._overlay, 1), spacing=10)
        self._content = panel(column(row(self.site, 12, *days, STRETCH), (cards, 1), spacing=10), "")
        self._none = label(tr("No girths yet."), "muted", centred=True)
        self.setLayout(column(self._content, self._none))

    def _show_trend(self) -> None:
        trend = self._trends.get(self.site.value)
        visits = [point.visit for point in trend.points] if trend else []
        days = {}
        for index, visit in enumerate(visits):
            repeat = sum(each.day == visit.day for each in visits[:index])
            days[index] = f"{visit.day} ({repeat + 1})" if repeat else str(visit.day)
        last = len(visits) - 1
        before = [index for index, visit in enumerate(visits) if visit.day < visits[last].day]
        self.earlier.offer(days, max(before, default=0))
        self.later.offer(days, last)
        self.chart.display(trend_chart(trend, wording.units()) if trend else _NOTHING)
        self._compare()

    def _compare(self) -> None:
        self._lane.forget()
        self._show_overlay(([], ""))
        trend, units = self._trends.get(self.site.value), wording.units()
        self._overlay.setVisible(bool(trend and trend.method.is_scan))
        comparison = None
        if trend and self.earlier.value != self.later.value:
            comparison = trend.compare(
                *(trend.points[each].visit for each in sorted((self.earlier.value, self.later.value)))
            )
        self._amount.setVisible(comparison is not None)
        if trend is None or comparison is None:
            self._words.setText(tr("A change needs two visits with this site and method."))
            self._notes.clear()
            return
        notes = [sentences.error_source(trend, comparison.change, units), *sentences.cautions(comparison, units)]
        if trend.method.is_scan:
            notes.append(sentences.same_levels())
            if self.isVisible():
                self._draw_overlay(trend.site, comparison)
        self._amount.setText(sentences.amount(comparison.change, units))
        self._words.setText(sentences.change_in_words(comparison, units))
        self._notes.setText(" ".join(notes))

    def _draw_overlay(self, site: Site, comparison: Comparison) -> None:
        def draw() -> tuple[list[Picture], str]:
            earlier, later = (
                self._clinic.library().load_scan(each.visit) for each in (comparison.earlier, comparison.later)
            )
            return overlaid(earlier, later, {site: comparison}, wording.units())

        self._lane.submit(draw, self._show_overlay, lambda error: self._legend.setText(wording.reason(error)))

    def _show_overlay(self, drawn: tuple[list[Picture], str]) -> None:
        pictures, legend = drawn
        svgs = [each.svg for each in pictures]
        for view, svg in zip((self.bodies, self.slices), [*svgs, _NOTHING, _NOTHING], strict=False):
            view.display(svg)
        self._legend.setText(legend)
