"""Why the library could not do what was asked. In every case it is left as it was."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum

import msgspec

from body2vec_desktop.core.translation import QT_TR_NOOP, tr


class Trouble(Enum):
    NEWER_FORMAT = QT_TR_NOOP("These records were saved by a newer body2vec. Update it; nothing has been changed.")
    DAMAGED = QT_TR_NOOP("The library in this folder is damaged. Restore a backup into an empty folder.")
    UNREACHABLE = QT_TR_NOOP("The folder cannot be used ({reason}). Check that it is connected and open to you.")
    DISK_FULL = QT_TR_NOOP("The disk is full, so nothing was saved. Free some space and try again.")
    BUSY = QT_TR_NOOP("Another copy of body2vec is saving to this library. Try again in a moment.")
    STALE = QT_TR_NOOP("This record has been changed since you opened it. Open it again and repeat your change.")
    GONE = QT_TR_NOOP("This record is no longer in the library.")
    NOT_A_BACKUP = QT_TR_NOOP("This file is not a body2vec backup, or it is damaged.")
    WRONG_PASSPHRASE = QT_TR_NOOP("This passphrase does not open the backup.")
    TOO_SLOW = QT_TR_NOOP("This computer is too busy or slow to open the backup. Close other programs and try again.")
    NOT_EMPTY = QT_TR_NOOP("This library already has patients. Restore the backup into an empty folder.")


class LibraryError(Exception):
    def __init__(self, trouble: Trouble, reason: str = "") -> None:
        super().__init__(trouble, reason)
        self.trouble, self.reason = trouble, reason

    def __str__(self) -> str:
        return tr(self.trouble.value, reason=self.reason)


_SQLITE_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    sqlite3.SQLITE_FULL: Trouble.DISK_FULL,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}


@contextmanager
def in_plain_words() -> Iterator[None]:
    """Turns the faults of the disk and the database into a `LibraryError`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise LibraryError(_SQLITE_TROUBLES.get(primary_code, Trouble.UNREACHABLE), str(error)) from error
    except msgspec.DecodeError as error:
        raise LibraryError(Trouble.DAMAGED) from error
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise LibraryError(Trouble.DISK_FULL if full else Trouble.UNREACHABLE, error.strerror or str(error)) from error
