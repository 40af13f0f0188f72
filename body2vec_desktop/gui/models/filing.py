"""Whose scan a session holds, and keeping the library in step with every edit of it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.models.files import Opened
from body2vec_desktop.gui.models.review import Review
from body2vec_desktop.records.errors import LibraryError, Trouble
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.records.refiling import earlier_height_cm, later_scans_following
from body2vec_desktop.records.visit_record import VisitRecord


class Filing(QObject):
    changed = Signal()
    removed = Signal()
    """The scan or its patient has left the library."""

    def __init__(self, clinic: Clinic, review: Review, opened: Opened, parent: QObject) -> None:
        super().__init__(parent)
        self._clinic, self._review = clinic, review
        self.allowed = not opened.is_sample
        self.fingerprint = opened.fingerprint
        self.patient = opened.patient if self.allowed else None
        self.visit = _visit_for(opened)
        """Only in the library once it has a revision."""
        self.visits: list[Visit] = []
        self.duplicates: list[tuple[Patient, Visit]] = []
        self.keep_video = self.saving = self._closed = False
        review.committed.connect(self.save)
        clinic.changed.connect(self.refresh)
        self.refresh()

    @property
    def filed(self) -> bool:
        return self.visit.scan is not None

    @property
    def earlier_height_cm(self) -> float | None:
        return earlier_height_cm(self.patient, self.visits, self.visit) if self.patient else None

    def choose(self, patient: Patient | None) -> None:
        """Until the scan is filed; after that it has to be moved."""
        self.patient, self.visits = patient, []
        if self.visit.revision:
            self.visit = Visit("", self.visit.day)
        self.refresh()
        self.changed.emit()

    def describe(self, visit: Visit) -> None:
        if not visit.revision:
            self.visit = visit
            self.changed.emit()
        elif visit != self.visit:
            self._clinic.change(partial(_save_details, visit))

    def save(self) -> None:
        scan, known = self._review.in_force, self.visit
        if self.saving or self.patient is None or scan is None or not self._review.unsaved:
            return
        patient, fingerprint, keep_video = self.patient, self.fingerprint, self.keep_video
        earlier_cm = self.earlier_height_cm

        def store(library: Library) -> Visit:
            visit = library.visit(known.key) if known.revision else replace(known, patient_key=patient.key)
            if _file_of(visit) != _file_of(known):
                raise LibraryError(Trouble.STALE)
            if visit.scan:
                with later_scans_following(library, visit):
                    return library.update_scan(visit, scan, keep_height=bool(earlier_cm) and not visit.new_height)
            return library.file_scan(visit, scan, fingerprint, keep_video)

        def store_and_list(library: Library) -> tuple[Visit, list[Visit]]:
            """Were the visits read later, they would look like another change, and an open report would start again."""
            return store(library), library.visits(patient)

        self.saving = True
        self._clinic.change(store_and_list, lambda stored: self._saved(scan, *stored), self._not_saved)
        self.changed.emit()

    def record_maker(self) -> Callable[[], VisitRecord]:
        """For a lane. A scan that the library does not hold as it now is gets a draft report by itself."""
        clinic, visit, patient, scan = self._clinic, self.visit, self.patient, self._review.scan
        if self.filed and not self._review.unsaved:
            return lambda: clinic.library().record(visit)
        settings = clinic.settings

        def unfiled() -> VisitRecord:
            record = replace(VisitRecord.of(scan), settings=settings)
            if patient is None:
                return record
            return replace(
                record, patient=patient, visit=replace(visit, scan=record.visit.scan, review=None, revision=0)
            )

        return unfiled

    def refresh(self) -> None:
        if not self.allowed or self._closed:
            return
        patient, visit, fingerprint = self.patient, self.visit, self.fingerprint

        def read(library: Library) -> tuple[Patient | None, Visit | None, list[Visit], list[tuple[Patient, Visit]]]:
            stored = library.visit(visit.key) if visit.revision else None
            owner = patient and library.patient(stored.patient_key if stored else patient.key)
            duplicates = library.filed_with(fingerprint) if fingerprint else []
            return owner, stored, library.visits(owner) if owner else [], duplicates

        self._clinic.read(read, lambda found: self._refreshed(patient, *found), self._unread)

    def close(self) -> None:
        self._closed = True

    def _refreshed(
        self,
        asked_for: Patient | None,
        patient: Patient | None,
        stored: Visit | None,
        visits: list[Visit],
        duplicates: list[tuple[Patient, Visit]],
    ) -> None:
        if self._closed or (asked_for and asked_for.key) != (self.patient and self.patient.key):
            return
        self.patient, self.visits = patient, visits
        self.duplicates = [(who, visit) for who, visit in duplicates if visit.key != self.visit.key]
        if stored and self.filed and stored.scan is None:
            self.removed.emit()
            return
        if stored and _file_of(stored) == _file_of(self.visit):
            self.visit = stored
        elif stored and self.filed:
            self._clinic.read(lambda library: library.load_scan(stored), partial(self._reload, stored))
        self.changed.emit()

    def _reload(self, stored: Visit, scan: Scan) -> None:
        """The scan was changed elsewhere: in the patient's list of visits, or by another copy."""
        if not self._closed:
            self.visit = stored
            self._review.load(scan, self._review.site, saved=True)
            self.changed.emit()

    def _unread(self, error: Exception) -> None:
        if self._closed:
            return
        if isinstance(error, LibraryError) and error.trouble is Trouble.GONE:
            self.removed.emit()
        elif not (self._review.has_scan and self._review.unsaved):  # Else the failed save has said it.
            self._clinic.tell(error)

    def _saved(self, scan: Scan, visit: Visit, visits: list[Visit]) -> None:
        self.saving, self.visit, self.visits = False, visit, visits
        self._review.mark_saved(scan)
        self.save()
        self.changed.emit()

    def _not_saved(self, error: Exception) -> None:
        self.saving = False
        self._clinic.failed.emit(tr("The scan is not in the library as it now is."), wording.reason(error))
        self.changed.emit()


def _save_details(visit: Visit, library: Library) -> None:
    with later_scans_following(library, visit):
        library.save_visit(visit)


def _file_of(visit: Visit) -> str | None:
    return visit.scan.file if visit.scan else None


def _visit_for(opened: Opened) -> Visit:
    """Dated from the video. A visit that is already filed takes a video only from its own day."""
    filmed_at = opened.scan.filmed_at if opened.scan else opened.info and opened.info.filmed_at
    day, given = min(filmed_at.astimezone().date(), date.today()) if filmed_at else None, opened.visit
    if given and not opened.is_sample and (given.scan or day in (None, given.day)):
        return given
    if given and not given.revision:
        return replace(given, day=day or given.day)
    if scan := opened.scan:
        return Visit("", day or scan.measured_at.astimezone().date(), scan.subject.height_cm, scan.subject.weight_kg)
    return Visit("", day or date.today())
