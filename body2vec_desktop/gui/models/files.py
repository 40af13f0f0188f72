"""Reading what the user opens and writing what they save. Reading and writing block, so they run on a `Lane`."""

import itertools
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.subject import Sex, Subject

if TYPE_CHECKING:
    from body2vec_desktop.core.scan import Scan
    from body2vec_desktop.records.library import Library
    from body2vec_desktop.records.model import Patient, Visit
    from body2vec_desktop.records.visit_record import VisitRecord
    from body2vec_desktop.video.reader import VideoInfo

SAMPLE_VIDEO = RESOURCES / "sample" / "sample.mp4"
SCAN_SUFFIX = ".body2vec"
VIDEO_SUFFIXES = (".mp4", ".mov", ".m4v", ".mkv", ".webm", ".3gp", ".avi")


@dataclass(frozen=True)
class Opened:
    video: Path
    info: VideoInfo | None
    fingerprint: str | None = None
    scan: Scan | None = None
    patient: Patient | None = None
    visit: Visit | None = None

    @property
    def from_scanner(self) -> bool:
        """A mesh or point cloud has no frames."""
        return self.scan.scanner is not None if self.scan else self.info is None

    @property
    def is_sample(self) -> bool:
        return self.video.resolve() == SAMPLE_VIDEO.resolve()


def open_file(path: Path) -> Opened:
    """A video, a 3D scanner's file or a saved scan. Raises `Refusal`."""
    from body2vec_desktop.reconstruction.scanner.files import is_scanner_file
    from body2vec_desktop.records.scan_file import load_scan
    from body2vec_desktop.records.videos import fingerprint
    from body2vec_desktop.video.reader import probe

    if is_scanner_file(path):
        return Opened(path.absolute(), None, fingerprint(path))
    if path.suffix.lower() != SCAN_SUFFIX:
        return Opened(path.absolute(), probe(path), fingerprint(path))
    scan = _measured(load_scan(path))
    video = Path(scan.video)
    with suppress(Refusal):
        return Opened(video, video_of(scan, video, None), fingerprint(video), scan)
    return Opened(video, None, None, scan)


def open_visit(library: Library, key: str) -> Opened:
    from body2vec_desktop.video.reader import probe

    visit = library.visit(key)
    scan, filed, info = _measured(library.load_scan(visit)), visit.scan, None
    assert filed is not None
    video = Path(scan.video)
    with suppress(Refusal):
        info = probe(video) if filed.video_kept else video_of(scan, video, filed.fingerprint)
    return Opened(video, info, filed.fingerprint, scan, library.patient(visit.patient_key), visit)


def video_of(scan: Scan, video: Path, known_fingerprint: str | None) -> VideoInfo:
    """Refuses any other video: phones reuse file names, so the file that is there now may show someone else."""
    from body2vec_desktop.records.videos import fingerprint
    from body2vec_desktop.video.reader import probe

    info = probe(video)
    alike = info.filmed_at == scan.filmed_at and all(view.frame < info.frame_count for view in scan.views)
    if not (fingerprint(video) == known_fingerprint if known_fingerprint else alike):
        raise Refusal(Cause.OTHER_VIDEO)
    return info


def sample_subject() -> Subject:
    details = json.loads(SAMPLE_VIDEO.with_suffix(".json").read_bytes())
    return Subject(details["height_cm"], details["name"], Sex(details["sex"]), details["weight_kg"])


def write_folder(record: VisitRecord, parent: Path) -> Path:
    """Into a new folder, so that no earlier result is replaced."""
    from body2vec_desktop.report.export import Format, suggested_file_name
    from body2vec_desktop.report.result_folder import write_result

    assert record.scan is not None
    stem = Path(suggested_file_name(record, Format.PDF)).stem
    names = itertools.chain([stem], (f"{stem} ({count})" for count in itertools.count(2)))
    folder = next(parent / name for name in names if not (parent / name).exists())
    write_result(record.scan, folder, record)
    return folder


def _measured(scan: Scan) -> Scan:
    from body2vec_desktop.anthropometry.measurements import measure

    measure(scan)  # Only the first call is slow, so it is made here.
    return scan
