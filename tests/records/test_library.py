import gzip
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pytest

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.records import library as library_module
from body2vec_desktop.records.database import FORMAT_VERSION
from body2vec_desktop.records.errors import Trouble
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Method, Paper, Settings, TapeReading, Visit
from body2vec_desktop.report.pdf import render_pdf
from tests.records.clinic import (
    FIRST_DAY,
    SECOND_DAY,
    add_patient,
    add_scan,
    add_tape,
    files_in,
    small_scan,
    stray_files,
    troubled_by,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="POSIX permissions")


def test_everything_is_there_after_reopening(library, patient):
    settings = Settings("Sample Clinic", b"png", Site.WAIST_MIDPOINT, Paper.LETTER, Units.IMPERIAL, False)
    library.save_settings(settings)
    visit = add_scan(library, patient, scan=small_scan().with_level(Site.HIP, 0.9), notes="'); DROP TABLE visits; --")
    reopened = Library(library.folder)
    assert (reopened.settings(), reopened.patient(patient.key), reopened.visits(patient)) == (
        settings,
        patient,
        [visit],
    )
    scan = reopened.load_scan(visit)
    assert (scan.moved_levels_m, scan.subject.name, scan.video) == ({Site.HIP: 0.9}, "Sample", small_scan().video)
    assert np.array_equal(scan.body.vertices, small_scan().body.vertices)


def test_search_ignores_case_accents_and_word_order(library, patient):
    other = add_patient(library, "X_7%", name="Muestra Núñez 样本", birth_date=date(1999, 2, 3))
    add_tape(library, patient)
    library.mark_reviewed(add_tape(library, patient, SECOND_DAY), "Reviewer")
    for text in ("nunez MUES", "样本", "1999-02", "%", "_"):
        assert [row.patient for row in library.search(text)] == [other]
    assert library.search("muestra P-001") == []
    rows = {row.patient.id: (row.visits, row.drafts, row.last_visit) for row in library.search()}
    assert rows == {"P-001": (2, 1, SECOND_DAY), "X_7%": (0, 0, None)}


def test_impossible_records_are_refused(library, patient):
    for facts in ({"patient_id": " p-001 "}, {"patient_id": " "}, {"patient_id": "2", "birth_date": date(2999, 1, 1)}):
        with pytest.raises(InvalidValue):
            add_patient(library, **facts)
    for facts in ({"day": date(1970, 1, 1)}, {"height_cm": 17}, {"waist_cm": float("nan")}, {"body_fat_percent": 100}):
        with pytest.raises(InvalidValue):
            add_tape(library, patient, **facts)
    assert [(row.patient, row.visits) for row in library.search()] == [(patient, 0)]


def test_a_review_lasts_until_something_changes(library, patient):
    visit = library.mark_reviewed(add_scan(library, patient), "Reviewer")
    assert library.save_visit(visit).review.reviewer == "Reviewer"
    assert library.save_visit(replace(visit, weight_kg=60)).review is None
    visit = library.mark_reviewed(library.visit(visit.key), "Reviewer")
    assert library.update_scan(visit, small_scan().with_level(Site.HIP, 0.9)).review is None


def test_a_corrected_scan_replaces_the_old_file_and_mends_the_height(library, patient):
    visit = library.update_scan(add_scan(library, patient), small_scan(height_cm=160.0))
    assert (visit.height_cm, library.load_scan(visit).subject.height_cm) == (160, 160)
    assert not stray_files(library)


def test_a_second_scan_never_overwrites_a_visits_first(library, patient):
    with pytest.raises(InvalidValue, match="already has a scan"):
        library.file_scan(add_scan(library, patient), small_scan(1.1))


