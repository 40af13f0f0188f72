"""The one call that turns a video into a scan, for the window and the command line alike."""

import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Event
from body2vec_desktop.pipeline.worker import Worker


def run_scan(
    video: Path,
    subject: Subject,
    on_event: Callable[[Event], None] = lambda _: None,
    cancel: threading.Event | None = None,
) -> Scan:
    """Blocks while worker processes do the work. Raises `Refusal`, `WorkerCrashed` or `Cancelled`."""
    with (
        tempfile.TemporaryDirectory(prefix="body2vec-") as scratch,
        Worker("body2vec_desktop.pipeline.scan_worker:serve", video, subject, Corrections(), Path(scratch)) as worker,
    ):
        while not isinstance(message := worker.receive(cancel), Scan):
            on_event(message)
        return message
