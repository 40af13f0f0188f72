"""Step 3: the work under way, or why it stopped."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models.session import Session, Step
from body2vec_desktop.gui.pages.page import Page
from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets import painting as paint
from body2vec_desktop.gui.widgets.basics import (
    STRETCH,
    Icon,
    button,
    centred_page,
    column,
    label,
    panel,
    progress_bar,
    row,
)
from body2vec_desktop.gui.widgets.filming_guide import brief_guide
from body2vec_desktop.gui.widgets.footer import NextStep
from body2vec_desktop.gui.widgets.picture_view import PictureView
from body2vec_desktop.pipeline.events import Stage
from body2vec_desktop.pipeline.worker import WorkerCrashed

_NOT_THE_FILMING = (Cause.NO_MODELS, Cause.NO_FILE, Cause.UNREADABLE)
"""The same video may well work at the next try."""
_HEIGHT_IN_DOUBT = (Cause.SHEET_DISAGREES, Cause.FILE_DISAGREES)
_STAGE_HEIGHT = 32


class MeasurePage(Page):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self.working, self.stopped = _Working(session), _Stopped(session, commands)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.working)
        self._stack.addWidget(self.stopped)
        session.changed.connect(self._refresh)
        self._refresh()

    def next_step(self) -> NextStep:
        session = self.session
        if session.failure is None:
            inspect = (lambda: session.go_to(Step.INSPECT)) if session.ready else None
            return NextStep("", tr("Inspect"), inspect)
        if session.pending.unapplied:
            return NextStep("", tr("Measure again"), session.start)
        if isinstance(session.failure, Refusal) and session.failure.cause in _HEIGHT_IN_DOUBT:
            return NextStep("", tr("Check the height"), lambda: session.go_to(Step.LOAD))
        if _needs_new_video(session.failure):
            return NextStep(
                tr("The patient's details are kept for the new file."),
                tr("Open the new file…") if session.from_scanner else tr("Open the new video…"),
                lambda: self.commands.choose_other_video(session),
            )
        return NextStep("", tr("Retry"), session.start)

    def _refresh(self) -> None:
        if failure := self.session.failure:
            self.stopped.explain(failure)
        self._stack.setCurrentWidget(self.stopped if failure else self.working)


def _needs_new_video(failure: Refusal | WorkerCrashed) -> bool:
    return isinstance(failure, Refusal) and failure.cause not in _NOT_THE_FILMING


class _Working(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._title, self._advice = label(role="title"), label(role="muted", wrap=True)
        self.stage, self._percent, self.time_left = label(role="strong"), label(role="strong"), label(role="muted")
        self.bar, self._stages = progress_bar(tr("Measuring")), _Stages(session)
        self._outline = PictureView(tr("The latest outline"))
        self._outline.setFixedWidth(250)
        self.cancel = button(tr("Cancel"), session.cancel)
        self._look = button(tr("Look through the frames"), lambda: session.go_to(Step.OUTLINE))
        status = column(
            self._title,
            self._advice,
            16,
            row(self.stage, STRETCH, self._percent),
            self.bar,
            self.time_left,
            12,
            self._stages,
            16,
            row(self._look, self.cancel, STRETCH),
        )
        self.setLayout(centred_page(row(panel(row((status, 1), self._outline, spacing=32, margin=28))), 840))
        for filmed_only in (self._outline, self._look):
            filmed_only.setVisible(not session.from_scanner)
        self._shown: object = None
        self._ticker = QTimer(self, interval=1000)
        for signal in (self._ticker.timeout, session.progressed, session.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session, progress = self._session, self._session.progress
        if session.running:
            self._ticker.start()
            if session.review.has_scan:
                self._title.setText(tr("Correcting"))
                self._advice.setText(tr("Only what the corrections touch is done again."))
            else:
                self._title.setText(tr("Measuring"))
                self._advice.setText(tr("Ask the patient to wait, in case the scan has to be taken again."))
            starting = tr("Waiting for the scans before this one") if session.waiting else tr("Starting")
            self.stage.setText(tr(progress.stage) if progress else starting)
            self.time_left.setText("" if session.waiting else wording.time_left(session.seconds_left))
            self.bar.setValue(round(100 * progress.fraction) if progress else 0)
        else:
            self._ticker.stop()
            self._title.setText(tr("Measured"))
            self._advice.setText(tr("The measurements are ready to inspect."))
            self.stage.setText(tr("Done"))
            self.time_left.clear()
            self.bar.setValue(100)
        self._percent.setText(tr("{number}%", number=self.bar.value()))
        self.cancel.setVisible(session.running)
        self._look.setEnabled(session.can_visit(Step.OUTLINE))
        latest = next(reversed(session.footage.measuring.values()), None)
        # Painting takes the processor from the scan, so nothing is painted again unchanged.
        if (shown := (latest, self.stage.text())) != self._shown:
            self._shown = shown
            self._outline.display(None, latest, tr("The patient's outline will appear here."))
            self._stages.update()


class _Stages(QWidget):
    """A checklist: a stage is done once a later one is reported."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._stages = [stage for stage in Stage if stage is not Stage.DOWNLOADING]
        if session.from_scanner:
            self._stages = [Stage.BUILDING, Stage.MEASURING]
        self.setFixedHeight(_STAGE_HEIGHT * len(self._stages))

    def paintEvent(self, _: QPaintEvent) -> None:
        c, progress = colours(), self._session.progress
        reached = self._stages.index(progress.stage) if progress and progress.stage in self._stages else -1
        if not self._session.running:
            reached = len(self._stages)
        with paint.painter_on(self) as painter:
            for index, stage in enumerate(self._stages):
                line = QRectF(30, index * _STAGE_HEIGHT, self.width() - 30, _STAGE_HEIGHT)
                disc = QRectF(1, line.center().y() - 9, 18, 18)
                ring = paint.pen(c.accent if index <= reached else c.edge, 1.3)
                paint.draw_box(painter, disc, 9, c.accent if index < reached else None, ring)
                if index < reached:
                    paint.draw_icon(painter, disc.adjusted(2, 2, -2, -2), "check", c.on_accent)
                elif index == reached:
                    paint.draw_box(painter, disc.adjusted(5, 5, -5, -5), 4, c.accent)
                weight = paint.BOLD if index == reached else paint.NORMAL
                paint.draw_text(painter, line, tr(stage), c.text if index <= reached else c.muted, 13, weight)


