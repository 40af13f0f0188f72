"""The calls that make and correct a scan, for the window and the command line alike."""

import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from body2vec_desktop.core.corrections import UNCORRECTED, Corrections
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Event
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.scanner.files import is_scanner_file

OnEvent = Callable[[Event], None]


def run_scan(
    video: Path,
    subject: Subject,
    on_event: OnEvent = lambda _: None,
    cancel: threading.Event | None = None,
    corrections: Corrections = UNCORRECTED,
) -> Scan:
    """Blocks while worker processes do the work. Raises `Refusal`, `WorkerCrashed` or `Cancelled`.

    `video` may also be a folder of photos, or a scanner's mesh or point cloud, which has no frames to correct.
    """
    if is_scanner_file(video):
        return _supervise("scanner_worker:scan", on_event, cancel, video, subject)
    with tempfile.TemporaryDirectory(prefix="body2vec-") as scratch:
        return _supervise("scan_worker:scan", on_event, cancel, video, subject, corrections, Path(scratch))


def correct_scan(
    scan: Scan, corrections: Corrections, on_event: OnEvent = lambda _: None, cancel: threading.Event | None = None
) -> Scan:
    """Redoes only what the change touches, and blocks and raises as `run_scan` does. Levels set by hand are kept.

    A trim or another patient starts again from the video. Outline clicks read only their own frames from it.
    Leaving frames out and marking the crown need no video.
    """
    if scan.scanner:
        return scan
    before = scan.corrections
    if (corrections.trim_frames, corrections.patient_click) == (before.trim_frames, before.patient_click):
        return _supervise("scan_worker:correct", on_event, cancel, scan, corrections)
    again = run_scan(Path(scan.video), scan.subject, on_event, cancel, corrections)
    return again.with_levels_that_fit(scan.moved_levels_m)


def _supervise(job: str, on_event: OnEvent, cancel: threading.Event | None, *arguments: object) -> Scan:
    with Worker(f"body2vec_desktop.pipeline.{job}", *arguments) as worker:
        while not isinstance(message := worker.receive(cancel), Scan):
            on_event(message)
        return message
