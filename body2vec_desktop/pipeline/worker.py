"""A function in a process of its own, so that a native crash costs one job and Cancel always works."""

import importlib
import multiprocessing
import os
import queue
import signal
import threading
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Self

import psutil

from body2vec_desktop.core.refusal import Refusal

SILENCE_LIMIT_S = 600
_POLL_S = 0.05
_TUNING = {
    # glibc would hand each large array back to the system and fault it in again, for a sixth of a scan's time.
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**28),
    "MALLOC_ARENA_MAX": "1",
    # A thread that spins while it waits takes a core from the other workers.
    "OMP_WAIT_POLICY": "PASSIVE",
}


class Cancelled(Exception):
    """The user stopped the job."""


class WorkerCrashed(Exception):
    """The worker died, hung or met a bug. `log` is for a bug report, not for the user."""

    def __init__(self, log: str) -> None:
        super().__init__(log)
        self.log = log

    def __str__(self) -> str:
        return "The work stopped unexpectedly. Nothing was lost. Close other programs to free memory and try again."


@dataclass(frozen=True)
class _Failure:
    error: Refusal | WorkerCrashed


class Worker:
    """Runs `"module:function"` as `function(connection, *arguments)`; the caller never imports that module."""

    def __init__(self, target: str, *arguments: object) -> None:
        for name, value in _TUNING.items():  # They are read as a process starts, so it cannot set them itself.
            os.environ.setdefault(name, value)
        context = multiprocessing.get_context("spawn")
        self._connection, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(target, far_end, arguments))
        self.process.start()
        far_end.close()
        self._outbox: queue.SimpleQueue[tuple[object] | None] = queue.SimpleQueue()
        self._sender = threading.Thread(target=self._send_queued, daemon=True)
        self._sender.start()

    def send(self, message: object) -> None:
        """Returns at once, however large the message and however busy the worker."""
        self._outbox.put((message,))

    def receive(self, cancel: threading.Event | None = None) -> Any:
        """The worker's next message. Raises its `Refusal`, `WorkerCrashed` or `Cancelled`."""
        waited = 0.0  # Counted, not read off the clock, so that a sleeping laptop is not taken for a hang.
        try:
            while not (cancel and cancel.is_set()):
                if self._connection.poll(_POLL_S):
                    message = self._connection.recv()
                    if isinstance(message, _Failure):
                        raise message.error
                    return message
                waited += _POLL_S
                if waited > SILENCE_LIMIT_S:
                    raise WorkerCrashed(f"No word from the worker for {SILENCE_LIMIT_S} s")
        except (EOFError, OSError) as error:
            self.process.join(1)
            raise WorkerCrashed(f"The worker ended with code {self.process.exitcode}") from error
        raise Cancelled

    def stop(self) -> None:
        with suppress(psutil.Error):
            # Its own workers end with it, but not one that hangs. Once it is reaped, its number may be another's.
            for descendant in psutil.Process(self.process.pid).children(True) if self.process.is_alive() else ():
                descendant.kill()
        self.process.kill()
        self.process.join()
        self._outbox.put(None)
        self._sender.join()
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _send_queued(self) -> None:
        with suppress(OSError):  # `receive` reports the death.
            while queued := self._outbox.get():
                self._connection.send(queued[0])


def _serve(target: str, connection: Connection, arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        module, function = target.split(":")
        getattr(importlib.import_module(module), function)(connection, *arguments)
    except (Refusal, WorkerCrashed) as error:
        connection.send(_Failure(error))
    except Exception:
        with suppress(OSError):
            connection.send(_Failure(WorkerCrashed(traceback.format_exc())))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
