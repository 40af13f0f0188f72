"""The library as the window uses it: opened when first needed, and always off the window's thread."""

import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings, Signal

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.lane import Lane

if TYPE_CHECKING:
    from body2vec_desktop.records.library import Library
    from body2vec_desktop.records.model import Settings

OnError = Callable[[Exception], object]


class Clinic(QObject):
    changed = Signal()
    """Some record may be other than it was."""
    units_changed = Signal()
    failed = Signal(str, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lane, self._opening = Lane(self), threading.Lock()
        self._library: Library | None = None
        chosen = QSettings().value("folders/library")
        self.chosen_folder = Path(str(chosen)) if chosen else None

    @cached_property
    def settings(self) -> Settings:
        """The defaults, until the library's have been read."""
        from body2vec_desktop.records.model import Settings

        return Settings()

    @property
    def busy(self) -> bool:
        return self._lane.busy

    def library(self) -> Library:
        """Blocks, so call it on a lane."""
        from body2vec_desktop.records.errors import LibraryError, Trouble
        from body2vec_desktop.records.library import Library

        with self._opening:
            # Else an unplugged drive would be answered with a new, empty library.
            if self._library is None and self.chosen_folder and not Library.is_in(self.chosen_folder):
                raise LibraryError(Trouble.UNREACHABLE, str(self.chosen_folder))
            self._library = self._library or Library(self.chosen_folder)
            return self._library

    def read[Result](
        self,
        work: Callable[[Library], Result],
        on_result: Callable[[Result], object],
        on_error: OnError | None = None,
        while_alive: QObject | None = None,
    ) -> None:
        self._lane.submit(lambda: work(self.library()), on_result, on_error or self.tell, while_alive)

    def change[Result](
        self,
        work: Callable[[Library], Result],
        on_result: Callable[[Result], object] = lambda _: None,
        on_error: OnError | None = None,
    ) -> None:
        def done(result: Result) -> None:
            on_result(result)
            self.changed.emit()

        def refused(error: Exception) -> None:
            (on_error or self.tell)(error)
            self.changed.emit()  # Another copy's change may be why.

        self.read(work, done, refused)

    def tell(self, error: Exception) -> None:
        self.failed.emit(tr("The library could not be used."), wording.reason(error))

    def read_settings(self) -> None:
        """Makes no library where there is none yet."""

        def stored() -> Settings | None:
            from body2vec_desktop.records import library

            exists = self.chosen_folder or library.Library.is_in(library.default_folder())
            return self.library().settings() if exists else None

        self._lane.submit(stored, self._take_settings, self.tell)

    def move_to(self, library: Library, chosen_folder: Path | None) -> None:
        QSettings().setValue("folders/library", str(chosen_folder or ""))
        with self._opening:
            self._library, self.chosen_folder = library, chosen_folder
        self.read_settings()

    def close(self) -> None:
        self._lane.close()

    def _take_settings(self, settings: Settings | None) -> None:
        if settings:
            self.settings = settings
            if settings.units is not wording.units():
                wording.use_units(settings.units)
                self.units_changed.emit()
            self.changed.emit()
