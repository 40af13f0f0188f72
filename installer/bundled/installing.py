"""Puts the Linux bundle in the user's home folder and menu, and takes it out again. The library is never touched."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs
import psutil

from body2vec_desktop.core.paths import RESOURCES, write_atomically

BUNDLE = Path(sys.prefix).parent
_PARTS = ("runtime", "spare-libraries", "licences", "body2vec", "Remove body2vec")
"""All that is ever deleted, since someone may have saved their own files beside them."""
_INCOMING, _OUTGOING = ".incoming", ".outgoing"


class StillOpen(Exception):
    """body2vec is running from the folder that would change."""


def run(job: str) -> int:
    try:
        install() if job == "install" else remove()
    except StillOpen:
        sys.exit("body2vec is open. Close it, then try again.")
    except OSError as error:
        sys.exit(f"That did not work: {error}")
    return 0


def program_folder() -> Path:
    return Path.home() / ".local" / "opt" / "body2vec"


def install(on_progress: Callable[[float], None] = lambda _: None) -> None:
    """A version that is there already stays until the new one has been copied whole."""
    target = program_folder()
    if target.resolve() != BUNDLE.resolve():
        _refuse_while_open(target)
        try:
            _copy_bundle(target / _INCOMING, on_progress)
            _delete(target / _OUTGOING)
            (target / _OUTGOING).mkdir()
            for part in _PARTS:
                with suppress(FileNotFoundError):
                    (target / part).rename(target / _OUTGOING / part)
                (target / _INCOMING / part).rename(target / part)
        finally:
            _delete(target / _INCOMING)
        _delete(target / _OUTGOING)
    for file, content in {_icon(): (RESOURCES / "icons" / _icon().name).read_bytes(), _entry(): _menu_text()}.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, content)


def remove() -> None:
    target = program_folder()
    _refuse_while_open(target)
    for path in (_entry(), _icon(), *(target / part for part in (*_PARTS, _INCOMING, _OUTGOING))):
        _delete(path)
    with suppress(OSError):
        target.rmdir()


def _copy_bundle(folder: Path, on_progress: Callable[[float], None]) -> None:
    _delete(folder)
    paths = [path for part in _PARTS for path in (BUNDLE / part, *(BUNDLE / part).rglob("*"))]
    total, copied = sum(path.lstat().st_size for path in paths), 0
    folder.mkdir(parents=True)
    for path in paths:
        copy = folder / path.relative_to(BUNDLE)
        if path.is_dir() and not path.is_symlink():
            copy.mkdir()
        else:
            shutil.copy(path, copy, follow_symlinks=False)
        copied += path.lstat().st_size
        on_progress(copied / total)


def _refuse_while_open(target: Path) -> None:
    for process in psutil.process_iter(["exe"]):
        if process.pid != os.getpid() and Path(process.info["exe"] or "/").is_relative_to(target.resolve()):
            raise StillOpen


def _entry() -> Path:
    return platformdirs.user_applications_path() / "body2vec.desktop"


def _icon() -> Path:
    return platformdirs.user_data_path() / "icons" / "hicolor" / "scalable" / "apps" / "body2vec.svg"


def _menu_text() -> bytes:
    # Escaped as an argument, and then as a value of the file.
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(program_folder() / "body2vec")).replace("%", "%%")
    command = '"' + argument.replace("\\", "\\\\") + '"'
    return os.fsencode(f"""\
[Desktop Entry]
Type=Application
Name=body2vec
Comment=Waist and hip girths from a phone video
Comment[es]=Perímetros de cintura y cadera a partir de un vídeo de móvil
Icon=body2vec
Exec={command} %f
Categories=Education;Science;MedicalSoftware;
StartupWMClass=body2vec
Actions=remove;

[Desktop Action remove]
Name=Remove body2vec
Name[es]=Quitar body2vec
Exec={command} remove
""")


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
