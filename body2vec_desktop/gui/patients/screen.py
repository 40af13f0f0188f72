"""The list of patients beside the chosen one's visits and follow-up."""

from datetime import date

from PySide6.QtWidgets import QMenu, QStackedLayout, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import dialogs
from body2vec_desktop.gui.commands import Commands
from body2vec_desktop.gui.forms.patient import PatientForm, add_patient
from body2vec_desktop.gui.forms.visit import VisitForm
from body2vec_desktop.gui.pages.page import Screen
from body2vec_desktop.gui.patients.follow_up import FollowUp
from body2vec_desktop.gui.patients.visits import Visits
from body2vec_desktop.gui.widgets.basics import STRETCH, Segments, button, column, label, panel, row
from body2vec_desktop.gui.widgets.patient_list import PatientList
from body2vec_desktop.records.follow_up import Trend
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.report.sentences import identity
from body2vec_desktop.report.wording import BACKGROUNDS, SEXES


class Patients(Screen):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._commands, self._clinic = commands, commands.clinic
        self.patients = PatientList(self._clinic, lambda: add_patient(self, commands))
        listed = panel(column(self.patients, margin=10))
        listed.setFixedWidth(292)
        invitation = tr("Choose a patient, or add a new one.\nMeasuring a video also adds its patient here.")
        self._chart = QStackedLayout()
        self._chart.addWidget(label(invitation, "muted", wrap=True, centred=True))
        self._chart.addWidget(self._patient_chart())
        self.setLayout(row(listed, (self._chart, 1), spacing=12, margin=12))
        self._shown: object = None
        self.patients.chosen.connect(self._show_patient)
        self._clinic.changed.connect(self._read_visits)
        commands.patient_wanted.connect(self.patients.select)

    def take_focus(self) -> None:
        self.patients.search.setFocus()
        self.patients.search.selectAll()

    def come_back(self) -> None:
        self.patients.refresh()
        self._read_visits()

    def release(self) -> None:
        self.visits.release()
        self.follow_up.release()

    @property
    def _patient(self) -> Patient:
        assert self.patients.patient is not None
        return self.patients.patient

    def _patient_chart(self) -> QWidget:
        self._name, self._facts = label(role="title"), label(role="muted", wrap=True)
        self._name.setMinimumWidth(1)
        scan = button(tr("Add a scan…"), lambda: self._commands.choose_files(self._patient), "primary")
        tape, more = button(tr("Add tape readings…"), self._add_visit), button(tr("Patient"), lambda: None)
        menu = QMenu(more)
        menu.addAction(tr("Edit the details…"), lambda: PatientForm(self, self._clinic, self._patient).ask())
        menu.addAction(tr("Delete the patient…"), self._delete)
        more.setMenu(menu)
        self._part = Segments(tr("Show"), {0: tr("Visits"), 1: tr("Follow-up")})
        self.visits, self.follow_up = Visits(self._commands), FollowUp(self._clinic)
        parts = QStackedLayout()
        parts.addWidget(self.visits)
        parts.addWidget(self.follow_up)
        self._part.chosen.connect(lambda: parts.setCurrentIndex(self._part.value))
        heading = row((column(self._name, self._facts, spacing=0), 1), scan, tape, more)
        return panel(column(heading, row(self._part, STRETCH), (parts, 1), spacing=10), "")

    def _show_patient(self) -> None:
        patient = self.patients.patient
        self._chart.setCurrentIndex(patient is not None)
        if patient:
            name, *facts = identity(patient)
            facts += [SEXES[patient.sex]] if patient.sex else []
            facts += [BACKGROUNDS[patient.background]] if patient.background else []
            self._name.setText(name)
            self._facts.setText(" · ".join(facts))
            self._show_visits(patient, [], [])  # Nothing of the last patient's may stand under this name.
            self._read_visits()

    def _read_visits(self) -> None:
        if patient := self.patients.patient:
            self._clinic.read(
                lambda library: (library.visits(patient), library.trends(patient)),
                lambda found: self._show_visits(patient, *found),
                while_alive=self,
            )

    def _show_visits(self, patient: Patient, visits: list[Visit], trends: list[Trend]) -> None:
        shown = patient, visits, trends, self._clinic.settings
        if patient == self.patients.patient and shown != self._shown:
            self._shown = shown
            self.visits.display(patient, visits)
            self.follow_up.display(trends)

    def _add_visit(self) -> None:
        if visit := VisitForm(self, self._clinic, self._patient, Visit(self._patient.key, date.today())).ask():
            self.visits.wanted_key = visit.key

    def _delete(self) -> None:
        patient = self._patient
        question = tr("Delete {patient}?", patient=", ".join(identity(patient)))
        consequence = tr("Every visit and scan goes too, for good. Earlier backups and saved reports are not reached.")
        if dialogs.confirm(self, question, consequence, tr("Delete"), tr("Keep")):
            self._clinic.change(lambda library: library.delete_patient(patient))
