"""Short jobs off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid


def _reraise(error: Exception) -> None:
    raise error


class Lane(QObject):
    """Runs jobs one after another on its own thread, and answers on the window's."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1, "lane")
        self._awaited: dict[Future[Any], tuple[Callable[[Any], object], Callable[[Exception], object], QObject]] = {}
        self._finished.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    def submit[Result](
        self,
        work: Callable[[], Result],
        on_result: Callable[[Result], object] = lambda _: None,
        on_error: Callable[[Exception], object] = _reraise,
        while_alive: QObject | None = None,
    ) -> None:
        """The answer is dropped if `while_alive` has been destroyed meanwhile."""
        future = self._executor.submit(work)
        self._awaited[future] = on_result, on_error, while_alive or self
        future.add_done_callback(self._finished.emit)

    def drop_waiting(self) -> None:
        """Drop the jobs that have not begun; the one under way still answers."""
        for future in list(self._awaited):
            if future.cancel():
                del self._awaited[future]

    def forget(self) -> None:
        """Drop the jobs that have not begun, and the answer of the one under way."""
        self.drop_waiting()
        self._awaited.clear()

    def close(self) -> None:
        """Drops the jobs that have not begun, and waits for the one under way."""
        self.forget()
        self._executor.shutdown()

    def _answer(self, future: Future[Any]) -> None:
        if future in self._awaited:
            on_result, on_error, asker = self._awaited.pop(future)
            if not isValid(asker):
                return
            if isinstance(error := future.exception(), Exception):
                on_error(error)
            else:
                on_result(future.result())
