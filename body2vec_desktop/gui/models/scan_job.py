"""The thread that supervises one scan's worker processes, and the line in which such threads wait."""

import threading
import traceback
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QThread, Signal

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.worker import Cancelled, WorkerCrashed

if TYPE_CHECKING:
    from body2vec_desktop.core.scan import Scan


class ScanJob(QThread):
    reported = Signal(object)
    """A pipeline event."""
    ended = Signal(object)
    """The `Scan`, or the `Refusal` or `WorkerCrashed` that stopped it."""

    def __init__(
        self, video: Path, subject: Subject, old: Scan | None, corrections: Corrections, parent: QObject
    ) -> None:
        """Brings `old` to these details and corrections, or without it measures afresh."""
        super().__init__(parent)
        self._video, self._subject, self._old, self.corrections = video, subject, old, corrections
        self._cancel = threading.Event()

    def stop(self) -> None:
        self._cancel.set()
        self.wait()

    def run(self) -> None:
        try:
            self.ended.emit(self._scan())
        except Cancelled:
            pass
        except Refusal as refusal:
            self.ended.emit(refusal)
        except Exception as error:
            log = error.log if isinstance(error, WorkerCrashed) else traceback.format_exc()
            # A video or its folder is often named after the patient.
            for place in (self._video.resolve(), self._video, self._video.name):
                log = log.replace(repr(str(place))[1:-1], "VIDEO").replace(str(place), "VIDEO")
            self.ended.emit(WorkerCrashed(log))

    def _scan(self) -> Scan:
        from body2vec_desktop.anthropometry.measurements import measure
        from body2vec_desktop.pipeline.run import change_subject, correct_scan, run_scan

        old, report = self._old, self.reported.emit
        if old is None:
            scan = run_scan(self._video, self._subject, report, self._cancel, self.corrections)
        else:
            scan = change_subject(old, self._subject, report, self._cancel)
            corrections = replace(self.corrections, first_height_cm=scan.corrections.first_height_cm)
            if corrections != scan.corrections:
                scan = correct_scan(replace(scan, video=str(self._video)), corrections, report, self._cancel)
                scan = replace(scan, filmed_at=old.filmed_at)  # The library's copy of a video has no tags.
        measure(scan)  # Only the first call is slow, so it is made here.
        return scan


class JobLine:
    """One job at a time: each uses the whole processor, and two would not fit a small computer's memory."""

    def __init__(self) -> None:
        self._jobs: list[ScanJob] = []

    def is_waiting(self, job: ScanJob) -> bool:
        return job in self._jobs[1:]

    def join(self, job: ScanJob, *, next_up: bool) -> None:
        self._jobs.insert(1 if next_up else len(self._jobs), job)
        if len(self._jobs) == 1:
            job.start()

    def leave(self, job: ScanJob) -> None:
        job.stop()
        had_the_turn = not self.is_waiting(job)
        self._jobs.remove(job)
        job.deleteLater()
        if had_the_turn and self._jobs:
            self._jobs[0].start()
