"""Where bundled files are, and how files are written so that a crash leaves the old one whole."""

import os
import secrets
from importlib.resources import files
from pathlib import Path

RESOURCES = Path(str(files("body2vec_desktop.resources")))


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
