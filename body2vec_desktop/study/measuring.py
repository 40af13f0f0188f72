"""Measures every file of a table. Each result is saved as it comes, so that a stopped study goes on where it was."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

from body2vec_desktop import __version__
from body2vec_desktop.anthropometry.indices import Estimate, bmi
from body2vec_desktop.anthropometry.summary import ScanSummary, summarise
from body2vec_desktop.bremnet.trained_weights import chosen_file
from body2vec_desktop.core.method import MID_HEIGHT, Method
from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import SLICE_M
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.events import Event, Progress
from body2vec_desktop.pipeline.worker import WorkerCrashed
from body2vec_desktop.reconstruction.scanner.files import is_scanner_file
from body2vec_desktop.report.meshes import render_scan_ply
from body2vec_desktop.study.cohort import Cohort, Outcome, Person, Source, Take
from body2vec_desktop.study.table import Entry, Table

SAVED_FOLDER = "measured"
_NOT_THE_TAKES_FAULT = (Cause.NO_FILE, Cause.UNREADABLE)


@dataclass(frozen=True)
class StudyProgress:
    done: int
    total: int
    line: int
    fraction: float
    """Of the file in hand."""
    take: Take | None = None
    """Once that file is done."""


@dataclass(frozen=True)
class _Result:
    outcome: Outcome
    summary: ScanSummary | None = None
    reason: str = ""
    body_file: str = ""


@dataclass(frozen=True)
class _Job:
    folder: Path
    method: Method
    keep_bodies: bool
    cancel: threading.Event | None


def measure_table(
    table: Table,
    folder: Path,
    on_progress: Callable[[StudyProgress], None] = lambda _: None,
    cancel: threading.Event | None = None,
    method: Method = Method.SILHOUETTE,
    keep_bodies: bool = False,
) -> Cohort:
    """Raises `Cancelled`, and the one `Refusal` that would stop every video: that the models are missing."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / SAVED_FOLDER).mkdir(mode=0o700, exist_ok=True)
    total, done = sum(len(each.entries) for each in table.participants), 0
    job = _Job(folder, method, keep_bodies, cancel)

    def take_of(entry: Entry, subject: Subject) -> Take:
        def on_event(event: Event) -> None:
            if isinstance(event, Progress):
                on_progress(StudyProgress(done, total, entry.line, event.fraction))

        return _take(entry, _result(entry.file, subject, job, on_event), method)

    people = []
    for participant in table.participants:
        assert participant.height_cm
        # Tape values and levels never reach the measuring.
        subject, takes = Subject(participant.height_cm, sex=participant.sex), []
        for entry in participant.entries:
            takes.append(take_of(entry, subject))
            done += 1
            on_progress(StudyProgress(done, total, entry.line, 0, takes[-1]))
        mass_index = bmi(participant.height_cm, participant.weight_kg)
        people.append(Person(participant.sex, mass_index, participant.tape, tuple(takes)))
    return Cohort(tuple(people), tuple(table.problems), method=method)


def _result(file: Path, subject: Subject, job: _Job, on_event: run.OnEvent) -> _Result:
    try:
        saved = job.folder / SAVED_FOLDER / f"{_key(file, subject, job.method)}.json"
    except OSError, ValueError:
        return _Result(Outcome.FAILED, reason=Refusal(Cause.NO_FILE).problem)
    with suppress(FileNotFoundError, msgspec.DecodeError):
        result = msgspec.json.decode(saved.read_bytes(), type=_Result)
        if not (job.keep_bodies and result.summary) or (job.folder / result.body_file).is_file():
            return result
    try:
        scan = run.run_scan(file, subject, on_event, job.cancel, method=job.method)
        body_file = f"{SAVED_FOLDER}/{saved.stem}.ply" if job.keep_bodies else ""
        if body_file:
            write_atomically(job.folder / body_file, render_scan_ply(scan))
        result = _Result(Outcome.MEASURED, summarise(scan), body_file=body_file)
    except WorkerCrashed:
        return _Result(Outcome.FAILED, reason="The work stopped unexpectedly.")
    except Refusal as refusal:
        if refusal.cause is Cause.NO_MODELS:
            raise
        if refusal.cause in _NOT_THE_TAKES_FAULT:
            return _Result(Outcome.FAILED, reason=refusal.problem)
        # A photo's name may be the patient's.
        result = _Result(Outcome.REFUSED, reason=Refusal(refusal.cause, refusal.details | {"name": "…"}).problem)
    write_atomically(saved, msgspec.json.encode(result))
    return result


def _key(file: Path, subject: Subject, method: Method) -> str:
    """Changes with whatever would change the result."""
    files = sorted(file.iterdir()) if file.is_dir() else [file]
    stamps = [(str(each.resolve()), each.stat().st_size, each.stat().st_mtime_ns) for each in files]
    weights = b"" if is_scanner_file(file) or not (chosen := chosen_file()) else chosen.read_bytes()
    inputs = (__version__, method.value, subject.height_cm, subject.sex, stamps)
    return hashlib.sha256(ascii(inputs).encode() + weights).hexdigest()[:32]


def _take(entry: Entry, result: _Result, method: Method) -> Take:
    source = Source.SCANNER if is_scanner_file(entry.file) else Source.VIDEO
    if not (summary := result.summary):
        return Take(source, result.outcome, reason=result.reason, line=entry.line)
    girth_at = partial(_slice_at, summary) if method.for_research else summary.girth_at
    corrected = {site: girth for site, level in entry.levels_cm.items() if (girth := girth_at(level))}
    off = ", ".join(site for site in entry.levels_cm if site not in corrected)
    reason = f"The level given for {off} is off the trunk, and was not used." if off else ""
    upper = [Estimate(*girth) for level, *girth in summary.trunk_cm if level > MID_HEIGHT * summary.height_cm]
    slices = tuple(upper) if method.for_research else ()
    return Take(source, Outcome.MEASURED, summary.girths_cm, corrected, reason, entry.line, slices, result.body_file)


def _slice_at(summary: ScanSummary, level_cm: float) -> Estimate | None:
    """A sparse cloud has slices with no ellipse, and their neighbours must not stand in for them."""
    held = (Estimate(*girth) for level, *girth in summary.trunk_cm if abs(level - level_cm) <= 100 * SLICE_M / 2)
    return next(held, None)
