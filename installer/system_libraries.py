"""What Qt, VTK and Open3D need from a Linux system. On Windows and macOS the Python packages bring everything."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys

DEBIAN_PACKAGE_BY_LIBRARY = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libusb-1.0.so.0": "libusb-1.0-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_VIRTUAL_SCREEN = {"xvfb-run": "xvfb", "xauth": "xauth"}
_FOR_TESTS = {"strace": "strace"}


def ensure(virtual_screen: bool, for_tests: bool = False) -> None:
    """Installs what is missing where no password is needed; else exits with the line to run."""
    programs = (_VIRTUAL_SCREEN if virtual_screen else {}) | (_FOR_TESTS if for_tests else {})
    if sys.platform != "linux" or not (missing := _missing(programs)):
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install the system packages that provide these, then run this again:\n{' '.join(missing)}")
    update, install = ["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *missing.values()]
    prefix = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if not prefix or shutil.which("sudo"):
        print("Installing system libraries ...", file=sys.stderr)
        unattended = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive"]
        subprocess.call([*unattended, *update], stdout=sys.stderr)  # One stale source need not stop the install.
        if subprocess.call([*unattended, *install], stdout=sys.stderr) == 0:
            return
    line = f"sudo {shlex.join(update)} && sudo {shlex.join(install)}"
    sys.exit(f"System libraries are missing. Run this line, then run this again:\n{line}")


def _missing(programs: dict[str, str]) -> dict[str, str]:
    """Each missing thing, with its Debian package."""
    missing = {library: package for library, package in DEBIAN_PACKAGE_BY_LIBRARY.items() if not _loads(library)}
    missing |= {program: package for program, package in programs.items() if not shutil.which(program)}
    if not importlib.util.find_spec("ensurepip"):
        missing["ensurepip"] = "python{}.{}-venv".format(*sys.version_info)
    return missing


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
