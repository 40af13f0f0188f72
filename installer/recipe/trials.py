"""How check.py installs, starts and removes a bundle on each system, with an empty home and nothing on the path."""

import configparser
import os
import shlex
import shutil
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from pathlib import Path

from recipe.workshop import Workshop, run

_AWKWARD_NAME = "clínica Ж 1"


class Trial(ABC):
    python: Path

    def __init__(self, scratch: Path) -> None:
        self.home = scratch / _AWKWARD_NAME
        self.home.mkdir()

    @abstractmethod
    def install(self, installer: Path) -> None: ...

    @abstractmethod
    def menu_command(self) -> list[str]: ...

    @abstractmethod
    def remove(self) -> None: ...

    @abstractmethod
    def traces(self) -> list[Path]:
        """What removal should take away."""

    def run(self, *command: object) -> str:
        return run(*command, env=self.environment(), cwd=self.home)

    def environment(self) -> dict[str, str]:
        return {"HOME": str(self.home), "PATH": str(self.home / "nothing")}

    def outside(self, path: Path) -> Path:
        """Where this process finds what the bundle knows as `path`."""
        return path


class LinuxTrial(Trial):
    def __init__(self, scratch: Path, system: Path, bubblewrap: Path) -> None:
        super().__init__(scratch)
        self._scratch, self.home = scratch, Path("/home", _AWKWARD_NAME)
        self._program = self.home / ".local" / "opt" / "body2vec"
        self.python = self._program / "runtime" / "bin" / "python"
        self._entry = self.outside(self.home / ".local" / "share" / "applications" / "body2vec.desktop")
        if not (display := os.environ.get("DISPLAY")):
            sys.exit("This needs a screen. Run it under xvfb-run.")
        socket = f"/tmp/.X11-unix/X{display.split(':')[1].split('.')[0]}"
        self._sandbox = [
            *(bubblewrap, "--unshare-net", "--unshare-pid", "--die-with-parent"),
            *("--unshare-user", "--uid", 1000, "--gid", 1000, "--cap-drop", "ALL"),
            *("--ro-bind", system, "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"),
            *("--bind", scratch, "/home", "--chdir", self.home),
            *("--ro-bind", socket, socket, "--setenv", "DISPLAY", display),
            *("--ro-bind-try", os.environ.get("XAUTHORITY", Path.home() / ".Xauthority"), "/tmp/xauthority"),
            *("--setenv", "XAUTHORITY", "/tmp/xauthority"),
        ]

    def install(self, installer: Path) -> None:
        download = self.home / "Загрузки"
        self.outside(download).mkdir()
        run("tar", "--extract", "--file", installer, "--directory", self.outside(download))
        self.run(download / "body2vec" / "body2vec", "install", "--yes")
        shutil.rmtree(self.outside(download))

    def menu_command(self) -> list[str]:
        return self._command_of("Desktop Entry")

    def remove(self) -> None:
        self.run(*self._command_of("Desktop Action remove"), "--yes")

    def traces(self) -> list[Path]:
        return [self._entry, self.outside(self._program)]

    def run(self, *command: object) -> str:
        return run(*self._sandbox, *command, env=self.environment())

    def outside(self, path: Path) -> Path:
        return self._scratch / path.relative_to("/home")

    def _command_of(self, section: str) -> list[str]:
        entry = configparser.ConfigParser(interpolation=None)
        entry.read_string(self._entry.read_text("utf-8"))
        return [word for word in shlex.split(entry[section]["Exec"]) if word != "%f"]


class WindowsTrial(Trial):
    def __init__(self, scratch: Path) -> None:
        super().__init__(scratch)
        self._program = self.home / "body2vec"
        self.python = self._program / "runtime" / "python.exe"
        self._shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/body2vec.lnk")

    def install(self, installer: Path) -> None:
        subprocess.run(f'"{installer}" /S /D={self._program}', check=True)  # NSIS wants that folder unquoted.

    def menu_command(self) -> list[str]:
        link = f"(New-Object -ComObject WScript.Shell).CreateShortcut('{self._shortcut}')"
        arguments = run("powershell", "-NoProfile", "-Command", f"{link}.Arguments").split()
        if not arguments:
            sys.exit("There is no Start menu entry.")
        return [str(self.python.with_stem("pythonw")), *arguments]

    def remove(self) -> None:
        run(self._program / "remove.exe", "/S")
        deadline = time.monotonic() + 600  # It starts a copy of itself, and returns at once.
        while self._shortcut.exists() and time.monotonic() < deadline:
            time.sleep(1)

    def traces(self) -> list[Path]:
        return [self._shortcut, self._program]

    def environment(self) -> dict[str, str]:
        needed = ("SYSTEMROOT", "TEMP", "TMP", "USERNAME", "USERPROFILE", "LOCALAPPDATA", "APPDATA")
        return {name: os.environ[name] for name in needed} | {"PATH": str(Path(os.environ["SYSTEMROOT"], "System32"))}


class MacTrial(Trial):
    def __init__(self, scratch: Path) -> None:
        super().__init__(scratch)
        self._disk, self._application = scratch / "disk", self.home / "Applications" / "body2vec.app"
        self.python = self._application / "Contents" / "Resources" / "runtime" / "bin" / "python"

    def install(self, installer: Path) -> None:
        run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", self._disk, installer)
        try:
            run("ditto", self._disk / self._application.name, self._application)
        finally:
            run("hdiutil", "detach", self._disk)

    def menu_command(self) -> list[str]:
        return [str(self._application / "Contents" / "MacOS" / "body2vec")]

    def remove(self) -> None:
        shutil.rmtree(self._application)

    def traces(self) -> list[Path]:
        return [self._application]


def trial_for(scratch: Path, linux_system: Path, workshop: Workshop) -> Trial:
    if sys.platform == "linux":
        return LinuxTrial(scratch, linux_system, workshop.tool("bubblewrap", "bwrap"))
    return WindowsTrial(scratch) if sys.platform == "win32" else MacTrial(scratch)
