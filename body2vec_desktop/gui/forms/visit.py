"""A visit's details and tape readings."""

from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import parse_body_fat_percent
from body2vec_desktop.gui.forms.form import Form
from body2vec_desktop.gui.forms.tape import TapeReadings
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.widgets.basics import STRETCH, Choice, Item, checkbox, column, label, row
from body2vec_desktop.gui.widgets.field import (
    Field,
    all_right,
    captioned,
    day_field,
    height_field,
    optional,
    weight_field,
)
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.records.refiling import amend_visit
from body2vec_desktop.report import figures, sentences
from body2vec_desktop.report.wording import CONDITIONS


class VisitForm(Form[Visit]):
    def __init__(self, parent: QWidget, clinic: Clinic, who: Patient, visit: Visit, beside_scan: bool = False) -> None:
        """`beside_scan` leaves the height, the weight and the saving to the scan's own page."""
        title = tr("The visit") if visit.revision or beside_scan else tr("New visit")
        super().__init__(parent, clinic, title, " · ".join(sentences.identity(who)))
        self._visit, self._beside_scan, self._patient = visit, beside_scan, who
        self._day = day_field(tr("Date"), needed=True)
        self._fat = Field(tr("Body fat (%), optional"), optional(parse_body_fat_percent), figures.shortest)
        self._height, self._weight = height_field(lambda: self._new_height.isChecked()), weight_field()
        self._new_height = checkbox(tr("Scale by this height from now on"), visit.new_height)
        self._operator, self._clothing = Field(tr("Operator"), str.strip), Field(tr("Clothing"), str.strip)
        consents = {None: tr("Not recorded"), True: tr("Given"), False: tr("Not given")}
        self._consent = Choice(consents, visit.consent_to_film)
        self._condition = Choice({None: tr("None"), **CONDITIONS}, visit.condition)
        self._notes = QPlainTextEdit(plainText=visit.notes, tabChangesFocus=True)
        self._notes.setFixedHeight(72)
        self.tape = TapeReadings(visit.tape, clinic.settings.headline_site)
        self._day.fill(visit.day)
        self._fat.fill(visit.body_fat_percent)
        self._height.fill(visit.height_cm)
        self._weight.fill(visit.weight_kg)
        self._operator.fill(visit.operator)
        self._clothing.fill(visit.clothing)
        self._arrange()
        self._day.box.setFocus()

    def submit(self) -> None:
        if not all_right((self._day, self._fat, self._height, self._weight, *self.tape.fields)):
            return
        day, born = self._day.value, self._patient.birth_date
        assert day is not None
        if born and day < born:
            self._day.complain(tr("The visit of {day} would be before the patient was born.", day=day))
            return
        visit = replace(
            self._visit,
            day=day,
            height_cm=self._height.value,
            weight_kg=self._weight.value,
            new_height=self._new_height.isChecked(),
            body_fat_percent=self._fat.value,
            operator=self._operator.value,
            clothing=self._clothing.value,
            consent_to_film=self._consent.value,
            condition=self._condition.value,
            notes=self._notes.toPlainText(),
            tape=self.tape.readings,
        )
        if self._beside_scan:
            self.finish(visit)
        else:
            self.change(lambda library: amend_visit(library, visit))

    def _arrange(self) -> None:
        consent = captioned(tr("Consent to film"), self._consent)
        condition = captioned(tr("Reason not to interpret"), self._condition)
        size: list[Item] = (
            [] if self._beside_scan else [row((self._height, 1), (self._weight, 1), spacing=14), self._new_height]
        )
        details = column(
            row((self._day, 1), (self._fat, 1), spacing=14),
            *size,
            row((self._operator, 1), (self._clothing, 1), spacing=14),
            row((consent, 1), (condition, 1), spacing=14),
            captioned(tr("Notes"), self._notes),
            spacing=12,
        )
        if self._visit.review:
            details.addWidget(label(tr("A change makes this visit a draft again."), "small"))
        tape = column(self.tape, STRETCH)
        self.lay_out(row((details, 6), (tape, 5), spacing=28), tr("Save"), 940)
