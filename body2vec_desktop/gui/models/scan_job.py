"""The thread that supervises one scan's worker processes."""

import threading
import traceback
from pathlib import Path

from PySide6.QtCore import QObject, QThread, Signal

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.worker import Cancelled, WorkerCrashed


class ScanJob(QThread):
    reported = Signal(object)
    """A pipeline event."""
    ended = Signal(object)
    """The `Scan`, or the `Refusal`, `WorkerCrashed` or `Cancelled` that stopped it."""

    def __init__(self, video: Path, subject: Subject, parent: QObject) -> None:
        super().__init__(parent)
        self._video, self._subject = video, subject
        self._cancel = threading.Event()

    def cancel(self) -> None:
        self._cancel.set()

    def run(self) -> None:
        try:
            from body2vec_desktop.anthropometry.measurements import measure
            from body2vec_desktop.pipeline.run import run_scan

            scan = run_scan(self._video, self._subject, self.reported.emit, self._cancel)
            measure(scan)  # Only the first call is slow, so it is made here.
            self.ended.emit(scan)
        except (Refusal, WorkerCrashed, Cancelled) as error:
            self.ended.emit(error)
        except Exception:
            self.ended.emit(WorkerCrashed(traceback.format_exc()))
