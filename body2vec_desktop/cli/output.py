"""Checks where results will go before the long work starts."""

import tempfile
from pathlib import Path

from body2vec_desktop.core.refusal import InvalidValue


def require_writable_folder(folder: Path) -> None:
    """Makes nothing, so that a refusal leaves no empty folder behind."""
    folder = folder.absolute()
    try:
        nearest = next((place for place in (folder, *folder.parents) if place.exists()), folder)
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise InvalidValue(f"Nothing can be saved in {folder} ({error.strerror}). Give another --out.") from error
