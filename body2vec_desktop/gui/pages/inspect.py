"""Step 4: the girths, and every picture of where they were taken."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QDoubleSpinBox

from body2vec_desktop.core.sites import LevelSource, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.review import NUDGE_M
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.viewer.body_pane import BodyPane
from body2vec_desktop.gui.viewer.girth_list import GirthList
from body2vec_desktop.gui.viewer.profile_plot import ProfilePlot
from body2vec_desktop.gui.viewer.slice_plot import SlicePlot
from body2vec_desktop.gui.viewer.video_card import VideoCard
from body2vec_desktop.gui.widgets.basics import STRETCH, IconButton, button, column, label, panel, row
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.report import figures
from body2vec_desktop.report.wording import SITE_NAMES


class InspectPage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        review = self._review = session.review
        self.girths, self.body = GirthList(review), BodyPane(review)
        self.slice, self.profile = SlicePlot(review), ProfilePlot(review)
        self._site = label(role="heading")
        self._site.setMinimumHeight(28)
        self._per_m = figures.in_units(100, wording.units())
        unit = figures.length_unit(wording.units())
        self.level = QDoubleSpinBox(decimals=1, singleStep=round(self._per_m * NUDGE_M, 1), suffix=f" {unit}")
        self.level.setKeyboardTracking(False)
        self.level.setAccessibleName(tr("Level above the floor"))
        self.level.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.level.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.level.setFixedSize(88, 28)
        self.level.valueChanged.connect(lambda height: review.move_level(height / self._per_m))
        self.reset = button(tr("Reset"), review.reset_level, "quiet")
        self._lower = IconButton("down", tr("Lower the level (Ctrl+Down)"), self.level.stepDown, 28)
        self._raise = IconButton("up", tr("Raise the level (Ctrl+Up)"), self.level.stepUp, 28)

        self.girths.setFixedWidth(292)
        level = row(label(tr("Level"), "heading"), STRETCH, self.reset, self._lower, self.level, self._raise, spacing=4)
        plots = column(
            (panel(column(self._site, (self.slice, 1), spacing=2, margin=12)), 6),
            (panel(column(level, (self.profile, 1), spacing=4, margin=12)), 5),
            spacing=10,
        )
        self.video = None if session.from_scanner else VideoCard(session, commands)
        video = [(self.video, 26)] if self.video else []
        self.setLayout(row(self.girths, (self.body, 38), (plots, 36), *video, spacing=10, margin=10))
        review.changed.connect(self._refresh)
        self._refresh()

    def next_step(self) -> NextStep:
        navel = self._review.scan.landmarks.levels.get(Site.WAIST_NAVEL)
        if self.session.pending.unapplied:
            hint = tr("The girths do not yet include your changes.") + " " + tr("Apply them at step 2.")
        elif self.session.from_scanner:
            hint = tr("Drag any line to move its level.")
        elif navel and navel.source is LevelSource.ESTIMATED:
            hint = tr("The navel was not found in the video. If you can see it, drag the line onto it.")
        else:
            hint = tr("Check on the video that the line passes through the navel. Drag any line to move its level.")
        return NextStep(hint, tr("Continue to the report"), lambda: self.session.go_to(Step.REPORT))

    def take_focus(self) -> None:
        self.girths.rows[self._review.site].setFocus()

    def release(self) -> None:
        self.body.view.release()

    def _refresh(self) -> None:
        review = self._review
        self._site.setText(SITE_NAMES[review.site])
        for control in (self.level, self._lower, self._raise):
            control.setEnabled(review.movable)
        self.reset.setEnabled(review.site in review.scan.moved_levels_m)
        self.level.blockSignals(True)
        if girth := review.girth:
            low, high = (self._per_m * end for end in review.scan.body.trunk_range_m)
            height = self._per_m * girth.slice.height_m
            self.level.setRange(min(low, height), max(high, height))
            self.level.setValue(height)
        else:
            self.level.clear()
        self.level.blockSignals(False)
