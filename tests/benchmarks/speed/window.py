"""The rows that are timed in the window. Each group has a window of its own, in a fresh process."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.records.library import Library
from tests.benchmarks.speed.table import median_row


def start(_):
    times_s = []
    for _ in range(3):
        with _window(None) as (_, painted_s):
            times_s.append(painted_s)
    yield median_row("Window on screen", times_s, "s", 1.5)


def job(bench):
    with _window("tests.benchmarks.speed.scripts:job", bench.video, bench.height_cm) as (process, _):
        yield from iter(process.receive, None)


def review(bench):
    with _window("tests.benchmarks.speed.scripts:review", bench.saved_scan()) as (process, _):
        yield from iter(process.receive, None)


@contextmanager
def _window(script, *arguments):
    """Gives the process, once its window is painted, and how long that took."""
    with tempfile.TemporaryDirectory() as scratch:
        Library(Path(scratch, "library"))
        began = time.perf_counter()
        with Worker("tests.benchmarks.speed.launch:open_window", scratch, script, *arguments) as process:
            process.receive()
            yield process, time.perf_counter() - began
