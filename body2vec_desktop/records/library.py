"""The clinic's patients, visits and scans.

Every call is one transaction, and any thread or running copy may make it. A call that changes a record returns it as
saved: go on with that, since the old one is now stale. Faults raise `LibraryError`, and bad values `InvalidValue`.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from body2vec_desktop.anthropometry.change import Repeatability
from body2vec_desktop.anthropometry.summary import summarise
from body2vec_desktop.core.refusal import InvalidValue, Refusal
from body2vec_desktop.core.rescale import ScaleSource
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import EARLIEST_DAY
from body2vec_desktop.records import follow_up, videos
from body2vec_desktop.records.database import DATABASE_NAME, Tables, comparable_id, searchable
from body2vec_desktop.records.errors import LibraryError, Trouble, in_plain_words
from body2vec_desktop.records.model import FiledScan, Method, Patient, Review, Settings, Visit, new_key
from body2vec_desktop.records.permissions import OWNER_ONLY
from body2vec_desktop.records.scan_file import load_scan, save_scan
from body2vec_desktop.records.storage import Storage
from body2vec_desktop.records.visit_record import VisitRecord


@dataclass(frozen=True)
class Listing:
    patient: Patient
    visits: int
    drafts: int
    last_visit: date | None


def default_folder() -> Path:
    return user_data_path("body2vec", appauthor=False) / "library"


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        """The default library is closed to everyone but its owner; one in a chosen folder is as open as that folder."""
        if folder is None and default_folder().exists():
            with in_plain_words():
                default_folder().chmod(OWNER_ONLY)
        self.storage = Storage(folder or default_folder())

    @staticmethod
    def is_in(folder: Path) -> bool:
        return (folder / DATABASE_NAME).exists()

    @property
    def folder(self) -> Path:
        return self.storage.folder

    def settings(self) -> Settings:
        with self.storage.reading() as tables:
            return tables.settings()

    def save_settings(self, settings: Settings) -> None:
        with self.storage.writing() as tables:
            tables.put_settings(settings)

    def search(self, text: str = "") -> list[Listing]:
        """Patients whose name, ID or birth date holds every word, the most lately seen first."""
        words = searchable(text).split()[:20]
        query = f"""
            SELECT patients.record, count(day), total(draft), max(day) AS last
            FROM patients LEFT JOIN visits ON visits.patient = patients.key
            WHERE {" AND ".join(["1", *["instr(search, ?)"] * len(words)])}
            GROUP BY patients.key ORDER BY last IS NOT NULL, last DESC, search"""
        decode = msgspec.json.Decoder(Patient).decode
        with self.storage.reading() as tables:
            return [
                Listing(decode(record), visits, int(drafts), date.fromisoformat(last) if last else None)
                for record, visits, drafts, last in tables.connection.execute(query, words)
            ]

    def patient(self, key: str) -> Patient:
        with self.storage.reading() as tables:
            return tables.patient(key)

    def save_patient(self, patient: Patient) -> Patient:
        """Adds or updates."""
        saved = replace(patient, id=patient.id.strip(), name=patient.name.strip(), revision=patient.revision + 1)
        if not saved.id:
            raise InvalidValue(tr("Enter an ID for the patient."))
        if saved.birth_date and not EARLIEST_DAY <= saved.birth_date <= date.today():
            raise InvalidValue(tr("A birth date of {day} cannot be right.", day=saved.birth_date))
        with self.storage.writing() as tables:
            _require_current(patient, next(iter(tables.patients("key = ?", patient.key)), None))
            if tables.patients("id = ? AND key != ?", comparable_id(saved.id), saved.key):
                raise InvalidValue(tr("Another patient already has the ID {id}.", id=saved.id))
            for visit in tables.visits("patient = ?", saved.key):
                _require_born(saved, visit)
            tables.put_patient(saved)
        return saved

    def delete_patient(self, patient: Patient) -> None:
        """With every visit, scan and kept video."""
        with self.storage.writing() as tables:
            for visit in tables.visits("patient = ?", patient.key):
                self._release_scan(visit)
            tables.connection.execute("DELETE FROM patients WHERE key = ?", (patient.key,))

    def visits(self, patient: Patient) -> list[Visit]:
        """Oldest first."""
        with self.storage.reading() as tables:
            return tables.visits("patient = ?", patient.key)

    def visit(self, key: str) -> Visit:
        with self.storage.reading() as tables:
            return tables.visit(key)

    def save_visit(self, visit: Visit) -> Visit:
        """Adds or updates. Any change makes it a draft again. With another `patient_key`, this moves it."""
        with self.storage.writing() as tables:
            stored = _stored(tables, visit)
            edited = replace(visit, scan=stored.scan if stored else None, review=stored.review if stored else None)
            return edited if edited == stored else _put(tables, edited)

    def mark_reviewed(self, visit: Visit, reviewer: str) -> Visit:
        if not reviewer.strip():
            raise InvalidValue(tr("Enter the name of the clinician who has reviewed this visit."))
        review = Review(reviewer.strip(), datetime.now().astimezone().replace(microsecond=0))
        with self.storage.writing() as tables:
            return _put(tables, _existing(tables, visit), review)

    def mark_draft(self, visit: Visit) -> Visit:
        with self.storage.writing() as tables:
            return _put(tables, _existing(tables, visit))

    def delete_visit(self, visit: Visit) -> None:
        with self.storage.writing() as tables:
            self._release_scan(_existing(tables, visit))
            tables.connection.execute("DELETE FROM visits WHERE key = ?", (visit.key,))

    def file_scan(self, visit: Visit, scan: Scan, fingerprint: str | None = None, keep_video: bool = False) -> Visit:
        """Saves the visit, new or not, with its scan. `fingerprint` is `records.videos.fingerprint` of the video."""
        filed = replace(FiledScan.of(scan), fingerprint=fingerprint, video_kept=keep_video)
        with self.storage.writing() as tables:
            _require_no_scan(_stored(tables, visit))
            self._write_scan(scan, filed)
            if keep_video:
                with self.storage.scans.adding(filed, copy := self.storage.scans.kept_video_path(filed)):
                    videos.copy_pictures(Path(scan.video), copy)
            return _put(tables, replace(visit, scan=filed))

    def update_scan(self, visit: Visit, scan: Scan, keep_height: bool = False) -> Visit:
        """Keeps a corrected scan in place of the visit's.

        A mended height mends the visit's too, if the two were one, unless `keep_height`.
        """
        summary = summarise(scan)
        with self.storage.writing() as tables:
            stored = _existing(tables, visit)
            before = _filed(stored)
            filed = replace(before, summary=summary, scale_source=ScaleSource.of(scan), file=new_key())
            self._write_scan(scan, filed)
            follows = stored.height_cm == before.summary.height_cm and not keep_height
            height = summary.height_cm if follows else stored.height_cm
            return _put(tables, replace(stored, scan=filed, height_cm=height))

    def load_scan(self, visit: Visit) -> Scan:
        """With the patient's present name and the video's present place. A damaged file raises `Refusal`."""
        with self.storage.reading() as tables:
            return self._read_scan(tables, tables.visit(visit.key))

    def move_scan(self, source: Visit, target: Visit) -> tuple[Visit, Visit]:
        """To another visit, new or not, leaving the first its tape readings and notes. Both become drafts."""
        with self.storage.writing() as tables:
            stored = _existing(tables, source)
            _require_no_scan(_stored(tables, target))
            return _put(tables, replace(stored, scan=None)), _put(tables, replace(target, scan=_filed(stored)))

    def delete_scan(self, visit: Visit) -> Visit:
        """Leaves the rest of the visit."""
        with self.storage.writing() as tables:
            stored = _existing(tables, visit)
            self._release_scan(stored)
            return _put(tables, replace(stored, scan=None))

    def filed_with(self, fingerprint: str) -> list[tuple[Patient, Visit]]:
        """Wherever this video is already filed."""
        with self.storage.reading() as tables:
            return [(tables.patient(each.patient_key), each) for each in tables.visits("fingerprint = ?", fingerprint)]

    def relink_video(self, visit: Visit, video: Path) -> Visit:
        """Points the scan at its video's new place, refusing any other video. The review stands."""
        found = videos.fingerprint(video)
        with self.storage.writing() as tables:
            stored = _existing(tables, visit)
            filed = _filed(stored)
            if filed.fingerprint not in (None, found):
                raise InvalidValue(tr("This is not the video that the scan was measured from."))
            return _put(tables, replace(stored, scan=replace(filed, video=str(video.absolute()))), stored.review)

    def forget_kept_video(self, visit: Visit) -> Visit:
        """Deletes the library's copy of the video. The review stands."""
        with self.storage.writing() as tables:
            stored = _existing(tables, visit)
            self._release_scan(stored)
            return _put(tables, replace(stored, scan=replace(_filed(stored), video_kept=False)), stored.review)

    def scaling_height_cm(self, patient: Patient, day: date) -> float | None:
        """The height to measure a new scan with; None where one must be asked for."""
        return follow_up.scaling_height_cm(patient, self.visits(patient), day)

    def trends(self, patient: Patient) -> list[follow_up.Trend]:
        return follow_up.trends(patient, self.visits(patient), self.repeatability())

    def repeatability(self) -> dict[tuple[Method, Site], Repeatability]:
        """For each method and site with enough repeat scans."""
        with self.storage.reading() as tables:
            return _repeatability(tables)

    def record(self, visit: Visit) -> VisitRecord:
        """What every report and export takes."""
        with self.storage.reading() as tables:
            visit = tables.visit(visit.key)
            history = tables.visits("patient = ?", visit.patient_key)
            earlier = history[: history.index(visit)]
            return VisitRecord(
                tables.patient(visit.patient_key),
                visit,
                self._read_scan(tables, visit) if visit.scan else None,
                tables.settings(),
                tuple(earlier),
                self._last_scan(tables, earlier, visit.day, visit.scan.method) if visit.scan else None,
                _repeatability(tables),
            )

    def _last_scan(
        self, tables: Tables, visits: list[Visit], before: date, method: Method
    ) -> tuple[Visit, Scan] | None:
        last = next((visit for visit in reversed(visits) if visit.day < before and method in visit.methods), None)
        try:
            return (last, self._read_scan(tables, last)) if last else None
        except Refusal:  # A damaged old scan costs today's report one picture, and no number.
            return None

    def _read_scan(self, tables: Tables, visit: Visit) -> Scan:
        filed, patient, store = _filed(visit), tables.patient(visit.patient_key), self.storage.scans
        scan = load_scan(store.scan_path(filed))
        subject = Subject(scan.subject.height_cm, patient.name or patient.id, patient.sex, visit.weight_kg)
        return replace(
            scan, subject=subject, video=str(store.kept_video_path(filed)) if filed.video_kept else filed.video
        )

    def _write_scan(self, scan: Scan, filed: FiledScan) -> None:
        """The file names nobody, so that moving or renaming leaves no trace of the wrong patient in it."""
        with self.storage.scans.adding(filed, path := self.storage.scans.scan_path(filed)):
            save_scan(replace(scan, subject=Subject(scan.subject.height_cm), video=""), path)

    def _release_scan(self, visit: Visit) -> None:
        if visit.scan:
            self.storage.scans.unsettle(visit.scan)


