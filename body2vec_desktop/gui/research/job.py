"""One run of a research tool, as its work sees it from the lane's thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Signal

from body2vec_desktop.core.translation import QT_TR_NOOP, use_translator
from body2vec_desktop.gui.models.desk import Desk
from body2vec_desktop.pipeline.worker import Cancelled

_POLL_S = 0.1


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

    def give_way(self) -> None:
        """A patient is waiting for a scan, and a small computer has not the memory for both."""
        while any(session.running for session in tuple(self._desk.sessions)):
            self.report(None, QT_TR_NOOP("Waiting until the clinic's scans are measured"))
            self.cancel.wait(_POLL_S)


@contextmanager
def in_english() -> Iterator[None]:
    """For this thread alone, so that the files it writes are the command line's whatever the window's language."""
    here = threading.current_thread()
    translate = partial(QCoreApplication.translate, "")
    use_translator(lambda text: text if threading.current_thread() is here else translate(text))
    try:
        yield
    finally:
        use_translator(translate)
