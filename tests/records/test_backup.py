import re
import sqlite3
import zipfile
from contextlib import closing

import pyrage
import pytest

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.records.backup import back_up, restore
from body2vec_desktop.records.errors import LibraryError, Trouble
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Settings
from tests.records.clinic import add_patient, add_scan, add_tape, contents, files_in, small_scan, troubled_by

PASSPHRASE = "correct horse ñ"


@pytest.fixture(scope="module")
def backed_up(tmp_path_factory):
    """Shared, because a passphrase takes a second by design."""
    folder = tmp_path_factory.mktemp("backup")
    library = Library(folder / "library")
    library.save_settings(Settings("Sample Clinic"))
    patient = add_patient(library)
    library.mark_reviewed(add_scan(library, patient), "Reviewer")
    add_tape(library, patient)
    assert back_up(library, folder / "backup", PASSPHRASE) == 0
    return library, folder / "backup"


@pytest.fixture(scope="module")
def members(backed_up):
    with zipfile.ZipFile(backed_up[1]) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture(scope="module")
def key(members):
    return pyrage.x25519.Identity.from_str(pyrage.passphrase.decrypt(members["key.age"], PASSPHRASE).decode())


def archive_of(members, file):
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file


def with_sql(members, key, statement):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(pyrage.decrypt(members["library.sqlite.age"], [key]))
        connection.execute(statement)
        return members | {"library.sqlite.age": pyrage.encrypt(connection.serialize(), [key.to_public()])}


def test_a_restored_library_is_the_same_and_the_backup_is_unreadable(backed_up, library):
    original, file = backed_up
    restore(library, file, PASSPHRASE)
    assert (contents(library), library.settings()) == (contents(original), original.settings())
    assert not any(secret in file.read_bytes() for secret in (b"Sample", b"P-001", b"SQLite", b"AGE-SECRET"))


def test_a_wrong_passphrase_or_a_library_in_use_changes_nothing(backed_up, library, patient):
    before = files_in(library.folder)
    for passphrase, trouble in (("wrong passphrase", Trouble.WRONG_PASSPHRASE), (PASSPHRASE, Trouble.NOT_EMPTY)):
        with troubled_by(trouble):
            restore(library, backed_up[1], passphrase)
    assert files_in(library.folder) == before


def test_a_damaged_backup_restores_nothing(backed_up, members, library, tmp_path):
    scan = next(name for name in members if name.startswith("scans/"))
    whole = backed_up[1].read_bytes()
    (tmp_path / "cut").write_bytes(whole[:5000])
    (tmp_path / "flipped").write_bytes(whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:])
    shortened = archive_of(members | {scan: members[scan][:-100]}, tmp_path / "shortened")
    for file in (tmp_path / "cut", tmp_path / "flipped", shortened):
        with troubled_by(Trouble.NOT_A_BACKUP):
            restore(library, file, PASSPHRASE)
        assert (library.search(), len(files_in(library.folder))) == ([], 1)


def test_odd_paths_never_write_outside(members, key, tmp_path):
    library = Library(tmp_path / "deep" / "library")
    payload = pyrage.encrypt(b"payload", [key.to_public()])
    odd = members | dict.fromkeys(["../escaped.age", "scans/../../escaped.age", f"{tmp_path}/escaped.age"], payload)
    in_record = with_sql(odd, key, "UPDATE visits SET record = json_replace(record, '$.scan.folder', '../..')")
    with troubled_by(Trouble.NOT_A_BACKUP):
        restore(library, archive_of(in_record, tmp_path / "backup"), PASSPHRASE)
    restore(library, archive_of(odd, tmp_path / "backup"), PASSPHRASE)
    written = files_in(tmp_path)
    assert len(written) == 3  # The backup, the database and the one scan.
    assert b"payload" not in written.values()


def test_a_member_that_would_swell_is_not_unpacked(library, tmp_path):
    with zipfile.ZipFile(tmp_path / "backup", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("key.age", bytes(10**7))
    with troubled_by(Trouble.NOT_A_BACKUP):
        restore(library, tmp_path / "backup", PASSPHRASE)


def test_a_slow_computer_is_not_mistaken_for_a_wrong_passphrase(members, library, tmp_path):
    harder = re.sub(rb"(-> scrypt \S+) \d+", rb"\1 40", members["key.age"])
    with troubled_by(Trouble.TOO_SLOW):
        restore(library, archive_of(members | {"key.age": harder}, tmp_path / "hard"), PASSPHRASE)


def test_a_newer_backup_is_refused(members, key, library, tmp_path):
    with troubled_by(Trouble.NEWER_FORMAT):
        restore(library, archive_of(with_sql(members, key, "PRAGMA user_version = 99"), tmp_path / "new"), PASSPHRASE)


def test_a_scan_corrected_during_the_backup_is_kept_and_a_lost_one_is_counted(library, patient, tmp_path):
    pending = [add_scan(library, patient)]
    lost = add_scan(library, patient)
    library.storage.scans.scan_path(lost.scan).unlink()
    corrected = []

    def correct_once(_):
        if pending:
            corrected.append(library.update_scan(pending.pop(), small_scan(1.1)))

    assert back_up(library, tmp_path / "backup", PASSPHRASE, correct_once) == 1
    restored = Library(tmp_path / "restored")
    restore(restored, tmp_path / "backup", PASSPHRASE)
    assert restored.visits(patient) == [*corrected, lost]
    assert (restored.load_scan(corrected[0]).body.vertices == small_scan(1.1).body.vertices).all()


def test_a_failed_backup_leaves_the_last_one(library, patient, tmp_path, monkeypatch):
    add_scan(library, patient)
    file = tmp_path / "backups" / "backup"
    file.parent.mkdir()
    file.write_bytes(b"the last backup")
    with pytest.raises(InvalidValue):
        back_up(library, file, "short")
    write = zipfile._ZipWriteFile.write

    def fail_on_scans(member, content):
        if member._zinfo.filename.startswith("scans/") and len(content) > 1000:
            raise OSError("no space")
        return write(member, content)

    monkeypatch.setattr(zipfile._ZipWriteFile, "write", fail_on_scans)
    with pytest.raises(LibraryError):
        back_up(library, file, PASSPHRASE)
    assert list(files_in(file.parent).values()) == [b"the last backup"]
