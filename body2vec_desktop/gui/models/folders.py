"""Where each kind of file was last opened or saved."""

from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths


def last(kind: str) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(str(QSettings().value(f"folders/{kind}", documents)))
    return folder if folder.is_dir() else Path.home()


def remember(kind: str, folder: Path) -> None:
    QSettings().setValue(f"folders/{kind}", str(folder))