def _require_current(given: Patient | Visit, stored: Patient | Visit | None) -> None:
    if given.revision != (stored.revision if stored else 0):
        raise LibraryError(Trouble.STALE if stored else Trouble.GONE)


def _require_born(patient: Patient, visit: Visit) -> None:
    if patient.birth_date and visit.day < patient.birth_date:
        raise InvalidValue(tr("The visit of {day} would be before the patient was born.", day=visit.day))


def _require_no_scan(visit: Visit | None) -> None:
    if visit and visit.scan:
        raise InvalidValue(tr("This visit already has a scan. File a repeat scan as another visit on the same day."))


def _stored(tables: Tables, visit: Visit) -> Visit | None:
    stored = next(iter(tables.visits("key = ?", visit.key)), None)
    _require_current(visit, stored)
    return stored


def _existing(tables: Tables, visit: Visit) -> Visit:
    stored = tables.visit(visit.key)
    _require_current(visit, stored)
    return stored


def _filed(visit: Visit) -> FiledScan:
    if visit.scan is None:
        raise LibraryError(Trouble.GONE)
    return visit.scan


def _put(tables: Tables, visit: Visit, review: Review | None = None) -> Visit:
    _require_born(tables.patient(visit.patient_key), visit)
    tables.put_visit(replace(visit, review=review, revision=visit.revision + 1))
    # Read back, so that a record which could not be read again is never committed.
    return tables.visit(visit.key)


def _repeatability(tables: Tables) -> dict[tuple[Method, Site], Repeatability]:
    repeated = tables.visits(
        "scan_folder IS NOT NULL AND (patient, day) IN "
        "(SELECT patient, day FROM visits WHERE scan_folder IS NOT NULL GROUP BY patient, day HAVING count(*) > 1)"
    )
    repeated.sort(key=lambda visit: visit.patient_key)
    occasions = groupby(repeated, lambda visit: (visit.patient_key, visit.day))
    return follow_up.clinic_repeatability([list(visits) for _, visits in occasions])
