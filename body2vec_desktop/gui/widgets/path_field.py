"""A box for a file or a folder, which can be chosen, dropped on it or typed."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models import folders
from body2vec_desktop.gui.widgets.basics import button
from body2vec_desktop.gui.widgets.field import Field


def file_kinds(suffixes: tuple[str, ...]) -> str:
    return " ".join(f"*{suffix}" for suffix in suffixes) + ";;" + tr("All files") + " (*)"


class PathField(Field[Path | None]):
    def __init__(
        self,
        caption: str,
        hint: str,
        *,
        suffixes: tuple[str, ...] = (),
        folder: bool = False,
        exists: bool = True,
        needed: bool = True,
    ) -> None:
        """It offers files with these `suffixes`, a `folder`, or both."""
        super().__init__(caption, self._path_in, hint=hint)
        self._caption, self._suffixes, self._exists, self._needed = caption, suffixes, exists, needed
        self.setAcceptDrops(True)
        self.box.setAcceptDrops(False)
        if suffixes:
            self._offer(tr("File…"), self._ask_for_file)
        if folder:
            self._offer(tr("Folder…"), self._ask_for_folder)

    @property
    def path(self) -> Path:
        """Of a field that is needed, and has passed its check."""
        assert self.value is not None
        return self.value

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted([url.isLocalFile() for url in event.mimeData().urls()] == [True])

    def dropEvent(self, event: QDropEvent) -> None:
        self.fill(Path(event.mimeData().urls()[0].toLocalFile()))

    def _offer(self, text: str, ask: Callable[[], str]) -> None:
        def choose() -> None:
            if name := ask():
                folders.remember("research", Path(name).parent)
                self.fill(Path(name))

        chooser = button(text, choose, "quiet")
        chooser.setAccessibleName(f"{self._caption}: {text}")
        self.above.addWidget(chooser)

    def _ask_for_file(self) -> str:
        kinds = file_kinds(self._suffixes)
        return QFileDialog.getOpenFileName(self, self._caption, str(folders.last("research")), kinds)[0]

    def _ask_for_folder(self) -> str:
        return QFileDialog.getExistingDirectory(self, self._caption, str(folders.last("research")))

    def _path_in(self, text: str) -> Path | None:
        if not text.strip():
            if self._needed:
                raise InvalidValue(tr("Choose a file.") if self._suffixes else tr("Choose a folder."))
            return None
        path = Path(text.strip())
        # A window has no working folder that a user could know of.
        if not path.is_absolute() or (self._exists and not os.path.exists(path)):  # noqa: PTH110  # It never raises.
            raise InvalidValue(tr("There is no such file or folder."))
        return path
