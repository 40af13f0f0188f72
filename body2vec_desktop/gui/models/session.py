"""One video on its way to a report. What the window shows is derived from this."""

from __future__ import annotations

import time
from dataclasses import replace
from enum import IntEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.gui.models.files import Opened
from body2vec_desktop.gui.models.footage import Footage
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.models.scan_job import ScanJob
from body2vec_desktop.gui.models.time_left import TimeLeft
from body2vec_desktop.pipeline.worker import Cancelled, WorkerCrashed

if TYPE_CHECKING:
    from body2vec_desktop.core.scan import Scan
    from body2vec_desktop.pipeline.events import Event, Progress


class Step(IntEnum):
    LOAD = 0
    OUTLINE = 1
    MEASURE = 2
    INSPECT = 3
    REPORT = 4


class Session(QObject):
    opened = Signal()
    """`footage` is another video, or none; `changed` follows."""
    changed = Signal()
    progressed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.step = Step.LOAD
        self.footage: Footage | None = None
        self.review = Review(self)
        self.progress: Progress | None = None
        self.failure: Refusal | WorkerCrashed | None = None
        self._subject: Subject | None = None
        self._job: ScanJob | None = None
        self._time_left = TimeLeft(0)

    @property
    def subject(self) -> Subject | None:
        return self.review.scan.subject if self.review.has_scan else self._subject

    @property
    def running(self) -> bool:
        return self._job is not None

    @property
    def seconds_left(self) -> float | None:
        return self._time_left.seconds(time.monotonic())

    def can_visit(self, step: Step) -> bool:
        begun = self.running or self.failure is not None or self.review.has_scan
        if step is Step.OUTLINE:
            return begun and self.footage is not None and self.footage.info is not None
        return step is Step.LOAD or (begun if step is Step.MEASURE else self.review.has_scan)

    def is_done(self, step: Step) -> bool:
        if step is Step.LOAD:
            return self.can_visit(Step.MEASURE)
        return self.review.has_scan and (
            step <= Step.MEASURE or not self.review.unsaved or (step is Step.INSPECT and self.step is Step.REPORT)
        )

    def go_to(self, step: Step) -> None:
        if self.can_visit(step):
            self.step = step
            self.changed.emit()

    def open(self, opened: Opened | None, subject: Subject | None = None) -> None:
        """Put another video or saved scan, or nothing, in place of all that is here."""
        self.close()
        self._subject = subject
        if opened:
            self.footage = Footage(opened.video, opened.info, self)
            if opened.scan:
                self._take(opened.scan)
                self.review.mark_saved(opened.scan)
        self.step = Step.INSPECT if self.review.has_scan else Step.LOAD
        self.opened.emit()
        self.changed.emit()

    def close(self) -> None:
        self._end_work()
        if self.footage:
            self.footage.close()
        self.footage = None

    def start(self, subject: Subject) -> None:
        assert self.footage is not None
        self._end_work()
        self._subject = subject
        self._time_left = TimeLeft(time.monotonic())
        self.footage.set_measuring([])
        self._job = ScanJob(self.footage.path, subject, self)
        self._job.reported.connect(self._on_event)
        self._job.ended.connect(self._on_end)
        self._job.start()
        self.go_to(Step.MEASURE)

    def amend_subject(self, subject: Subject) -> None:
        """For details that the measuring does not depend on."""
        self._subject = subject
        if self.review.has_scan:
            self.review.amend_subject(subject)
        self.changed.emit()

    def retry(self) -> None:
        assert self._subject is not None
        self.start(self._subject)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _end_work(self) -> None:
        self.cancel()
        self._join_job()
        self.review.clear()
        self.progress = self.failure = None

    def _join_job(self) -> None:
        if self._job:
            self._job.wait()
            self._job.deleteLater()
        self._job = None

    def _take(self, scan: Scan) -> None:
        assert self.footage is not None
        used = [view.silhouette for view in scan.views]
        doubtful = [silhouette for silhouette in self.footage.measuring.values() if silhouette.doubtful]
        self.footage.set_measuring(doubtful + used)
        self.review.load(scan)

    def _is_from_current_job(self) -> bool:
        """A job that was replaced may have left signals in the queue."""
        return self._job is not None and self.sender() is self._job

    def _on_event(self, event: Event) -> None:
        from body2vec_desktop.pipeline.events import Outlined, Stage

        if not self._is_from_current_job() or self.footage is None:
            return
        if isinstance(event, Outlined):
            self.footage.add_measuring([event.silhouette])
        else:
            if self.progress and self.progress.stage is Stage.DOWNLOADING and event.stage is not Stage.DOWNLOADING:
                self._time_left = TimeLeft(time.monotonic())
            self._time_left.note(event.fraction, time.monotonic())
            self.progress = event
        self.progressed.emit()

    def _on_end(self, outcome: Scan | Refusal | WorkerCrashed | Cancelled) -> None:
        if not self._is_from_current_job():
            return
        self._join_job()
        if isinstance(outcome, Cancelled):
            self.go_to(Step.LOAD)
        elif isinstance(outcome, Refusal | WorkerCrashed):
            self.failure = outcome
            self.go_to(Step.MEASURE)
        else:
            self._take(replace(outcome, subject=self._subject or outcome.subject))
            # Someone who is looking through the frames is left to it.
            self.go_to(Step.INSPECT if self.step is Step.MEASURE else self.step)
