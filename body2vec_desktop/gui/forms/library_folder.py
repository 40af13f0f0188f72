"""Where the library is kept."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.models.lane import Lane
from body2vec_desktop.gui.widgets.basics import STRETCH, button, column, label, row
from body2vec_desktop.records import library
from body2vec_desktop.records.library import Library


def choose_library(parent: QWidget, commands: Commands) -> None:
    _FolderForm(parent, commands).ask()


def library_at(folder: Path | None) -> Library:
    """Blocks. A new library is not spread among other files."""
    if folder and not Library.is_in(folder) and any(folder.iterdir()):
        raise InvalidValue(tr("This folder holds other files and no library. Choose an empty folder."))
    return Library(folder)


class _FolderForm(Form[None]):
    def __init__(self, parent: QWidget, commands: Commands) -> None:
        about = tr(
            "Your own library is readable by you alone. One in a folder that you choose is as open as that folder, "
            "so colleagues can share it. No patient is moved: to take them along, back up, then restore."
        )
        super().__init__(parent, commands.clinic, tr("Where the library is"), about)
        self._commands, self._lane = commands, Lane(self)
        self._where = label(role="strong", wrap=True)
        self._own = button(tr("Use my own"), lambda: self._set(None))
        self.lay_out(
            column(self._where, row(button(tr("Choose a folder…"), self._choose), self._own, STRETCH)), tr("Save")
        )
        self._set(self.clinic.chosen_folder)

    def submit(self) -> None:
        folder = self._folder
        if folder == self.clinic.chosen_folder or not self._commands.may_close_all():
            self.reject()
            return
        self.set_working(True)
        self._lane.submit(lambda: library_at(folder), self._use, self.refuse)

    def _use(self, opened: Library) -> None:
        self._commands.desk.close_all()
        self.clinic.move_to(opened, self._folder)
        self.finish(None)

    def _choose(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Where the library is"), str(Path.home())):
            self._set(Path(name))

    def _set(self, folder: Path | None) -> None:
        self._folder = folder
        self._where.setText(str(folder or library.default_folder()))
        self._own.setEnabled(folder is not None)
