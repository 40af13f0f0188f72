"""A library as one encrypted file.

The file is a ZIP of `age` files (age-encryption.org): a fresh key under the passphrase, and under that key the
database and each scan. So it streams, whatever the library's size, and nothing unencrypted is written on the way.
"""

import io
import os
import secrets
import sqlite3
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import pyrage
from pyrage import passphrase as by_passphrase
from pyrage import x25519

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.records.database import DATABASE_NAME, Tables
from body2vec_desktop.records.errors import LibraryError, Trouble, in_plain_words
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.storage import Storage

BACKUP_SUFFIX = ".body2vec-backup"
SHORTEST_PASSPHRASE = 10
_KEY_MEMBER = "key.age"
_DATABASE_MEMBER = f"{DATABASE_NAME}.age"

OnProgress = Callable[[float], None]
"""Given 0 to 1. It may raise to cancel, which leaves nothing behind."""


def checked_passphrase(passphrase: str) -> str:
    if len(passphrase) < SHORTEST_PASSPHRASE:
        raise InvalidValue(tr("Choose a passphrase of at least {count} characters.", count=SHORTEST_PASSPHRASE))
    return passphrase


def back_up(library: Library, file: Path, passphrase: str, on_progress: OnProgress = lambda _: None) -> int:
    """Others may go on working meanwhile. Returns how many of the library's files were missing from its folder."""
    checked_passphrase(passphrase)
    if file.resolve().is_relative_to(library.folder.resolve()):
        raise InvalidValue(tr("Save the backup outside the library's folder, best on another disk."))
    key = x25519.Identity.generate()
    partial = file.with_name(f".{secrets.token_hex(6)}.partial")
    with in_plain_words():
        try:
            with partial.open("xb") as output:
                with zipfile.ZipFile(output, "w") as archive:
                    archive.writestr(_KEY_MEMBER, by_passphrase.encrypt(str(key).encode(), passphrase))
                    missing = _add_library(archive, library.storage, key, on_progress)
                output.flush()
                os.fsync(output.fileno())
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    return missing


def restore(library: Library, file: Path, passphrase: str, on_progress: OnProgress = lambda _: None) -> None:
    """Into a library with no patients, wholly or not at all. The archive's own names never become paths."""
    storage = library.storage
    with in_plain_words(), _refusing_damage(), zipfile.ZipFile(file) as archive:
        key = _unlock(archive, passphrase)
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(pyrage.decrypt(_read(archive, _DATABASE_MEMBER), [key]))
            saved = Tables(connection)
            saved.check_format()
            settings, patients, visits = saved.settings(), saved.patients(), saved.visits()
        files = [(visit.scan, path) for visit in visits if visit.scan for path in storage.scans.paths(visit.scan)]
        with storage.writing() as tables:
            if tables.patients():
                raise LibraryError(Trouble.NOT_EMPTY)
            tables.put_settings(settings)
            for patient in patients:
                tables.put_patient(patient)
            for visit in visits:
                tables.put_visit(visit)
            for done, (filed, path) in enumerate(files):
                on_progress(done / len(files))
                with (
                    storage.scans.adding(filed, path),
                    archive.open(_member(storage, path)) as source,
                    path.open("wb") as target,
                ):
                    _decrypt(source, target, key)


def _add_library(archive: zipfile.ZipFile, storage: Storage, key: x25519.Identity, on_progress: OnProgress) -> int:
    """Files never change, so the backup is whole once it has every file that one snapshot of the database names."""
    added: set[Path] = set()
    missing: set[Path] = set()
    while True:
        with storage.reading() as tables:
            database = tables.connection.serialize()
            paths = [path for visit in tables.visits() if visit.scan for path in storage.scans.paths(visit.scan)]
        lost = missing.intersection(paths)  # Not merely replaced since the snapshot before.
        for done, path in enumerate(paths):
            on_progress(done / len(paths))
            if path not in added and path not in missing:
                try:
                    source = path.open("rb")
                except FileNotFoundError:
                    missing.add(path)
                    continue
                with source:
                    _add(archive, _member(storage, path), source, key)
                added.add(path)
        if lost == missing.intersection(paths):
            break
    for path in lost:
        _add(archive, _member(storage, path), io.BytesIO(), key)
    _add(archive, _DATABASE_MEMBER, io.BytesIO(database), key)
    return len(lost)


def _add(archive: zipfile.ZipFile, name: str, source: IO[bytes], key: x25519.Identity) -> None:
    with archive.open(name, "w", force_zip64=True) as target:
        _stream(pyrage.encrypt_io, source, target, key.to_public())


class _Witness:
    """A file that remembers why writing failed, since pyrage loses the cause and can drop its last chunk's."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.fault: OSError | None = None

    def write(self, content: bytes) -> int:
        if self.fault is None:
            try:
                self._file.write(content)
            except OSError as error:
                self.fault = error
        return len(content)

    def flush(self) -> None:
        """The caller closes the file."""


def _stream(cipher: Callable[..., None], source: IO[bytes], target: IO[bytes], key: object) -> None:
    witness = _Witness(target)
    cipher(source, witness, [key])
    if witness.fault:
        raise witness.fault


def _decrypt(source: IO[bytes], target: IO[bytes], key: x25519.Identity) -> None:
    try:
        _stream(pyrage.decrypt_io, source, target, key)
    except OSError as error:
        if error.errno is None:  # How pyrage reports damage past a file's header.
            raise LibraryError(Trouble.NOT_A_BACKUP) from error
        raise


def _member(storage: Storage, path: Path) -> str:
    return f"{path.relative_to(storage.folder).as_posix()}.age"


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    """What is encrypted does not compress, so a member that has shrunk is not ours, and might fill the memory."""
    member = archive.getinfo(name)
    if member.file_size > 2 * member.compress_size:
        raise LibraryError(Trouble.NOT_A_BACKUP)
    with archive.open(member) as source:
        return source.read(member.file_size)


def _unlock(archive: zipfile.ZipFile, passphrase: str) -> x25519.Identity:
    try:
        return x25519.Identity.from_str(by_passphrase.decrypt(_read(archive, _KEY_MEMBER), passphrase).decode())
    except pyrage.DecryptError as error:
        # age gives up unasked where this computer is many times slower than the one that made the backup.
        too_slow = "Excessive work" in str(error)
        raise LibraryError(Trouble.TOO_SLOW if too_slow else Trouble.WRONG_PASSPHRASE) from error


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, KeyError, EOFError, pyrage.DecryptError, pyrage.IdentityError, sqlite3.Error) as error:
        raise LibraryError(Trouble.NOT_A_BACKUP) from error
    except LibraryError as error:
        raise LibraryError(Trouble.NOT_A_BACKUP) if error.trouble is Trouble.DAMAGED else error from None
