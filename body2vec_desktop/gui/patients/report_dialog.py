"""A filed visit's report, without opening its scan."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.widgets.basics import button, column, label, row
from body2vec_desktop.gui.widgets.notice import Notice
from body2vec_desktop.gui.widgets.report_view import ReportView
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.report.sentences import identity


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, commands: Commands, patient: Patient, visit: Visit) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr("Report"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._commands, self._visit = commands, visit
        self.view, notice = ReportView(commands), Notice()
        who = label(" · ".join([*identity(patient), tr("The visit of {day}", day=visit.day)]), "heading", wrap=True)
        close = button(tr("Close"), self.reject, "primary")
        self.setLayout(column(row((who, 1), close), notice, (self.view, 1), margin=14))
        self.resize(parent.window().size() - QSize(80, 50))
        close.setDefault(True)
        self.view.failed.connect(notice.tell)
        commands.clinic.changed.connect(self._load)
        self._load()

    def reject(self) -> None:
        """Not before a file is written, or its failure could not be told."""
        if self._commands.writing.busy:
            return
        self._commands.clinic.changed.disconnect(self._load)
        self.view.release()
        super().reject()

    def _load(self) -> None:
        self.view.load(lambda: self._commands.clinic.library().record(self._visit))
