"""A library's folder: the database and the scans' files, read and written together."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from body2vec_desktop.records.database import DATABASE_NAME, Tables, transaction
from body2vec_desktop.records.errors import LibraryError, Trouble, in_plain_words
from body2vec_desktop.records.permissions import OWNER_ONLY, follow_folder
from body2vec_desktop.records.scan_store import ScanStore

_SETTLE_WAIT_S = 0.2
"""Short, because the copy that holds the lock will settle when it has finished."""


class Storage:
    def __init__(self, folder: Path) -> None:
        """Opens the folder's library, or starts one. A folder that has to be made is its owner's alone."""
        self.folder = folder.absolute()
        self.scans = ScanStore(self.folder)
        self._database = self.folder / DATABASE_NAME
        with in_plain_words():
            self.folder.mkdir(OWNER_ONLY, parents=True, exist_ok=True)
            if not self._database.exists():
                self._refuse_to_hide_scans()
                self._database.touch(0o600)
            with transaction(self._database) as tables:
                if not (blank := tables.is_blank()):
                    tables.check_format()
            if blank:
                self._create()
            # The clinic may have shared the folder since.
            follow_folder(self._database, self.folder)
        self._settle()

    @contextmanager
    def reading(self) -> Iterator[Tables]:
        """No file that the tables name is removed before the end."""
        with transaction(self._database) as tables:
            tables.check_format()
            yield tables

    @contextmanager
    def writing(self) -> Iterator[Tables]:
        """All or nothing."""
        try:
            with transaction(self._database, write=True) as tables:
                tables.check_format()
                yield tables
        finally:
            self._settle()

    def _create(self) -> None:
        follow_folder(self._database, self.folder)
        with transaction(self._database, write=True) as tables:
            if tables.is_blank():
                self._refuse_to_hide_scans()
                tables.create()

    def _refuse_to_hide_scans(self) -> None:
        """Scans without a database mean that it was lost; an empty list of patients would hide that."""
        if self.scans.holds_scans():
            raise LibraryError(Trouble.DAMAGED)

    def _settle(self) -> None:
        # What cannot be settled now stays marked, for the next change or the next opening.
        with suppress(LibraryError, OSError):
            if self.scans.marks():
                with transaction(self._database, write=True, wait_s=_SETTLE_WAIT_S) as tables:
                    tables.check_format()
                    self.scans.settle(tables)