def test_a_moved_scan_keeps_no_trace_of_the_wrong_patient(library, patient):
    right = add_patient(library, "P-002", name="Other")
    wrong = library.mark_reviewed(add_scan(library, patient, fingerprint="f", tape=(TapeReading(Site.HIP, 99),)), "R")
    assert library.filed_with("f") == [(patient, wrong)]
    left, moved = library.move_scan(wrong, Visit(right.key, FIRST_DAY))
    assert (left.scan, left.tape, moved.review) == (None, wrong.tape, None)
    assert library.filed_with("f") == [(right, moved)]
    assert library.load_scan(moved).subject.name == "Other"
    stored = gzip.decompress(library.storage.scans.scan_path(moved.scan).read_bytes())
    assert b"P-001" not in stored and b"mannequin.mp4" not in stored


def test_a_whole_visit_moves_with_its_patient_key(library, patient):
    right = add_patient(library, "P-002")
    moved = library.save_visit(replace(add_scan(library, patient), patient_key=right.key))
    assert (library.visits(patient), library.visits(right)) == ([], [moved])
    assert moved.scan


def test_deleting_leaves_no_byte_behind(library, patient):
    kept = add_scan(library, patient)
    gone = add_patient(library, "ZZ-SECRET", name="Secret")
    visit = add_scan(library, gone, notes="secret " * 2000)
    library.save_visit(replace(visit, notes="secret again"))
    library.delete_patient(gone)
    files = files_in(library.folder)
    assert len(files) == 2
    assert b"secret" not in files[Path("library.sqlite")].lower()
    assert library.delete_scan(kept).weight_kg == kept.weight_kg
    library.delete_visit(add_scan(library, patient))
    assert list(files_in(library.folder)) == [Path("library.sqlite")]


@posix_only
def test_the_default_library_is_its_owners_alone(tmp_path, monkeypatch):
    folder = tmp_path / "default"
    folder.mkdir(0o755)
    monkeypatch.setattr(library_module, "default_folder", lambda: folder)
    library = Library()
    add_scan(library, add_patient(library))
    assert {path.stat().st_mode & 0o777 for path in (folder, *folder.rglob("*"))} == {0o700, 0o600}


@posix_only
def test_a_shared_library_follows_its_folder(tmp_path):
    tmp_path.chmod(0o770)
    library = Library(tmp_path)
    add_scan(library, add_patient(library))
    assert {path.stat().st_mode & 0o777 for path in (tmp_path, *tmp_path.rglob("*"))} == {0o770, 0o660}


def test_a_newer_library_is_refused_untouched(library, patient):
    add_scan(library, patient)
    with closing(sqlite3.connect(library.folder / "library.sqlite")) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    (library.folder / "unsettled" / ("0" * 32)).touch()
    before = files_in(library.folder)
    for attempt in (lambda: Library(library.folder), lambda: library.delete_patient(patient)):
        with troubled_by(Trouble.NEWER_FORMAT):
            attempt()
    assert files_in(library.folder) == before


@pytest.mark.parametrize("content", [None, b"", b"not a database" * 100])
def test_a_lost_database_costs_no_scan_file(library, patient, content):
    add_scan(library, patient)
    database = library.folder / "library.sqlite"
    database.unlink() if content is None else database.write_bytes(content)
    before = files_in(library.folder)
    with troubled_by(Trouble.DAMAGED):
        Library(library.folder)
    assert files_in(library.folder) == before


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_library_of_each_version_opens(tmp_path, version):
    library = Library(shutil.copytree(Path(__file__).with_name("libraries") / f"version-{version}", tmp_path / "copy"))
    (row,) = library.search("P-001")
    taped, scanned = library.visits(row.patient)
    assert (library.settings().clinic_name, row.patient.birth_date) == ("Sample Clinic", date(1980, 5, 17))
    assert taped.girths_cm(Method.TAPE)[Site.WAIST_MIDPOINT].value == 90
    assert scanned.review.reviewer == "Reviewer"
    assert library.load_scan(scanned).moved_levels_m == {Site.HIP: 0.88}
    assert render_pdf(library.record(scanned)).startswith(b"%PDF")
