"""A dialog that stays open, with all that was typed, until its change has been made or given up."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import STRETCH, button, column, label, row, scrolling
from body2vec_desktop.records.library import Library

_MARGIN = 22


class Form[Result](QDialog):
    def __init__(self, parent: QWidget, clinic: Clinic, title: str, about: str = "") -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.clinic = clinic
        self._outcome: Result | None = None
        self._working = False
        self._heading = column(label(title, "title"), *([label(about, "muted", wrap=True)] if about else []), spacing=2)

    def lay_out(self, content: QLayout, action: str, width: int = 520) -> None:
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self._save = button(action, self.submit, "primary")
        self._area = scrolling(content)
        choices = row(STRETCH, button(tr("Cancel"), self.reject), self._save)
        self.setLayout(column(self._heading, (self._area, 1), self.error, choices, spacing=14, margin=_MARGIN))
        self._save.setDefault(True)
        inner = width - 2 * _MARGIN
        heights = (max(each.heightForWidth(inner), each.minimumSize().height()) for each in (content, self._heading))
        self.resize(QSize(width, sum(heights) + 150).boundedTo(self.screen().availableSize() - QSize(0, 40)))

    def ask(self) -> Result | None:
        self.exec()
        self.deleteLater()
        return self._outcome

    def submit(self) -> None:
        raise NotImplementedError

    def reject(self) -> None:
        if not self._working:
            super().reject()

    def change(self, work: Callable[[Library], Result]) -> None:
        self.set_working(True)
        self.clinic.change(work, self.finish, self.refuse)

    def finish(self, outcome: Result) -> None:
        self._outcome = outcome
        self.accept()

    def refuse(self, error: Exception) -> None:
        self.set_working(False)
        self.error.setText(wording.reason(error))
        self.error.show()

    def set_working(self, working: bool) -> None:
        self._working = working
        self._save.setEnabled(not working)
        self.error.hide()
