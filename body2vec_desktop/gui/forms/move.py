"""Choosing the patient that a scan belongs to: one filed under the wrong patient, or one not filed yet."""

from functools import partial

from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.forms.patient import PatientForm
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import checkbox, column
from body2vec_desktop.gui.widgets.field import all_right, height_field
from body2vec_desktop.gui.widgets.patient_list import PatientList
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.records.refiling import move_visit


class ChooseForm(Form[Patient]):
    def __init__(self, parent: QWidget, clinic: Clinic, title: str, about: str = "") -> None:
        super().__init__(parent, clinic, title, about)
        self.patients = PatientList(clinic, self._add_patient)
        self.patients.setMinimumHeight(270)

    def submit(self) -> None:
        if patient := self.patients.patient:
            self.take(patient)
        else:
            self.refuse(InvalidValue(tr("Choose a patient in the list.")))

    def take(self, patient: Patient) -> None:
        self.finish(patient)

    def _add_patient(self) -> None:
        if patient := PatientForm(self, self.clinic, Patient("")).ask():
            self.patients.select(patient.key)


class FileForm(ChooseForm):
    def __init__(self, parent: QWidget, clinic: Clinic, name: str) -> None:
        super().__init__(parent, clinic, tr("Whose scan is this?"), name)
        self.lay_out(column(self.patients), tr("File the scan"))
        self.patients.search.setFocus()


class MoveForm(ChooseForm):
    def __init__(self, parent: QWidget, clinic: Clinic, visit: Visit) -> None:
        super().__init__(parent, clinic, tr("Move to another patient"), tr("The visit of {day}", day=visit.day))
        self._visit = visit
        self._height = height_field(lambda: True, tr("This patient's own height, in place of the scan's."))
        self._whole = checkbox(tr("Move the weight, tape readings and notes too"), True)
        self.lay_out(column((self.patients, 1), *([self._height, self._whole] if visit.scan else [])), tr("Move"))
        self.patients.chosen.connect(self._look_up_height)
        self.patients.search.setFocus()

    def take(self, patient: Patient) -> None:
        if patient.key == self._visit.patient_key:
            self.refuse(InvalidValue(tr("The visit is already this patient's.")))
        elif self._visit.scan is None or all_right([self._height]):
            height_cm, whole = self._height.value if self._visit.scan else None, self._whole.isChecked()

            def move(library: Library) -> Patient:
                move_visit(library, self._visit, patient, height_cm, whole=whole)
                return patient

            self.change(move)

    def _look_up_height(self) -> None:
        """The height that the scan has now may be the wrong patient's, so it is never offered."""
        self._height.fill(None)
        if patient := self.patients.patient:
            day = self._visit.day
            self.clinic.read(
                lambda library: library.scaling_height_cm(patient, day), partial(self._offer, patient), while_alive=self
            )

    def _offer(self, patient: Patient, height_cm: float | None) -> None:
        if self.patients.patient == patient and height_cm:
            self._height.fill(height_cm)
