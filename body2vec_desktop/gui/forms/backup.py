"""Backing the library up as one encrypted file, and restoring one."""

import threading
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.forms.library_folder import library_at
from body2vec_desktop.gui.models import folders
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.widgets.basics import column, progress_bar
from body2vec_desktop.gui.widgets.field import Field
from body2vec_desktop.pipeline.worker import Cancelled
from body2vec_desktop.records.backup import BACKUP_SUFFIX, OnProgress, back_up, checked_passphrase, restore
from body2vec_desktop.records.errors import LibraryError
from body2vec_desktop.records.library import Library


def back_up_library(parent: QWidget, commands: Commands) -> None:
    if said := _BackUp(parent, commands).ask():
        dialogs.show_message(parent, tr("The backup is saved"), said)


def restore_library(parent: QWidget, commands: Commands) -> None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Restore a backup"), str(folders.last("backups")), _kinds())
    if name and (said := _Restore(parent, commands, Path(name)).ask()):
        dialogs.show_message(parent, tr("The backup is restored"), said)


def _kinds() -> str:
    return tr("Backups") + f" (*{BACKUP_SUFFIX})"


def _secret(caption: str, read: Callable[[str], str]) -> Field[str]:
    field = Field(caption, read)
    field.box.setEchoMode(QLineEdit.EchoMode.Password)
    return field


class _LongForm(Form[str]):
    """Its work shows progress, and Cancel stops it."""

    _progressed = Signal(int)

    def __init__(self, parent: QWidget, commands: Commands, title: str, about: str) -> None:
        super().__init__(parent, commands.clinic, title, about)
        self._lane, self._cancel, self.bar = Lane(self), threading.Event(), progress_bar(title)
        self._progressed.connect(self.bar.setValue)

    def reject(self) -> None:
        self._cancel.set()
        super().reject()

    def run(self, work: Callable[[OnProgress], Callable[[], str]]) -> None:
        """`work` runs on the lane. What it returns runs on the window's thread, and says how it went."""
        self._cancel.clear()
        self.set_working(True)
        self._lane.submit(lambda: work(self._report), lambda then: self.finish(then()), self._stopped)

    def _report(self, share: float) -> None:
        if self._cancel.is_set():
            raise Cancelled
        self._progressed.emit(round(100 * share))

    def _stopped(self, error: Exception) -> None:
        self.bar.reset()
        self.refuse(error)
        if isinstance(error, Cancelled):
            self.reject()


class _BackUp(_LongForm):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        about = tr(
            "Every patient, visit and scan goes into one encrypted file. Nobody can open it without the passphrase."
        )
        super().__init__(parent, commands, tr("Back up"), about)
        self._passphrase = _secret(tr("Passphrase"), checked_passphrase)
        self._again = _secret(tr("The passphrase again"), self._same)
        self.lay_out(column(self._passphrase, self._again, self.bar, spacing=12), tr("Save the backup…"))
        self._passphrase.box.setFocus()

    def submit(self) -> None:
        if not (self._passphrase.check() and self._again.check()):
            return
        name, passphrase = f"body2vec-{date.today()}{BACKUP_SUFFIX}", self._passphrase.value
        if (file := dialogs.ask_where_to_save(self, tr("Back up"), "backups", name, BACKUP_SUFFIX)) is None:
            return

        def work(on_progress: OnProgress) -> Callable[[], str]:
            missing = back_up(self.clinic.library(), file, passphrase, on_progress)
            return lambda: _backed_up(file, missing)

        self.run(work)

    def _same(self, text: str) -> str:
        if text != self._passphrase.box.text():
            raise InvalidValue(tr("The two passphrases differ."))
        return text


def _backed_up(file: Path, missing: int) -> str:
    said = tr("Keep {file} on another disk, and its passphrase somewhere else.", file=file.name)
    lost = tr("Files that were missing from the library, and so are not in the backup: {count}.", count=missing)
    return f"{said} {lost}" if missing else said


class _Restore(_LongForm):
    def __init__(self, parent: QWidget, commands: Commands, file: Path) -> None:
        about = tr("Nothing is overwritten. If this library has patients, you will be asked for an empty folder.")
        super().__init__(parent, commands, tr("Restore a backup"), f"{file.name}\n{about}")
        self._commands, self._file, self._passphrase = commands, file, _secret(tr("Passphrase"), str)
        self.lay_out(column(self._passphrase, self.bar, spacing=12), tr("Restore"))
        self._passphrase.box.setFocus()

    def submit(self) -> None:
        self.set_working(True)
        self._lane.submit(self._has_room, self._choose_place, self.refuse)

    def _has_room(self) -> bool:
        try:
            return not self.clinic.library().search()
        except LibraryError:  # A damaged library is the usual reason to restore.
            return False

    def _choose_place(self, has_room: bool) -> None:
        self.set_working(False)
        title = tr("Choose an empty folder for the restored library")
        name = "" if has_room else QFileDialog.getExistingDirectory(self, title, str(Path.home()))
        if not ((has_room or name) and self._commands.may_close_all()):
            return
        folder, passphrase = Path(name) if name else self.clinic.chosen_folder, self._passphrase.value

        def work(on_progress: OnProgress) -> Callable[[], str]:
            restore(library := library_at(folder), self._file, passphrase, on_progress)
            return lambda: self._use(library, folder)

        self.run(work)

    def _use(self, library: Library, folder: Path | None) -> str:
        self._commands.desk.close_all()
        self.clinic.move_to(library, folder)
        return tr("The library in use is now the one in {folder}.", folder=library.folder)
