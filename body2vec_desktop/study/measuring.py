"""Measures every file of a table. Each result is saved as it comes, so that a stopped study goes on where it was."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from body2vec_desktop import __version__
from body2vec_desktop.anthropometry.indices import bmi
from body2vec_desktop.anthropometry.summary import ScanSummary, summarise
from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.events import Event, Progress
from body2vec_desktop.pipeline.worker import WorkerCrashed
from body2vec_desktop.reconstruction.scanner.files import is_scanner_file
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


def measure_table(
    table: Table,
    folder: Path,
    on_progress: Callable[[StudyProgress], None] = lambda _: None,
    cancel: threading.Event | None = None,
) -> Cohort:
    """Raises `Cancelled`, and the one `Refusal` that would stop every video: that the models are missing."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / SAVED_FOLDER).mkdir(mode=0o700, exist_ok=True)
    total, done = sum(len(each.entries) for each in table.participants), 0

    def take_of(entry: Entry, subject: Subject) -> Take:
        def on_event(event: Event) -> None:
            if isinstance(event, Progress):
                on_progress(StudyProgress(done, total, entry.line, event.fraction))

        return _take(entry, _result(entry.file, subject, folder / SAVED_FOLDER, on_event, cancel))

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
    return Cohort(tuple(people), tuple(table.problems))


def _result(
    file: Path, subject: Subject, saved_in: Path, on_event: run.OnEvent, cancel: threading.Event | None
) -> _Result:
    try:
        saved = saved_in / f"{_key(file, subject)}.json"
    except (OSError, ValueError):
        return _Result(Outcome.FAILED, reason=Refusal(Cause.NO_FILE).problem)
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode(saved.read_bytes(), type=_Result)
    try:
        result = _Result(Outcome.MEASURED, summarise(run.run_scan(file, subject, on_event, cancel)))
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


def _key(file: Path, subject: Subject) -> str:
    """Changes with whatever would change the result."""
    files = sorted(file.iterdir()) if file.is_dir() else [file]
    stamps = [(str(each.resolve()), each.stat().st_size, each.stat().st_mtime_ns) for each in files]
    return hashlib.sha256(ascii((__version__, subject.height_cm, subject.sex, stamps)).encode()).hexdigest()[:32]


def _take(entry: Entry, result: _Result) -> Take:
    source = Source.SCANNER if is_scanner_file(entry.file) else Source.VIDEO
    if not (summary := result.summary):
        return Take(source, result.outcome, reason=result.reason, line=entry.line)
    corrected = {site: girth for site, level in entry.levels_cm.items() if (girth := summary.girth_at(level))}
    off = ", ".join(site for site in entry.levels_cm if site not in corrected)
    reason = f"The level given for {off} is off the trunk, and was not used." if off else ""
    return Take(source, Outcome.MEASURED, summary.girths_cm, corrected, reason, entry.line)
