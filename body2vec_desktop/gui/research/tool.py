"""What every research tool has: its inputs at the side, its result beside them, and progress with Cancel below."""

import time
import traceback
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QLayout, QLineEdit, QWidget

from body2vec_desktop.core.refusal import InvalidValue, Refusal
from body2vec_desktop.core.translation import QT_TR_NOOP, tr
from body2vec_desktop.gui import dialogs, wording
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.models import folders
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.research.job import Job, in_english
from body2vec_desktop.gui.widgets.basics import (
    STRETCH,
    Item,
    button,
    column,
    label,
    panel,
    progress_bar,
    row,
    scrolling,
)
from body2vec_desktop.gui.widgets.field import Field, all_right
from body2vec_desktop.gui.widgets.notice import Notice
from body2vec_desktop.pipeline.worker import WorkerCrashed
from body2vec_desktop.records.errors import LibraryError

type Work[Result] = Callable[[Job], Result]
_SIDE_PX = 360
_BAR_STEPS = 1000
WORTH_KEEPING_S = 30
"""A result that took longer is not thrown away unasked."""


class Tool[Result](QWidget):
    """A subclass lays out its inputs in `build`, turns them into work in `prepare`, and shows that in `present`."""

    saves_itself = False
    """Whether the work writes its own files."""

    def __init__(self, commands: Commands, lane: Lane) -> None:
        super().__init__()
        self.commands, self._lane = commands, lane
        self.result: Result | None = None
        self.unsaved = False
        self._job: Job | None = None
        self._started_s, self._doing, self._log = 0.0, "", ""
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._show_progress)
        self.notice, self._shown = Notice(), column()
        self.build()

    @property
    def running(self) -> bool:
        return self._job is not None

    def build(self) -> None:
        """Ends by calling `lay_out`."""
        raise NotImplementedError

    def prepare(self) -> Work[Result] | None:
        """Reads the checked inputs; None if the user backs out. The work runs on another thread."""
        raise NotImplementedError

    def present(self, result: Result) -> QLayout:
        raise NotImplementedError

    def offer(self, session: Session | None) -> None:
        """What is in front in the clinic's window, as the tool is brought up."""

    def lay_out(self, title: str, about: str, inputs: list[Item], action: str, empty: str) -> None:
        self._empty = empty
        heading = column(label(title, "title", wrap=True), label(about, "muted", wrap=True), spacing=4)
        self._inputs = scrolling(column(heading, 2, *inputs, STRETCH, spacing=12, margin=18))
        side = panel(column(self._inputs))
        side.setFixedWidth(_SIDE_PX)
        for box in side.findChildren(QLineEdit):
            box.returnPressed.connect(self.start)
        self._start, self._cancel = button(action, self.start, "primary"), button(tr("Cancel"), self.cancel)
        self._details = button(tr("Details"), lambda: dialogs.show_text(self, tr("Details"), self._log), "quiet")
        self.bar, self.status = progress_bar(title), label(role="muted", wrap=True)
        self.bar.setFixedWidth(220)
        foot = row(self.bar, (self.status, 1), self._details, self._cancel, self._start, spacing=16)
        foot.setContentsMargins(16, 0, 16, 0)
        footer = panel(foot, "footer")
        footer.setFixedHeight(52)
        self.setLayout(column(self.notice, (row(side, (self._shown, 1), spacing=12, margin=12), 1), footer, spacing=0))
        self._say(empty)
        self._set_job(None)

    def take_focus(self) -> None:
        """On the first box that is still to be filled in."""
        next((field.box for field in self._fields() if not field.box.text()), self._start).setFocus()

    def start(self) -> None:
        if self.running:
            return
        if not all_right(self._fields()):
            self._inputs.ensureWidgetVisible(next(field for field in self._fields() if field.error.text()))
            return
        self.notice.hide()
        try:
            work = self.prepare()
        except InvalidValue as error:
            self.notice.tell(str(error), "")
            return
        if work is None:
            return
        self.result, self.unsaved, self._log, self._started_s = None, False, "", time.monotonic()
        self._say(tr("The result will be shown here. The clinic's window can be used meanwhile."))
        self.setFocus()  # Or it would leap to the tabs as the inputs are disabled.
        self._set_job(job := Job(self.commands.desk))
        job.progressed.connect(self._note_progress)
        job.report(None, QT_TR_NOOP("Waiting for other research work") if self._lane.busy else QT_TR_NOOP("Starting"))

        def in_turn() -> Result:
            job.give_way()
            job.report(None, QT_TR_NOOP("Starting"))
            return work(job)

        self._lane.submit(in_turn, partial(self._finish, job), partial(self._fail, job), while_alive=self)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel.set()
            self._set_job(None)
            self._say(self._empty)
            self.status.setText(tr("Cancelled."))

    def display(self, widget: QWidget) -> None:
        if (old := self._shown.takeAt(0)) and (gone := old.widget()):
            gone.hide()
            gone.deleteLater()
        self._shown.addWidget(widget)

    def show_result(self, result: Result) -> None:
        self.result = result
        self.display(panel(self.present(result)))

    def save_folder(self, kind: str, write: Callable[[Path], object]) -> None:
        """Into a new folder, named for its `kind` and the day, so that no earlier result is replaced."""
        title, stem = tr("Choose where to make the result's folder"), f"{kind}-{date.today()}"

        def write_in(parent: Path) -> Path:
            names = chain([stem], (f"{stem} ({number})" for number in count(2)))
            folder = next(parent / name for name in names if not (parent / name).exists())
            with in_english():
                write(folder)
            return folder

        if name := QFileDialog.getExistingDirectory(self, title, str(folders.last("research"))):
            self.save(partial(write_in, Path(name)))

    def save(self, write: Callable[[], Path]) -> None:
        def written(path: Path) -> None:
            self.unsaved = False
            self.notice.hide()
            self.status.setText(tr("Saved: {path}", path=path))

        def not_written(error: Exception) -> None:
            advice = tr("The result is still here. Save again, to another folder or drive.")
            self.notice.tell(tr("Nothing was saved.") + " " + wording.reason(error), advice)

        self.commands.writing.submit(write, written, not_written, while_alive=self)

    def _fields(self) -> list[Field[Any]]:
        return [field for field in self._inputs.findChildren(Field) if field.isVisibleTo(self)]

    def _finish(self, job: Job, result: Result) -> None:
        if job is self._job:
            self._set_job(None)
            spent_s = time.monotonic() - self._started_s
            self.status.setText(tr("Done in {time}.", time=wording.clock(spent_s)))
            self.unsaved = spent_s > WORTH_KEEPING_S and not self.saves_itself
            self.show_result(result)

    def _fail(self, job: Job, error: Exception) -> None:
        if job is not self._job:
            return
        if isinstance(error, Refusal):
            self.notice.tell(error.problem, error.advice)
        elif isinstance(error, InvalidValue):
            self.notice.tell(tr(str(error)), "")
        elif isinstance(error, LibraryError):
            self.notice.tell(tr("The library could not be used."), str(error))
        elif isinstance(error, OSError):
            self.notice.tell(tr("A file could not be read or saved."), wording.reason(error))
        else:
            self._log = error.log if isinstance(error, WorkerCrashed) else "".join(traceback.format_exception(error))
            self.notice.tell(tr("The work stopped unexpectedly."), tr("Close other programs, and try again."))
        self._set_job(None)
        self._say(self._empty)

    def _set_job(self, job: Job | None) -> None:
        self._job, running = job, job is not None
        self._inputs.widget().setEnabled(not running)  # type: ignore[union-attr]
        self._start.setEnabled(not running)
        self._details.setVisible(bool(self._log))
        self.status.clear()
        for each in (self.bar, self._cancel):
            each.setVisible(running)
        if running:
            self._clock.start()
        else:
            self._clock.stop()

    def _note_progress(self, fraction: float | None, text: str, values: dict[str, object]) -> None:
        if self.running and self.sender() is self._job:
            self.bar.setMaximum(0 if fraction is None else _BAR_STEPS)
            self.bar.setValue(round(_BAR_STEPS * (fraction or 0)))
            self._doing = tr(text, **values)
            self._show_progress()

    def _show_progress(self) -> None:
        self.status.setText(f"{self._doing} · {wording.clock(time.monotonic() - self._started_s)}")

    def _say(self, message: str) -> None:
        self.display(panel(column(label(message, "muted", wrap=True, centred=True), margin=80), "drop"))


def result_heading(title: str, *controls: QWidget) -> QLayout:
    return row((label(title, "heading", wrap=True), 1), *controls)


def folder_button(folder: Path) -> QWidget:
    return button(tr("Show the folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(folder)))
