"""Everything in a library is exactly as open as the library's own folder."""

import os
import stat
from contextlib import suppress
from pathlib import Path

OWNER_ONLY = 0o700


def follow_folder(path: Path, folder: Path) -> None:
    """Windows and network shares pass a folder's permissions down themselves, and may refuse this."""
    like = folder.stat()
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, -1, like.st_gid)
    with suppress(OSError):
        # Without the sticky bit, which would stop a colleague from replacing or deleting a scan.
        path.chmod(like.st_mode & (0o777 | stat.S_ISGID if path.is_dir() else 0o666))


def make_folder(path: Path, folder: Path) -> None:
    path.mkdir(OWNER_ONLY, exist_ok=True)
    follow_folder(path, folder)
