"""Every girth, with waist and hip first. Choosing one shows it in the pictures."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QWidget

from body2vec_desktop.core.sites import MAIN_SITES, WAIST_SITES, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.viewer.names import SHORT_NAMES
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.basics import STRETCH, column, label, scrolling
from body2vec_desktop.report import figures
from body2vec_desktop.report.wording import LEVEL_SOURCES, OMISSIONS, SITE_NAMES

_INSET = 12


class GirthList(QFrame):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._review = review
        self.rows = {site: _Row(review, site) for site in Site}
        self._others = label(tr("Other girths"), "small")
        title, self._ratios = label(tr("Girths"), "heading"), _Ratios(review)
        title.setMinimumHeight(36)
        for each in (title, self._others):
            each.setIndent(_INSET)
        main = [self.rows[site] for site in MAIN_SITES]
        rest = [self.rows[site] for site in Site if site not in MAIN_SITES]
        self._area = scrolling(column(title, *main, self._ratios, self._others, 3, *rest, STRETCH, spacing=0))
        self.setLayout(column(self._area, margin=6))
        review.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        measurements = self._review.measurements
        listed = {*measurements.girths, *measurements.omitted}
        for site, each in self.rows.items():
            each.setVisible(site in listed)
            if site in listed:
                each.refresh()
        self._others.setVisible(not listed <= set(MAIN_SITES))
        self._ratios.update()
        if self.isVisible():
            self._area.ensureWidgetVisible(self.rows[self._review.site], 0, 0)


class _Row(QAbstractButton):
    def __init__(self, review: Review, site: Site) -> None:
        super().__init__()
        self._review, self._site = review, site
        self.girth = self.doubt = self.note = ""
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(48 if site in MAIN_SITES else 21)
        self.toggled.connect(self._on_toggled)

    def _on_toggled(self, checked: bool) -> None:
        if checked:
            self._review.choose(self._site)

    def refresh(self) -> None:
        measurements = self._review.measurements
        if girth := measurements.girths.get(self._site):
            self.girth, self.note = wording.length(girth.girth_cm), LEVEL_SOURCES[girth.level_source]
            self.doubt = f"± {wording.bare_length(girth.uncertainty_cm)}"
        else:
            self.girth, self.doubt, self.note = "", "", OMISSIONS[measurements.omitted[self._site]]
        self.setChecked(self._site is self._review.site)
        description = f"{SITE_NAMES[self._site]} {self.girth} {self.doubt}, {self.note}"
        if description != self.text():
            self.setText(description)

    def paintEvent(self, _: QPaintEvent) -> None:
        c, box = colours(), QRectF(self.rect()).adjusted(0, 1, 0, -1)
        with paint.painter_on(self) as painter:
            if self.isChecked():
                paint.draw_chosen_row(painter, box)
            elif self.underMouse():
                paint.draw_box(painter, box, 7, c.window)
            draw = self._draw_large if self._site in MAIN_SITES else self._draw_small
            draw(painter, box.adjusted(_INSET, 0, -_INSET + 2, 0))
            paint.draw_focus(painter, self)

    def _draw_large(self, painter: QPainter, box: QRectF) -> None:
        c = colours()
        top, bottom = box.adjusted(0, 2, 0, -19), box.adjusted(0, 25, 0, -3)
        name = top.adjusted(0, 0, -paint.text_width(self.girth, 19, paint.BOLD) - 4, 0)
        paint.draw_text(painter, name, SITE_NAMES[self._site], c.text, 13, paint.BOLD)
        paint.draw_text(painter, top, self.girth, c.text, 19, paint.BOLD, paint.RIGHT)
        by_hand = self._site in self._review.scan.moved_levels_m
        ink, weight = (c.warning, paint.BOLD) if by_hand else (c.muted, paint.NORMAL)
        paint.draw_text(painter, bottom.adjusted(0, 0, -40, 0), self.note, ink, 12, weight)
        paint.draw_text(painter, bottom, self.doubt, c.muted, 12, align=paint.RIGHT)

    def _draw_small(self, painter: QPainter, box: QRectF) -> None:
        c = colours()
        name = SITE_NAMES[self._site]
        paint.draw_text(painter, box, name, c.text, 12)
        if self._site in self._review.scan.moved_levels_m:
            beside = box.adjusted(paint.text_width(name, 12) + 8, 0, -100, 0)
            paint.draw_text(painter, beside, self.note, c.warning, 12, paint.BOLD)
        paint.draw_text(painter, box.adjusted(0, 0, -38, 0), self.girth, c.text, 12, paint.BOLD, paint.RIGHT)
        paint.draw_text(painter, box, self.doubt or tr("Not measured"), c.muted, 12, align=paint.RIGHT)


class _Ratios(QWidget):
    """For the chosen waist, or else the first."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.setFixedHeight(74)

    def paintEvent(self, _: QPaintEvent) -> None:
        c, measurements = colours(), self._review.measurements
        waists = [site for site in (self._review.site, *WAIST_SITES) if site in WAIST_SITES]
        waist = next((site for site in waists if site in measurements.girths), None)
        if waist is None:
            return
        ratios = {tr("Waist-to-height"): measurements.waist_to_height(waist)}
        if Site.HIP in measurements.girths:
            ratios = {tr("Waist-to-hip"): measurements.waist_to_hip(waist), **ratios}
        with paint.painter_on(self) as painter:
            for y in (6, 66):
                painter.fillRect(QRectF(_INSET, y, self.width() - 2 * _INSET + 2, 1), c.line)
            for index, (name, ratio) in enumerate(ratios.items()):
                line = QRectF(_INSET, 13 + 23 * index, self.width() - 2 * _INSET + 2, 23)
                paint.draw_text(painter, line, name, c.text)
                site = line.adjusted(paint.text_width(name) + 6, 0, -36, 0)
                paint.draw_text(painter, site, SHORT_NAMES[waist].lower(), c.muted, 12)
                paint.draw_text(painter, line, figures.number(ratio, 2), c.text, 14, paint.BOLD, paint.RIGHT)