class _Stopped(QWidget):
    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__()
        self._log, self._filmed = "", not session.from_scanner
        self.title, self.problem, self.advice = label(role="title"), label("", "lead", wrap=True), label(wrap=True)
        self._frames = button(tr("Trim the video or pick the patient"), lambda: session.go_to(Step.OUTLINE))
        self._folder = button(tr("Choose the models' folder…"), commands.choose_models_folder)
        self._details = button(
            tr("Details for a bug report…"), lambda: dialogs.show_text(self, tr("Details"), self._log)
        )
        self._guide = brief_guide(commands.clinic)
        advice = panel(column(label(tr("What to do"), "strong"), self.advice, spacing=4, margin=14), "advice")
        actions = row(self._frames, self._folder, self._details, STRETCH)
        words = column(self.title, self.problem, 6, advice, 6, actions)
        card = panel(row(column(Icon("warning", 34, "warning"), STRETCH), (words, 1), spacing=16, margin=20))
        self.setLayout(centred_page(column(card, self._guide), 1000))

    def explain(self, failure: Refusal | WorkerCrashed) -> None:
        if isinstance(failure, Refusal):
            problem, advice = failure.problem, failure.advice
        else:
            self._log = failure.log
            problem = tr("The work stopped unexpectedly. Nothing was lost.")
            advice = tr("Close other programs to free memory, then choose Retry.")
        refilm = _needs_new_video(failure)
        refused = tr("This video cannot be measured") if self._filmed else tr("This scanner file cannot be measured")
        self.title.setText(refused if refilm else tr("The measuring did not finish"))
        self.problem.setText(problem)
        self.advice.setText(advice)
        self._guide.setVisible(refilm and self._filmed)
        self._frames.setVisible(refilm and self._filmed)
        self._folder.setVisible(isinstance(failure, Refusal) and failure.cause is Cause.NO_MODELS)
        self._details.setVisible(isinstance(failure, WorkerCrashed))
