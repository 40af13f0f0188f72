import errno
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from body2vec_desktop.records import database
from body2vec_desktop.records.errors import Trouble
from body2vec_desktop.records.library import Library
from tests.records.clinic import add_patient, add_scan, contents, small_scan, stray_files, troubled_by

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("change", ["file", "correct", "delete"])
@pytest.mark.parametrize("mishap", ["kill", "full_disk"])
def test_a_mishap_at_any_moment_leaves_the_library_as_before_or_as_after(tmp_path, mishap, change):
    command = [sys.executable, "-m", "tests.records.mishaps", mishap, change, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    outcomes = done.stdout.split()
    assert outcomes.count("before") > 3
    assert outcomes.count("after") > (3 if mishap == "kill" else 0)


def test_a_full_disk_is_named_and_the_library_works_on(library, patient, monkeypatch):
    visit = add_scan(library, patient)
    before = contents(library)

    def no_space(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch, troubled_by(Trouble.DISK_FULL):
        patch.setattr(os, "fsync", no_space)
        library.update_scan(visit, small_scan(1.1))
    with troubled_by(Trouble.DISK_FULL), library.storage.writing() as tables:
        tables.connection.execute("PRAGMA max_page_count = 1")
        tables.put_visit(replace(visit, notes="long " * 9000))
    assert contents(library) == before
    assert library.update_scan(visit, small_scan(1.1)).revision == visit.revision + 1


def test_copies_that_start_and_write_at_once_lose_nothing(tmp_path):
    script = """
import sys, pathlib
from body2vec_desktop.records.library import Library
from tests.records.clinic import add_patient, add_scan, small_scan
small_scan(), small_scan(1.1)
print(flush=True), input()
for number in range(8):
    library = Library(pathlib.Path(sys.argv[1]))
    library.update_scan(add_scan(library, add_patient(library, f"{sys.argv[2]}{number}")), small_scan(1.1))
"""
    options = {"cwd": ROOT, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with (
        subprocess.Popen([sys.executable, "-c", script, tmp_path, "A"], **options) as first,
        subprocess.Popen([sys.executable, "-c", script, tmp_path, "B"], **options) as second,
    ):
        first.stdout.readline(), second.stdout.readline()
        first.stdin.write(b"\n"), second.stdin.write(b"\n")
    assert (first.returncode, second.returncode) == (0, 0)
    library = Library(tmp_path)
    meshes = [mesh for _, visits in contents(library) for _, mesh in visits]
    assert meshes == [small_scan(1.1).body.vertices.tobytes()] * 16
    assert not stray_files(library)


def test_a_stale_copy_cannot_undo_or_approve_anothers_change(library, patient):
    visit, other = add_scan(library, patient), Library(library.folder)
    other.update_scan(visit, small_scan(1.1))
    other.save_patient(replace(patient, name="Renamed"))
    for attempt in (
        lambda: library.save_visit(replace(visit, notes="late")),
        lambda: library.mark_reviewed(visit, "Reviewer"),
        lambda: library.save_patient(replace(patient, name="Late")),
    ):
        with troubled_by(Trouble.STALE):
            attempt()
    other.delete_patient(patient)
    with troubled_by(Trouble.GONE):
        library.save_patient(patient)


def test_a_copy_that_opens_during_a_save_waits_and_removes_nothing(library, patient, monkeypatch):
    monkeypatch.setattr(database, "BUSY_WAIT_S", 0.05)
    filed = replace(add_scan(library, patient).scan, folder="0" * 32)
    path = library.storage.scans.scan_path(filed)
    with library.storage.writing(), library.storage.scans.adding(filed, path):
        path.write_bytes(b"half written")
        other = Library(library.folder)
        assert [row.patient for row in other.search()] == [patient]
        with troubled_by(Trouble.BUSY):
            add_patient(other, "P-002")
        assert path.exists()
