"""Who is in the video, and their height: a new patient in one line, or one from the library."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.models.session import Session
from body2vec_desktop.gui.widgets.basics import (
    STRETCH,
    Segments,
    as_caption,
    button,
    checkbox,
    column,
    label,
    panel,
    row,
)
from body2vec_desktop.gui.widgets.field import Field, all_right, height_field, required, weight_field
from body2vec_desktop.records.library import Listing
from body2vec_desktop.records.model import Patient, Visit
from body2vec_desktop.records.refiling import height_to_scale_by
from body2vec_desktop.report.sentences import identity
from body2vec_desktop.report.wording import SEXES

_MOST_MATCHES = 3


class SubjectForm(QWidget):
    submitted = Signal()
    other_patient_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._filing = session, session.filing
        self.name = Field(tr("Name or ID"), required(tr("Enter a name or ID to put on the report.")))
        self._found: list[Patient] = []
        self._matches = [button("", partial(self._choose, index), "match") for index in range(_MOST_MATCHES)]
        self._known, self._known_facts = label(role="heading", wrap=True), label(role="muted", wrap=True)
        other = button(tr("Another patient"), self.other_patient_wanted.emit, "quiet")
        self._card = panel(row((column(self._known, self._known_facts, spacing=2), 1), other, margin=12), "advice")
        self.stature = height_field(self._needs_height)
        self.new_height = checkbox(tr("Scale by this height from now on"))
        self.weight = weight_field()
        self.sex = Segments(tr("Sex"), {None: tr("Not stated"), **SEXES})
        self._sex = panel(column(label(tr("Sex, optional"), "strong"), self.sex, STRETCH, spacing=7), "")
        who = column(self.name, *self._matches, self._card, spacing=3)
        self.setLayout(
            column(
                who,
                column(self.stature, self.new_height, spacing=4),
                row((self.weight, 1), self._sex, spacing=14),
                spacing=12,
            )
        )
        for field in (self.name, self.stature, self.weight):
            field.box.returnPressed.connect(self.submitted, Qt.ConnectionType.QueuedConnection)
        self.name.box.textEdited.connect(self._search)
        self._chain_by_arrows()
        self._filing.changed.connect(self._refresh)
        self._refresh()

    @property
    def enrols(self) -> bool:
        """Whether the typed name is to become a new patient."""
        return self._filing.allowed and self._filing.patient is None and not self._session.review.has_scan

    def fill(self) -> None:
        subject, visit = self._session.subject, self._filing.visit
        height_cm, weight_kg = visit.height_cm, visit.weight_kg
        if subject and self._filing.patient is None:
            height_cm, weight_kg = subject.height_cm, subject.weight_kg
        self.name.fill(subject.name if subject else "")
        self.sex.set_value(subject.sex if subject else None)
        self.stature.fill(height_cm)
        self.weight.fill(weight_kg)
        self.new_height.setChecked(visit.new_height)
        self._as_filled = self._height_as_typed()

    def read(self) -> tuple[Subject, Visit] | None:
        """None, with the mistakes pointed out, while anything is missing or wrong."""
        patient, known = self._filing.patient, self._session.subject
        if not all_right([*([] if patient else [self.name]), self.stature, self.weight]):
            return None
        own_cm, weight_kg, new_height = self.stature.value, self.weight.value, self.new_height.isChecked()
        height_cm = height_to_scale_by(self._filing.earlier_height_cm, own_cm, new_height)
        if known and self._session.review.has_scan and (not height_cm or self._height_as_typed() == self._as_filled):
            height_cm = known.height_cm  # Passing through this page must not rescale a scan.
        assert height_cm is not None
        name, sex = (self._session.name, patient.sex) if patient else (self.name.value, self.sex.value)
        visit = replace(self._filing.visit, height_cm=own_cm, weight_kg=weight_kg, new_height=new_height)
        if known and self._filing.filed:  # The library keeps the rest with the patient and the visit.
            return replace(known, height_cm=height_cm), visit
        return Subject(height_cm, name, sex, weight_kg), visit

    def take_focus(self) -> None:
        (self.stature if self._filing.patient else self.name).box.setFocus()

    def _chain_by_arrows(self) -> None:
        """Tab must go on from the name to the height, or a quick typist's Enter would choose some other patient."""
        for above, below in pairwise([self.name.box, *self._matches]):
            below.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            for key, start, end in (("Down", above, below), ("Up", below, above)):
                shortcut = QShortcut(QKeySequence(key), start, context=Qt.ShortcutContext.WidgetShortcut)
                shortcut.activated.connect(partial(_focus, end))

    def _needs_height(self) -> bool:
        return self.new_height.isChecked() or not (self._filing.earlier_height_cm or self._filing.filed)

    def _height_as_typed(self) -> tuple[str, bool]:
        return self.stature.box.text(), self.new_height.isChecked()

    def _search(self) -> None:
        text = self.name.box.text().strip()
        if text and self.enrols:
            show = partial(self._show_matches, text)
            self._session.clinic.read(lambda library: library.search(text), show, lambda _: None, while_alive=self)
        else:
            self._show_matches(text, [])

    def _show_matches(self, text: str, listings: list[Listing]) -> None:
        if text == self.name.box.text().strip():
            found = sorted((each.patient for each in listings), key=lambda each: each.id.casefold() != text.casefold())
            self._found = found[:_MOST_MATCHES]
            self._refresh()

    def _choose(self, index: int) -> None:
        self._filing.choose(self._found[index])
        self.take_focus()

    def _refresh(self) -> None:
        patient, earlier_cm = self._filing.patient, self._filing.earlier_height_cm
        for widget in (self.name, self._sex):
            widget.setVisible(patient is None)
        self._card.setVisible(patient is not None)
        offered = [] if patient else self._found
        for index, match in enumerate(self._matches):
            match.setVisible(index < len(offered))
            match.setText(as_caption(" · ".join(identity(offered[index]))) if index < len(offered) else "")
        if offered:
            self.name.hint(tr("If the patient has been here before, choose them (click, or Down and Enter):"))
        else:
            self.name.hint(tr("As it should appear on the report."))
        if patient:
            name, *facts = identity(patient)
            self._known.setText(name)
            self._known_facts.setText(" · ".join([*facts, tr("Visits: {count}", count=len(self._filing.visits))]))
        self.new_height.setVisible(bool(earlier_cm))
        self.stature.hint(self._height_hint(earlier_cm))

    def _height_hint(self, earlier_cm: float | None) -> str:
        if self._session.from_scanner:
            hint = tr("A file whose own unit agrees with the height keeps its size; any other is scaled to it.")
            if earlier_cm:
                return (
                    tr("Optional. The earlier height, {height}, is used.", height=wording.height(earlier_cm))
                    + " "
                    + hint
                )
            return hint
        if earlier_cm:
            return tr(
                "Optional. The scan is scaled by the earlier height, {height}, so that no change is invented.",
                height=wording.height(earlier_cm),
            )
        hint, patient = tr("Measured without shoes. Every girth is scaled by it."), self._filing.patient
        others = [each.height_used_cm for each in self._filing.visits if each.key != self._filing.visit.key]
        if patient and not patient.birth_date and (last_cm := next(filter(None, reversed(others)), None)):
            hint += " " + tr(
                "Last time it was {height}. With a birth date, an adult's scans keep to one height.",
                height=wording.height(last_cm),
            )
        return hint


def _focus(widget: QWidget) -> None:
    if widget.isVisible():
        widget.setFocus()
