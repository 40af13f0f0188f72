"""Reading what the user opens and writing what they save. Reading and writing block, so they run on a `Lane`."""

from __future__ import annotations

import itertools
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from body2vec_desktop.core.paths import RESOURCES, write_atomically
from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.subject import Sex, Subject

if TYPE_CHECKING:
    from body2vec_desktop.core.scan import Scan
    from body2vec_desktop.video.reader import VideoInfo

SAMPLE_VIDEO = RESOURCES / "sample" / "sample.mp4"
SCAN_SUFFIX = ".body2vec"
VIDEO_SUFFIXES = (".mp4", ".mov", ".m4v", ".mkv", ".webm", ".3gp", ".avi")


@dataclass(frozen=True)
class Opened:
    video: Path
    info: VideoInfo | None
    scan: Scan | None = None


def open_file(path: Path) -> Opened:
    """A video or a saved scan. Raises `Refusal`."""
    from body2vec_desktop.video.reader import probe

    if path.suffix.lower() != SCAN_SUFFIX:
        return Opened(path.absolute(), probe(path))

    from body2vec_desktop.anthropometry.measurements import measure
    from body2vec_desktop.records.scan_file import load_scan

    scan = load_scan(path)
    measure(scan)  # Only the first call is slow, so it is made here.
    video = Path(scan.video)
    with suppress(Refusal):
        info = probe(video)
        # Phones reuse file names, so the file that is there now may show someone else.
        if info.filmed_at == scan.filmed_at and info.frame_count > max(view.frame for view in scan.views):
            return Opened(video, info, scan)
    return Opened(video, None, scan)


def sample_subject() -> Subject:
    details = json.loads(SAMPLE_VIDEO.with_suffix(".json").read_bytes())
    return Subject(details["height_cm"], details["name"], Sex(details["sex"]), details["weight_kg"])


def pdf_name(scan: Scan) -> Path:
    from body2vec_desktop.report.export import Format, suggested_file_name

    return Path(suggested_file_name(scan, Format.PDF))


def report_of(scan: Scan) -> bytes:
    from body2vec_desktop.report.pdf import render_pdf

    return render_pdf(scan)


def write_pdf(scan: Scan, path: Path) -> Path:
    write_atomically(path, report_of(scan))
    return path


def write_folder(scan: Scan, parent: Path) -> Path:
    """Into a new folder, so that no earlier result is replaced."""
    from body2vec_desktop.report.result_folder import write_result

    stem = pdf_name(scan).stem
    names = itertools.chain([stem], (f"{stem} ({count})" for count in itertools.count(2)))
    folder = next(parent / name for name in names if not (parent / name).exists())
    write_result(scan, folder)
    return folder
