"""At most one scan's worker that has loaded its models before anyone asks for the scan."""

import atexit
import threading

from body2vec_desktop.pipeline.worker import Worker

_SCAN = "body2vec_desktop.pipeline.scan_worker:scan"
_STAND_BY = "body2vec_desktop.pipeline.scan_worker:stand_by"
_turn = threading.Lock()
_waiting: list[Worker] = []


def call_up() -> None:
    """Returns at once. Any thread may call any of these."""
    with _turn:
        if not _waiting:
            _waiting.append(Worker(_STAND_BY))
            # Registered last so that it runs first: multiprocessing's own handler would wait for the worker for ever.
            atexit.unregister(dismiss)
            atexit.register(dismiss)


def dismiss() -> None:
    if worker := _take():
        worker.stop()


def start(target: str, *arguments: object) -> Worker:
    """As `Worker`, but a scan goes to the one that is waiting."""
    if target == _SCAN and (worker := _take()):
        if worker.process.is_alive():
            worker.send(arguments)
            return worker
        worker.stop()
    return Worker(target, *arguments)


def _take() -> Worker | None:
    with _turn:
        return _waiting.pop() if _waiting else None
