"""One video on its way to a report. What its tab shows is derived from this."""

import time
from dataclasses import replace
from enum import IntEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.models.files import Opened
from body2vec_desktop.gui.models.footage import Footage
from body2vec_desktop.gui.models.pending import Pending
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.gui.models.scan_job import JobLine, ScanJob
from body2vec_desktop.gui.models.time_left import TimeLeft
from body2vec_desktop.pipeline.worker import WorkerCrashed

if TYPE_CHECKING:
    from body2vec_desktop.core.corrections import Corrections
    from body2vec_desktop.core.scan import Scan
    from body2vec_desktop.pipeline.events import Event, Progress
    from body2vec_desktop.records.model import Visit


class Step(IntEnum):
    LOAD = 0
    OUTLINE = 1
    MEASURE = 2
    INSPECT = 3
    REPORT = 4


class Session(QObject):
    changed = Signal()
    progressed = Signal()
    not_corrected = Signal(object)
    """The `Refusal` or `WorkerCrashed` of a correction, which has left the scan as it was."""

    def __init__(self, opened: Opened, subject: Subject | None, clinic: Clinic, line: JobLine, parent: QObject) -> None:
        from body2vec_desktop.gui.models.filing import Filing

        super().__init__(parent)
        self.clinic, self._line, self._subject = clinic, line, subject
        self.step = Step.INSPECT if opened.scan else Step.LOAD
        self.from_scanner = opened.from_scanner
        self.footage = Footage(opened.video, opened.info, self)
        self.review, self.pending = Review(self), Pending(self)
        self.filing = Filing(clinic, self.review, opened, self)
        self.progress: Progress | None = None
        self.failure: Refusal | WorkerCrashed | None = None
        self._job: ScanJob | None = None
        self._on_trial: tuple[Subject, Visit] | None = None
        """Details whose height the job is checking. Nothing takes them until it has passed."""
        self._time_left: TimeLeft | None = None
        self.review.loaded.connect(self._follow_scan)
        for signal in (self.review.committed, self.pending.changed, self.filing.changed, self.footage.found):
            signal.connect(self.changed)
        if opened.scan:
            self.review.load(opened.scan, clinic.settings.headline_site, saved=True)

    @property
    def subject(self) -> Subject | None:
        return self.review.scan.subject if self.review.has_scan else self._subject

    @property
    def name(self) -> str:
        """Empty until someone has been named."""
        if patient := self.filing.patient:
            return patient.name or patient.id
        return self.subject.name if self.subject else ""

    @property
    def running(self) -> bool:
        """Or waiting to."""
        return self._job is not None

    @property
    def waiting(self) -> bool:
        return self._job is not None and self._line.is_waiting(self._job)

    @property
    def ready(self) -> bool:
        return self.review.has_scan and not self.running

    @property
    def seconds_left(self) -> float | None:
        return self._time_left.seconds(time.monotonic()) if self._time_left else None

    def can_visit(self, step: Step) -> bool:
        if step is Step.OUTLINE:
            return self.footage.info is not None
        begun = self.running or self.failure is not None or self.review.has_scan
        return step is Step.LOAD or (begun if step is Step.MEASURE else self.ready)

    def is_done(self, step: Step) -> bool:
        if step is Step.LOAD:
            return self.can_visit(Step.MEASURE)
        finished = self.filing.visit.review is not None if self.filing.filed else not self.review.unsaved
        return self.ready and (step <= Step.MEASURE or finished or (step is Step.INSPECT and self.step is Step.REPORT))

    def go_to(self, step: Step) -> None:
        if self.can_visit(step):
            self.step = step
            self.changed.emit()

    def amend(self, subject: Subject, visit: Visit) -> None:
        from body2vec_desktop.core.rescale import needs_checking

        if (scan := self.review.in_force) and needs_checking(scan, subject):
            self._on_trial = subject, visit
            self._run(scan, self._job.corrections if self._job else scan.corrections)
            return
        if self._on_trial:
            self.cancel()
        self.filing.describe(visit)
        self._subject = subject
        if self.review.has_scan:
            self.review.amend_subject(subject)
        self.changed.emit()

    def start(self) -> None:
        """Measures the video, or applies the pending corrections to its scan."""
        if not self.review.has_scan:
            self.pending.start_from(self.pending.corrections)
            self.footage.set_measuring([])
        self._run(self.review.in_force, self.pending.corrections)
        self.go_to(Step.MEASURE)

    def cancel(self) -> None:
        self._end_job()
        self._return_to_start()

    def close(self) -> None:
        self._end_job()
        self.filing.close()
        self.footage.close()

    @property
    def _wanted_subject(self) -> Subject:
        subject = self._on_trial[0] if self._on_trial else self.subject
        assert subject is not None
        return subject

    def _run(self, old: Scan | None, corrections: Corrections) -> None:
        self._end_job()
        self.failure = self.progress = self._time_left = None
        job = ScanJob(self.footage.path, self._wanted_subject, old, corrections, self)
        job.started.connect(self._on_start)
        job.reported.connect(self._on_event)
        job.ended.connect(self._on_end)
        self._job = job
        self._line.join(job, next_up=old is not None)  # Someone is waiting for a correction.

    def _end_job(self) -> None:
        if self._job:
            self._line.leave(self._job)
        self._job = None

    def _return_to_start(self) -> None:
        if self.review.has_scan:
            self._follow_scan()
        step = Step.OUTLINE if self.review.has_scan and not self._on_trial else Step.LOAD
        self._on_trial = None
        self.go_to(step)

    def _follow_scan(self) -> None:
        scan = self.review.scan
        doubtful = [silhouette for silhouette in self.footage.measuring.values() if silhouette.doubtful]
        self.pending.start_from(scan.corrections)
        self.footage.set_measuring(doubtful + [view.silhouette for view in scan.every_view])

    def _is_from_current_job(self) -> bool:
        """A job that was stopped may have left signals in the queue."""
        return self._job is not None and self.sender() is self._job

    def _on_start(self) -> None:
        if self._is_from_current_job():
            self._time_left = TimeLeft(time.monotonic())
            self.progressed.emit()

    def _on_event(self, event: Event) -> None:
        from body2vec_desktop.pipeline.events import Outlined, Stage

        if not self._is_from_current_job() or self._time_left is None:
            return
        if isinstance(event, Outlined):
            self.footage.add_measuring([event.silhouette])
        else:
            if self.progress and self.progress.stage is Stage.DOWNLOADING and event.stage is not Stage.DOWNLOADING:
                self._time_left = TimeLeft(time.monotonic())
            self._time_left.note(event.fraction, time.monotonic())
            self.progress = event
        self.progressed.emit()

    def _on_end(self, outcome: Scan | Refusal | WorkerCrashed) -> None:
        if not self._is_from_current_job():
            return
        self._end_job()
        if not isinstance(outcome, Refusal | WorkerCrashed):
            self._take(outcome)
        elif self.review.has_scan:
            self._return_to_start()
            self.not_corrected.emit(outcome)
        else:
            self.failure = outcome
            self.go_to(Step.MEASURE)

    def _take(self, scan: Scan) -> None:
        from body2vec_desktop.core.rescale import needs_checking, with_subject

        subject = self._wanted_subject  # The details may have been mended meanwhile.
        if needs_checking(scan, subject):
            self._run(scan, scan.corrections)
            return
        if self._on_trial:
            typed, self._on_trial = self._on_trial[1], None
            self.filing.describe(
                replace(
                    self.filing.visit, height_cm=typed.height_cm, weight_kg=typed.weight_kg, new_height=typed.new_height
                )
            )
        if self.review.has_scan:
            self.review.edit(with_subject(scan, subject), tr("correcting the scan"))
        else:
            self.review.load(with_subject(scan, subject), self.clinic.settings.headline_site, saved=False)
        # Someone who is looking through the frames is left to it.
        self.go_to(Step.INSPECT if self.step is Step.MEASURE else self.step)
