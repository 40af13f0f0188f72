"""The bundle's `body2vec` command: the application's own, with `self-test`, and on Linux `install` and `remove`."""

import ctypes
import os
import sys
from pathlib import Path

# Each worker process imports this module too.
if sys.platform == "linux":
    # Qt would load the system's, which may be too old for the libraries that come after it.
    for library in ("libgcc_s.so.1", "libstdc++.so.6"):
        ctypes.CDLL(str(Path(sys.prefix, "lib", library)))
if sys.platform == "win32":
    ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("body2vec")  # Else the taskbar shows Python's icon.
    if sys.stderr is None:  # Started from the menu.
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115


def main(words: list[str]) -> int:
    match words:
        case ["self-test", folder]:
            from bundled import self_test

            return self_test.run(Path(folder).resolve())
        case ["install" | "remove" as job] if sys.platform == "linux":
            from bundled import setup_window

            return setup_window.run(job)
        case ["install" | "remove" as job, "--yes"] if sys.platform == "linux":
            from bundled import installing

            return installing.run(job)
    from body2vec_desktop.cli.main import main as application

    return application(words)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
