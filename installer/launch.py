#!/usr/bin/env python3
"""Sets body2vec up in .venv, then runs it. Needs only Python.

python3 installer/launch.py              the window, measuring the sample video
python3 installer/launch.py test [...]   the tests; further words go to pytest
python3 installer/launch.py WORDS ...    body2vec WORDS ...
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import system_libraries

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTHON_VERSION = (ROOT / ".python-version").read_text().strip()

_NAME_YOURSELF = "import sys; sys.stdout.buffer.write(sys.executable.encode())"
_FETCH_MODELS = """
import sys
from body2vec_desktop.bremnet.weights import download_models
from body2vec_desktop.core.refusal import Refusal
try:
    download_models(lambda share: print(f"Downloading the models: {share:.0%}", end="\\r", file=sys.stderr))
except Refusal as refusal:
    sys.exit(str(refusal))
"""


def main(words: list[str]) -> int:
    if words[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if sysconfig.get_python_version() != PYTHON_VERSION:
        return run_to_end([find_python(), __file__, *words])
    testing = words[:1] == ["test"]
    needs_screen = testing and sys.platform == "linux" and not os.environ.get("DISPLAY")
    system_libraries.ensure(virtual_screen=needs_screen, for_tests=testing)
    ensure_packages(for_tests=testing)
    if not testing:  # The application fetches the models itself, with a progress bar.
        return run_to_end([PYTHON, "-P", "-m", "body2vec_desktop", *(words or ["demo"])])
    if subprocess.call([PYTHON, "-c", _FETCH_MODELS], cwd=ROOT):
        return 1
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24"] if needs_screen else []
    return run_to_end([*screen, PYTHON, "-m", "pytest", *words[1:]], ROOT)


def find_python() -> str:
    """The version that all the libraries are built for."""
    command = ["py", f"-{PYTHON_VERSION}"] if os.name == "nt" else [f"python{PYTHON_VERSION}"]
    try:
        # Asked from the project's folder, where a version manager sees .python-version.
        return subprocess.check_output([*command, "-c", _NAME_YOURSELF], cwd=ROOT, encoding="utf-8")
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"body2vec's libraries need Python {PYTHON_VERSION}. Install it beside this one, then run this again.")


def ensure_packages(for_tests: bool) -> None:
    """Runs pip only when pyproject.toml, or where the project lies, has changed since it last succeeded."""
    stamp = ENVIRONMENT / ("installed-for-tests" if for_tests else "installed")
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    has_pip = PYTHON.exists() and shutil.which(f"pip{PYTHON_VERSION}", path=PYTHON.parent)
    if has_pip and stamp.exists() and stamp.read_text() == state:
        return
    if not has_pip:
        make = [sys.executable, "-m", "venv", "--clear", ENVIRONMENT]  # It may have been made by another Python.
        _step("Making .venv", make, "Check that this folder can be written.")
    _step(
        "Installing the Python packages; the first time takes several minutes",
        [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--editable", ".[dev]" if for_tests else "."],
        "Check the internet connection and the free disk space, then run this again.",
    )
    for each in {stamp, ENVIRONMENT / "installed"}:
        each.write_text(state)


def run_to_end(command: list, folder: "Path | None" = None) -> int:
    """Ctrl-C reaches the command too; wait for it to tidy up."""
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, cwd=folder)


def _step(title: str, command: list, advice: str) -> None:
    print(f"{title} ...", file=sys.stderr)
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"That step failed. {advice}")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to carry on.")
