"""A patient's details."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import Choice, column, label, row
from body2vec_desktop.gui.widgets.field import Field, all_right, captioned, day_field, required
from body2vec_desktop.records.model import Patient
from body2vec_desktop.report.wording import BACKGROUNDS, SEXES


class PatientForm(Form[Patient]):
    def __init__(self, parent: QWidget, clinic: Clinic, patient: Patient) -> None:
        super().__init__(parent, clinic, tr("The patient's details") if patient.revision else tr("New patient"))
        self._patient = patient
        self._id = Field(tr("ID"), required(tr("Enter an ID for the patient.")))
        self._name = Field(tr("Name"), str.strip)
        self._born = day_field(tr("Birth date"), needed=False)
        self._sex = Choice({None: tr("Not stated"), **SEXES}, patient.sex)
        self._background = Choice({None: tr("Not stated"), **BACKGROUNDS}, patient.background)
        self._id.fill(patient.id)
        self._name.fill(patient.name)
        self._born.fill(patient.birth_date)
        why = tr("Categories need the birth date and sex. Some cut-offs also depend on the ethnic background.")
        content = column(
            row((self._id, 2), (self._name, 3), spacing=14),
            row((self._born, 2), (captioned(tr("Sex"), self._sex), 3), spacing=14),
            captioned(tr("Ethnic background, optional"), self._background),
            label(why, "small", wrap=True),
            spacing=12,
        )
        self.lay_out(content, tr("Save"))
        self._id.box.setFocus()

    def submit(self) -> None:
        if all_right((self._id, self._born)):
            patient = replace(
                self._patient,
                id=self._id.value,
                name=self._name.value,
                birth_date=self._born.value,
                sex=self._sex.value,
                background=self._background.value,
            )
            self.change(lambda library: library.save_patient(patient))


def add_patient(parent: QWidget, commands: Commands) -> None:
    if patient := PatientForm(parent, commands.clinic, Patient("")).ask():
        commands.show_patient(patient)
