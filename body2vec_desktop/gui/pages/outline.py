"""Step 2, optional: every frame of the video, with the patient's outline, and the corrections made on them."""

import time
from enum import Enum, auto

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut, QShowEvent

from body2vec_desktop.bremnet.chroma import on_green
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.footage import Picture
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.widgets.basics import STRETCH, IconButton, Segments, button, column, label, panel, row
from body2vec_desktop.gui.widgets.clickable_picture import ClickablePicture
from body2vec_desktop.gui.widgets.correction_panel import CorrectionPanel
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.gui.widgets.timeline import Mark, Timeline
from body2vec_desktop.video.reader import VideoInfo

_LONGEST_SKIP_S = 1.0
_PATIENCE_MS = 300
"""How long a playing frame waits for its outline before it is shown without."""


class Look(Enum):
    OUTLINE = auto()
    ORIGINAL = auto()
    GREEN = auto()


class OutlinePage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self._footage = session.footage
        self.view, self.timeline = ClickablePicture(tr("Video frame")), Timeline()
        looks = {Look.OUTLINE: tr("Outline"), Look.ORIGINAL: tr("Original"), Look.GREEN: tr("On green")}
        self.look = Segments(tr("Show the frame as"), looks)
        self.zoom = Segments(tr("Zoom"), {1: tr("Whole"), 2: tr("Closer"), 4: tr("Closest")})
        self.play = IconButton("play", tr("Play (Space)"), self._toggle_play, 34)
        self.status, self._position = label(role="strong", wrap=True), label(role="muted")
        self._used, self._doubtful = label(), label()
        self.next_used = button(tr("Next"), lambda: self._jump(doubtful=False), "quiet")
        self.next_doubtful = button(tr("Next"), lambda: self._jump(doubtful=True), "quiet")
        self.tools = CorrectionPanel(session, self.timeline)
        self._lay_out()

        self.picture: Picture | None = None
        self._played_at: float | None = None
        """When the frame on show was asked for, while playing."""
        self._untouched = True
        self._next_frame = QTimer(self, singleShot=True, interval=15)
        self._next_frame.timeout.connect(self._advance)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_waiting)
        self.timeline.valueChanged.connect(self._fetch)
        self.timeline.sliderPressed.connect(self._pause)
        self.look.chosen.connect(self._fetch)
        self.zoom.chosen.connect(lambda: self.view.set_zoom(self.zoom.value))
        self.zoom.chosen.connect(self._fetch)
        QShortcut(QKeySequence("Space"), self.timeline, self._toggle_play, context=Qt.ShortcutContext.WidgetShortcut)
        self.view.clicked.connect(self._click)
        self.tools.tool_changed.connect(self._refresh_corrections)
        self._footage.outlined.connect(self._refresh_marks)
        session.review.loaded.connect(self._fetch)

    def next_step(self) -> NextStep:
        session, unapplied = self.session, self.session.pending.unapplied
        if session.ready and unapplied:
            return NextStep(
                tr("The girths do not yet include your changes."), tr("Apply the corrections"), session.start
            )
        if session.ready:
            return NextStep(tr("The measurements are ready."), tr("Inspect"), lambda: session.go_to(Step.INSPECT))
        if session.failure and unapplied:
            return NextStep("", tr("Measure again"), session.start)
        step = Step.MEASURE if session.can_visit(Step.MEASURE) else Step.LOAD
        return NextStep("", tr("Continue"), lambda: session.go_to(step))

    def take_focus(self) -> None:
        self.timeline.setFocus()

    def showEvent(self, _: QShowEvent) -> None:
        self._refresh_marks()
        self.tools.refresh()
        self._fetch()

    def hideEvent(self, _: QHideEvent) -> None:
        self._pause()

    def _lay_out(self) -> None:
        earlier = IconButton("left", tr("Previous frame (Left)"), lambda: self._step(-1), 34)
        later = IconButton("right", tr("Next frame (Right)"), lambda: self._step(1), 34)
        controls = row(earlier, self.play, later, 6, (self.timeline, 1), spacing=6)
        advice = tr(
            "The line should follow the patient's skin, and take in nobody and nothing else. Looking is optional."
        )
        side = panel(
            column(
                label(tr("Check the outline"), "heading"),
                label(advice, "muted", wrap=True),
                6,
                self.look,
                self.zoom,
                10,
                row(Mark(doubtful=False), (self._used, 1), self.next_used),
                row(Mark(doubtful=True), (self._doubtful, 1), self.next_doubtful),
                STRETCH,
                panel(role="rule"),
                self.status,
                self._position,
                margin=18,
            )
        )
        side.setFixedWidth(290)
        frames = panel(column((self.view, 1), controls, margin=12))
        self.setLayout(row(side, (frames, 1), self.tools, spacing=10, margin=10))

    @property
    def _info(self) -> VideoInfo:
        assert self._footage.info is not None
        return self._footage.info

    def _click(self, across: float, down: float) -> None:
        if picture := self.picture:
            self._pause()
            width, height = picture.working_size
            self.tools.click(picture.index, across * width - 0.5, down * height - 0.5)

    def _refresh_corrections(self) -> None:
        self.timeline.corrections = made = self.session.pending.corrections
        self.timeline.update()
        self.view.set_picking(self.tools.picking)
        self.view.marks = []
        if picture := self.picture:
            width, height = picture.working_size
            named = [(made.patient_click, tr("Patient")), (made.crown_click, tr("Top of the head"))]
            named += [(click, tr("Add") if click.on_patient else tr("Cut")) for click in made.outline_clicks]
            for click, name in named:
                if click and click.frame == picture.index:
                    self.view.marks.append(((click.x + 0.5) / width, (click.y + 0.5) / height, name))
            self.status.setText(self._standing(picture.index))
        self.view.update()

    def _standing(self, index: int) -> str:
        if index in self.session.pending.corrections.left_out_frames:
            return tr("This frame is left out")
        if (known := self._footage.measuring.get(index)) is None:
            return tr("This frame is not used to measure")
        return tr("This outline is doubtful") if known.doubtful else tr("This frame is used to measure")

    def _refresh_marks(self) -> None:
        if not self.isVisible():
            return
        had_marks = bool(self.timeline.marks)
        marks = self.timeline.marks = {frame: each.doubtful for frame, each in self._footage.measuring.items()}
        doubtful, review = sum(marks.values()), self.session.review
        used = len(review.scan.views) if review.has_scan else len(marks) - doubtful
        self._used.setText(tr("Used to measure: {count}", count=used))
        self._doubtful.setText(tr("Doubtful: {count}", count=doubtful))
        self.next_used.setEnabled(len(marks) > doubtful)
        self.next_doubtful.setEnabled(doubtful > 0)
        self.timeline.setMaximum(self._info.frame_count - 1)
        self.timeline.update()
        if self._untouched:
            # A measuring frame's outline is already there, so opening on one costs a running scan nothing.
            self.timeline.setValue(min(marks, default=0))
            self._untouched = not marks
        if marks and not had_marks:
            self._fetch()

    def _step(self, frames: int) -> None:
        self._pause()
        self.timeline.setValue(self.timeline.value() + frames)

    def _jump(self, *, doubtful: bool) -> None:
        frames = sorted(frame for frame, is_doubtful in self.timeline.marks.items() if is_doubtful == doubtful)
        self._pause()
        self.timeline.setValue(next((frame for frame in frames if frame > self.timeline.value()), frames[0]))

    def _toggle_play(self) -> None:
        if self._played_at:
            self._pause()
            return
        if self.timeline.value() == self.timeline.maximum():
            self.timeline.setValue(0)
        self._played_at = time.monotonic()
        self.play.show_icon("pause", tr("Pause (Space)"))
        self._advance()

    def _pause(self) -> None:
        self._played_at = None
        self.play.show_icon("play", tr("Play (Space)"))

    def _advance(self) -> None:
        """At the video's own speed, skipping the frames that there was no time for."""
        if not self._played_at:
            return
        now = time.monotonic()
        due = self.timeline.value() + round(
            min(now - self._played_at, _LONGEST_SKIP_S) * self._info.frame_count / max(self._info.duration_s, 1)
        )
        if due >= self.timeline.maximum():
            self._pause()
        if due == self.timeline.value():
            self._next_frame.start()
        elif self._played_at:
            self._played_at = now
        self.timeline.setValue(due)

    def _fetch(self) -> None:
        if not self.isVisible():
            return
        index, info = self.timeline.value(), self._info
        elapsed = wording.clock(info.duration_s * index / info.frame_count)
        self._position.setText(
            tr("Frame {number} of {count} · {time}", number=index + 1, count=info.frame_count, time=elapsed)
        )
        self._footage.fetch_picture(index, self.view.longest_side_px, self._on_picture)

    def _on_picture(self, picture: Picture | None) -> None:
        if not self.isVisible():
            return
        self.picture = picture
        self._patience.stop()
        if picture is None:
            self._pause()
            self.view.display(None, message=tr("The video cannot be read. Check that it is still where it was."))
            return
        known = self._footage.measuring.get(picture.index)
        self._refresh_corrections()
        if known or self.look.value is Look.ORIGINAL:
            self._show(known)
        elif not self._footage.measuring:
            self._show(None, tr("No outline yet"))
        else:
            if self._played_at:
                self._patience.start()
            else:
                self._show_waiting()
            if picture.index == self.timeline.value():
                self._footage.fetch_outline(picture.index, self._on_outline)

    def _on_outline(self, index: int, silhouette: Silhouette | None) -> None:
        if self.picture and self.picture.index == index:
            self._patience.stop()
            self._show(silhouette, "" if silhouette and silhouette.rings else tr("No outline could be found"))

    def _show_waiting(self) -> None:
        if self.picture:
            self.view.display(self.picture.rgb, message=tr("Finding the outline…"))

    def _show(self, silhouette: Silhouette | None, message: str = "") -> None:
        assert self.picture is not None
        rgb, look = self.picture.rgb, self.look.value
        if silhouette and look is Look.GREEN:
            rgb = on_green(rgb, silhouette.mask(rgb.shape[1], rgb.shape[0]))
        self.view.display(rgb, silhouette if look is Look.OUTLINE else None, message)
        self._next_frame.start()
