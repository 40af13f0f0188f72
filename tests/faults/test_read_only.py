"""Folders that cannot be written to. The window's part is in tests/gui/test_faults.py."""

import signal
import sys

import pytest

from body2vec_desktop.cli.main import main
from body2vec_desktop.records.backup import back_up
from body2vec_desktop.records.errors import Trouble
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.scan_file import SCAN_FILE_NAME, save_scan
from tests.faults.mishaps import heeding_permissions, read_only
from tests.records.clinic import SECOND_DAY, add_patient, add_scan, contents, files_in, troubled_by
from tests.video.clips import numbered, write_clip

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="POSIX permissions")


@pytest.mark.parametrize(
    "words",
    [
        "measure walk.mp4 --height-cm 170 --out locked",
        "measure walk.mp4 --height-cm 170 --out locked/new/deeper",
        "mask walk.mp4 --out locked",
        "export . --format csv --out locked/earlier.pdf",
        "sheet --out locked/earlier.pdf",
        "study table.csv --out locked",
    ],
)
def test_each_command_names_the_folder_and_changes_nothing(tmp_path, monkeypatch, capfd, scan, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    write_clip(tmp_path / "walk.mp4", numbered(2))
    save_scan(scan, tmp_path / SCAN_FILE_NAME)
    (tmp_path / "table.csv").write_text("subject,file,height,hip\nP-001,walk.mp4,170,100\n")
    (tmp_path / "locked").mkdir()
    (tmp_path / "locked/earlier.pdf").write_text("earlier")
    before = files_in(tmp_path)
    with heeding_permissions(), read_only(tmp_path / "locked"):
        assert main(words.split()) == 2
    (said,) = capfd.readouterr().err.splitlines()
    assert "locked" in said
    assert "Permission denied" in said
    assert files_in(tmp_path) == before


def test_a_locked_library_is_read_and_backed_up_but_not_changed(tmp_path):
    library = Library(tmp_path / "library")
    patient = add_patient(library)
    visit = add_scan(library, patient)
    before, files = contents(library), files_in(library.folder)
    with heeding_permissions(), read_only(library.folder):
        locked = Library(library.folder)
        assert contents(locked) == before
        with troubled_by(Trouble.UNREACHABLE):
            add_scan(locked, patient, SECOND_DAY)
        with troubled_by(Trouble.UNREACHABLE):
            locked.mark_reviewed(visit, "C-01")
        with troubled_by(Trouble.UNREACHABLE):
            locked.delete_patient(patient)
        assert back_up(locked, tmp_path / "backup", "a long passphrase") == 0
    assert files_in(library.folder) == files
