"""A clinician's word that a visit is no longer a draft."""

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import column
from body2vec_desktop.gui.widgets.field import Field, all_right, required
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.report.sentences import identity


class ReviewForm(Form[Visit]):
    def __init__(self, parent: QWidget, clinic: Clinic, patient: Patient, visit: Visit) -> None:
        about = " · ".join([*identity(patient), tr("The visit of {day}", day=visit.day)])
        super().__init__(parent, clinic, tr("Mark as reviewed"), about)
        self._visit = visit
        self._reviewer = Field(
            tr("Reviewed by"),
            required(tr("Enter the name of the clinician who has reviewed this visit.")),
            hint=tr("A change makes this visit a draft again."),
        )
        self._reviewer.fill(str(QSettings().value("reviewer", "")))
        self.lay_out(column(self._reviewer), tr("Mark as reviewed"))
        self._reviewer.box.setFocus()
        self._reviewer.box.selectAll()

    def submit(self) -> None:
        if all_right([self._reviewer]):
            QSettings().setValue("reviewer", reviewer := self._reviewer.value)
            self.change(lambda library: library.mark_reviewed(self._visit, reviewer))
