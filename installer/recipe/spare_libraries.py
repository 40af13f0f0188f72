"""Copies of all that the Linux bundle loads from the system, but for the C library.

The computer's own libraries suit its graphics driver, fonts and keyboard, so files/body2vec.sh uses a spare only where
one is missing. Each spare has a folder to itself for that reason.
"""

import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from recipe import licences
from recipe.workshop import Workshop, run

_CONDA_PACKAGES = (
    "dbus",
    "fontconfig",
    "krb5",
    "libbrotlidec",
    "libegl",
    "libgl",
    "libglib",
    "libidn2",
    "libopengl",
    "libusb",
    "libxkbcommon",
    "mesa-llvmpipe",
    "wayland",
    "xcb-util-cursor",
    "xcb-util-keysyms",
    "xcb-util-wm",
    "xorg-libx11",
)
_C_LIBRARY = re.compile(r"ld-linux|lib(c|dl|m|mvec|pthread|resolv|rt|util)\.so")
_LOADED_AT_START = {"libgcc_s.so.1", "libstdc++.so.6"}
_LOADED_BY_NAME = {"libGLX_mesa.so.0", "libOpenGL.so.0"}
_OPTIONAL_PLUGINS = {"libqgtk3.so", "libqglib.so", "libcupsprintersupport.so"}
"""Qt does without these on a computer that has no GTK, or no printing."""
_SAME_VERSION = {"libxkbcommon-x11.so.0": "libxkbcommon.so.0"}
"""These share private structures."""


def gather(prefix: Path, folder: Path, workshop: Workshop) -> dict[str, licences.Component]:
    """Stops the build if the bundle needs a library that it neither holds nor has a spare of."""
    shelf = workshop.create_environment(workshop.folder / "spares", _CONDA_PACKAGES)
    files = [file for file in (prefix / "lib").rglob("*.so*") if _is_library(file)]
    held = {file.name for file in files}
    needed = _needs(file for file in files if file.name not in _OPTIONAL_PLUGINS)
    # Qt's libraries do not look in the runtime's lib folder.
    qt = [file for file in files if "PySide6" in file.parts or "shiboken6" in file.parts]
    needed_by_qt = _needs(file for file in qt if file.name not in _OPTIONAL_PLUGINS)
    waiting = (needed - held) | (needed_by_qt - {file.name for file in qt}) | _LOADED_BY_NAME
    taken: set[str] = set()
    while waiting:
        if lacking := sorted(name for name in waiting if not (shelf / "lib" / name).exists()):
            sys.exit(f"The bundle needs {', '.join(lacking)}. Add the conda package to {Path(__file__).name}.")
        taken |= waiting
        waiting = _needs(shelf / "lib" / name for name in waiting) - taken
    for name in taken:
        (own := folder / f"for-{name}").mkdir(parents=True)
        for each in {name, _SAME_VERSION.get(name, name)}:
            shutil.copy(shelf / "lib" / each, own)
    versions = re.findall(r"Name: GLIBC_2\.(\d+)", run("readelf", "--version-info", *files, *folder.glob("*/*")))
    (folder / "oldest-glibc").write_text(f"2.{max(map(int, versions))}\n")
    return licences.of_conda_packages(shelf, only_with=taken)


def _needs(files: Iterable[Path]) -> set[str]:
    names = re.findall(r"\(NEEDED\).*\[(.+)\]", run("readelf", "--dynamic", *files))
    return {name for name in names if not _C_LIBRARY.match(name)} - _LOADED_AT_START


def _is_library(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
