"""The library's SQLite file: its format, its transactions, and records to and from rows."""

import os
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from body2vec_desktop.records.errors import LibraryError, Trouble, in_plain_words
from body2vec_desktop.records.model import Patient, Settings, Visit

FORMAT_VERSION = 1
DATABASE_NAME = "library.sqlite"
BUSY_WAIT_S = 10.0
_APPLICATION_ID = int.from_bytes(b"b2vc")

# Each record is JSON; the other columns are what lists and searches need of it.
_SCHEMA = (
    "CREATE TABLE settings (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), record TEXT NOT NULL)",
    "CREATE TABLE patients (key TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE, search TEXT NOT NULL, record TEXT NOT NULL)",
    """CREATE TABLE visits (
        filed INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
        patient TEXT NOT NULL REFERENCES patients ON DELETE CASCADE, day TEXT NOT NULL, draft INTEGER NOT NULL,
        scan_folder TEXT UNIQUE, fingerprint TEXT, record TEXT NOT NULL)""",
    "CREATE INDEX visits_of_patient ON visits (patient, day, draft, scan_folder)",
    "CREATE INDEX visits_of_video ON visits (fingerprint)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


def searchable(text: str) -> str:
    """Without case or Latin accents, so that `munoz` finds Muñoz."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", "".join(each for each in decomposed if not "\u0300" <= each <= "\u036f"))


def comparable_id(patient_id: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", patient_id).casefold().split())


class Tables:
    """The records as one transaction sees them."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def is_blank(self) -> bool:
        return self._value("SELECT count(*) FROM sqlite_master") == 0

    def create(self) -> None:
        for statement in _SCHEMA:
            self.connection.execute(statement)

    def check_format(self) -> None:
        if self._value("PRAGMA application_id") != _APPLICATION_ID:
            raise LibraryError(Trouble.DAMAGED)
        if self._value("PRAGMA user_version") > FORMAT_VERSION:
            raise LibraryError(Trouble.NEWER_FORMAT)

    def settings(self) -> Settings:
        return msgspec.json.decode(self._value("SELECT coalesce(max(record), '{}') FROM settings"), type=Settings)

    def put_settings(self, settings: Settings) -> None:
        self.connection.execute("REPLACE INTO settings VALUES (1, ?)", (_json(settings),))

    def patients(self, where: str = "1", *values: object) -> list[Patient]:
        rows = self.connection.execute(f"SELECT record FROM patients WHERE {where}", values)
        return [msgspec.json.decode(record, type=Patient) for (record,) in rows]

    def patient(self, key: str) -> Patient:
        for patient in self.patients("key = ?", key):
            return patient
        raise LibraryError(Trouble.GONE)

    def put_patient(self, patient: Patient) -> None:
        search = searchable(f"{patient.name} {patient.id} {patient.birth_date or ''}".strip())
        self.connection.execute(
            "INSERT INTO patients VALUES (?, ?, ?, ?) "
            "ON CONFLICT (key) DO UPDATE SET id = excluded.id, search = excluded.search, record = excluded.record",
            (patient.key, comparable_id(patient.id), search, _json(patient)),
        )

    def visits(self, where: str = "1", *values: object) -> list[Visit]:
        """Oldest first."""
        rows = self.connection.execute(f"SELECT record FROM visits WHERE {where} ORDER BY day, filed", values)
        return [msgspec.json.decode(record, type=Visit) for (record,) in rows]

    def visit(self, key: str) -> Visit:
        for visit in self.visits("key = ?", key):
            return visit
        raise LibraryError(Trouble.GONE)

    def put_visit(self, visit: Visit) -> None:
        scan = (visit.scan.folder, visit.scan.fingerprint) if visit.scan else (None, None)
        self.connection.execute(
            "REPLACE INTO visits VALUES ((SELECT filed FROM visits WHERE key = ?), ?, ?, ?, ?, ?, ?, ?)",
            (visit.key, visit.key, visit.patient_key, str(visit.day), visit.review is None, *scan, _json(visit)),
        )

    def _value(self, query: str) -> Any:
        return self.connection.execute(query).fetchone()[0]


@contextmanager
def transaction(path: Path, write: bool = False, wait_s: float | None = None) -> Iterator[Tables]:
    """On a connection of its own, so that any thread may call. A writer shuts out every other writer until it ends.

    The rollback journal is kept because a write-ahead log is unsafe in a shared folder.
    """
    uri = f"file:{quote(os.fsencode(path))}?mode=rw"  # A database that has vanished is not made anew.
    with (
        in_plain_words(),
        closing(sqlite3.connect(uri, timeout=wait_s or BUSY_WAIT_S, isolation_level=None, uri=True)) as connection,
    ):
        # Deleted rows are overwritten, and a commit outlasts a power cut before any file that it frees is removed.
        for pragma in ("foreign_keys = ON", "secure_delete = ON", "synchronous = EXTRA", "temp_store = MEMORY"):
            connection.execute(f"PRAGMA {pragma}")
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield Tables(connection)
        connection.execute("COMMIT")


def _json(record: object) -> str:
    return msgspec.json.encode(record).decode()
