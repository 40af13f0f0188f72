"""One run of a research tool, as its work sees it from the lane's thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, Signal

from body2vec_desktop.core.translation import QT_TR_NOOP, use_translator
from body2vec_desktop.gui.models.desk import Desk
from body2vec_desktop.pipeline.worker import Cancelled

if TYPE_CHECKING:
    from body2vec_desktop.pipeline.mask_maker import MaskProgress

_POLL_S = 0.1
_english = ContextVar("english", default=False)


class Job(QObject):
    progressed = Signal(object, str, object)
    """The share done, or None while that is not known; a marked text; and the values for it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.cancel, self._desk = threading.Event(), desk

    def report(self, fraction: float | None, text: str, /, **values: object) -> None:
        """Also where the work stops, once it has been cancelled."""
        if self.cancel.is_set():
            raise Cancelled
        self.progressed.emit(fraction, text, values)

    def follow(self, progress: MaskProgress) -> None:
        self.report(progress.fraction, progress.step)

    def give_way(self) -> None:
        """A patient is waiting for a scan, and a small computer has not the memory for both."""
        while any(session.running for session in tuple(self._desk.sessions)):
            self.report(None, QT_TR_NOOP("Waiting until the clinic's scans are measured"))
            self.cancel.wait(_POLL_S)


@contextmanager
def in_english() -> Iterator[None]:
    """For this thread alone, so that the files it writes are the command line's whatever the window's language."""
    use_translator(lambda text: text if _english.get() else QCoreApplication.translate("", text))
    before = _english.set(True)
    try:
        yield
    finally:
        _english.reset(before)
