"""The folder that a build works in, and the programs that it calls."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

INSTALLER = Path(__file__).resolve().parent.parent
PROJECT, FILES = INSTALLER.parent, INSTALLER / "files"


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.folder, self._began = folder, time.monotonic()

    def tell(self, step: str) -> None:
        print(f"[{time.monotonic() - self._began:4.0f} s] {step}", file=sys.stderr, flush=True)

    def emptied(self, name: str) -> Path:
        folder = self.folder / name
        remove(folder)
        folder.mkdir(parents=True)
        return folder

    def create_environment(self, prefix: Path, packages: Sequence[str]) -> Path:
        remove(prefix)
        channel = ("--override-channels", "--channel", "conda-forge")
        options = ("--yes", "--quiet", "--no-pyc", "--root-prefix", self.folder / "conda")
        run("micromamba", "create", *options, *channel, "--prefix", prefix, *packages)
        return prefix

    def tool(self, package: str, program: str) -> Path:
        """A program from conda-forge, fetched once."""
        prefix = self.folder / "tools" / package
        if not prefix.exists():
            self.create_environment(prefix, [package])
        return min(filter(Path.is_file, prefix.rglob(program)), key=lambda path: len(path.parts))

    def pip_install(self, prefix: Path, *words: object) -> None:
        options = ("--quiet", "--no-compile", "--no-warn-script-location", "--root-user-action=ignore")
        run(python_of(prefix), "-I", "-B", "-m", "pip", "install", *options, "--cache-dir", self.folder / "pip", *words)


def run(*command: object, **options: object) -> str:
    """Returns what it prints, or ends the program with that."""
    words = [str(word) for word in command]
    done = subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8", errors="replace", **options)
    if done.returncode:
        sys.exit(f"{done.stdout}This ended with code {done.returncode}: {shlex.join(words)}")
    return done.stdout


def ask_python(prefix: Path, code: str, *words: object) -> str:
    return run(python_of(prefix), "-I", "-B", "-X", "utf8", "-c", code, *words).strip()


def python_of(prefix: Path) -> Path:
    return prefix / ("python.exe" if os.name == "nt" else "bin/python")


def packages_of(prefix: Path) -> Path:
    return Path(ask_python(prefix, "import sysconfig; print(sysconfig.get_path('purelib'))"))


def compile_modules(prefix: Path, *folders: Path) -> None:
    """The bundle never writes into itself, and copying it may change the times of its files."""
    options = ("-f", "-qq", "-j0", "--invalidation-mode=unchecked-hash")
    # It fails on some files: libraries hold templates, or modules for a newer Python, that are never imported.
    subprocess.call([python_of(prefix), "-I", "-B", "-W", "ignore", "-m", "compileall", *options, *folders])


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
