"""The calls that make and correct a scan, for the window and the command line alike."""

import tempfile
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from body2vec_desktop.core.corrections import UNCORRECTED, Corrections
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.rescale import needs_checking, noting_first_height, with_subject
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline import standby
from body2vec_desktop.pipeline.events import Event
from body2vec_desktop.reconstruction.scanner.files import is_scanner_file

OnEvent = Callable[[Event], None]


def run_scan(
    video: Path,
    subject: Subject,
    on_event: OnEvent = lambda _: None,
    cancel: threading.Event | None = None,
    corrections: Corrections = UNCORRECTED,
    method: Method = Method.SILHOUETTE,
) -> Scan:
    """Blocks while worker processes do the work. Raises `Refusal`, `WorkerCrashed` or `Cancelled`.

    `video` may also be a folder of photos, or a scanner's mesh or point cloud, which has no frames to correct.
    Of the corrections, the research methods heed only the trim.
    """
    if is_scanner_file(video):
        if method.for_research:
            return _supervise("paper_worker:scan_file", on_event, cancel, video, subject)
        return _supervise("scanner_worker:scan", on_event, cancel, video, subject)
    with tempfile.TemporaryDirectory(prefix="body2vec-") as scratch:
        if method.for_research:
            trim = corrections.trim_frames
            return _supervise("paper_worker:scan", on_event, cancel, video, subject, method, trim, Path(scratch))
        return _supervise("scan_worker:scan", on_event, cancel, video, subject, corrections, Path(scratch))


def correct_scan(
    scan: Scan, corrections: Corrections, on_event: OnEvent = lambda _: None, cancel: threading.Event | None = None
) -> Scan:
    """Redoes only what the change touches, and blocks and raises as `run_scan` does. Levels set by hand are kept.

    A trim starts again from the video, and so does another patient, without those levels.
    Outline clicks read only their own frames from it.
    Leaving frames out and marking the crown need no video.
    """
    if scan.scanner:
        return scan
    before = scan.corrections
    if scan.method.for_research:
        if corrections.trim_frames == before.trim_frames:
            return scan
        return run_scan(Path(scan.video), scan.subject, on_event, cancel, corrections, scan.method)
    if (corrections.trim_frames, corrections.patient_click) == (before.trim_frames, before.patient_click):
        rebuilt = _supervise("scan_worker:correct", on_event, cancel, scan, corrections)
        return replace(rebuilt, measured_at=scan.measured_at)  # It dates the visit when the video has no date.
    again = run_scan(Path(scan.video), scan.subject, on_event, cancel, corrections)
    return again.with_levels_that_fit(scan.moved_levels_m if corrections.patient_click == before.patient_click else {})


def change_subject(
    scan: Scan, subject: Subject, on_event: OnEvent = lambda _: None, cancel: threading.Event | None = None
) -> Scan:
    """Any scan under other details, without its video or file. Blocks and raises as `run_scan` does.

    A new height is refused if the marker sheet or a scanner file's own unit disagrees. Otherwise it is weighed with
    the sheet afresh, and leaves a scanner file's size alone.
    """
    if not needs_checking(scan, subject):
        return with_subject(scan, subject)
    changed = replace(scan, subject=subject, corrections=noting_first_height(scan))
    if not scan.scanner:
        return correct_scan(changed, changed.corrections, on_event, cancel)
    from body2vec_desktop.reconstruction.scanner.standing import UNIT_TOLERANCE  # Slow to import.

    scanned_cm = 100 * float(scan.body.vertices[:, 2].max())
    if abs(scanned_cm / subject.height_cm - 1) > UNIT_TOLERANCE:
        raise Refusal(Cause.FILE_DISAGREES, {"scanned": round(scanned_cm), "typed": round(subject.height_cm)})
    return changed


def _supervise(job: str, on_event: OnEvent, cancel: threading.Event | None, *arguments: object) -> Scan:
    with standby.start(f"body2vec_desktop.pipeline.{job}", *arguments) as worker:
        while not isinstance(message := worker.receive(cancel), Scan):
            on_event(message)
        return message
