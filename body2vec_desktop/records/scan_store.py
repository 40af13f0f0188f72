"""The scans' folders, kept in step with the database through a kill at any moment.

No file is ever changed. Under the database's write lock, a folder is first marked as unsettled, then gains new files,
and then the database is told which files count. Settling removes from each marked folder what the database does not
name, so it finishes a change that was committed and undoes one that was not.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from body2vec_desktop.records.database import Tables
from body2vec_desktop.records.errors import LibraryError, Trouble
from body2vec_desktop.records.model import FiledScan
from body2vec_desktop.records.permissions import follow_folder, make_folder

_KEY = re.compile("[0-9a-f]{32}")
_KEPT_VIDEO_NAME = "video.mp4"


class ScanStore:
    def __init__(self, root: Path) -> None:
        self._root, self._scans, self._marks = root, root / "scans", root / "unsettled"

    def holds_scans(self) -> bool:
        return any(_KEY.fullmatch(each.name) for each in self._scans.glob("*"))

    def scan_path(self, filed: FiledScan) -> Path:
        return self._scans / _checked(filed.folder) / f"{_checked(filed.file)}.body2vec"

    def kept_video_path(self, filed: FiledScan) -> Path:
        return self.scan_path(filed).with_name(_KEPT_VIDEO_NAME)

    def paths(self, filed: FiledScan) -> list[Path]:
        return [self.scan_path(filed), *([self.kept_video_path(filed)] if filed.video_kept else [])]

    def unsettle(self, filed: FiledScan) -> None:
        make_folder(self._marks, self._root)
        mark = self._marks / _checked(filed.folder)
        if not mark.exists():
            mark.touch()
            _flush_folders(self._marks)

    @contextmanager
    def adding(self, filed: FiledScan, path: Path) -> Iterator[None]:
        """Round the writing of a new file, which is on the disk for good by the end."""
        self.unsettle(filed)
        for folder in (self._scans, path.parent):
            make_folder(folder, self._root)
        yield
        follow_folder(path, self._root)
        _flush(path, os.O_RDWR)
        _flush_folders(path.parent, self._scans)

    def marks(self) -> list[Path]:
        return [mark for mark in self._marks.glob("*") if _KEY.fullmatch(mark.name)]

    def settle(self, tables: Tables) -> None:
        """Needs the write lock, and a transaction that has changed nothing."""
        for mark in self.marks():
            folder = self._scans / mark.name
            owners = tables.visits("scan_folder = ?", mark.name)
            if wanted := {path for visit in owners if visit.scan for path in self.paths(visit.scan)}:
                for path in set(folder.glob("*")) - wanted:
                    path.unlink()
            elif folder.exists():
                shutil.rmtree(folder)
            mark.unlink()


def _checked(key: str) -> str:
    """A restored or shared database was not necessarily written by us, and must not name a path of its choosing."""
    if not _KEY.fullmatch(key):
        raise LibraryError(Trouble.DAMAGED)
    return key


def _flush_folders(*folders: Path) -> None:
    for folder in folders:
        with suppress(OSError):  # Windows and some network shares cannot open or flush a folder.
            _flush(folder, os.O_RDONLY)


def _flush(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
