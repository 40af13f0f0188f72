"""The patient's details, checked as they are given."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.subject import Sex, Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models.typed_values import read_height_cm, read_name, read_weight_kg
from body2vec_desktop.gui.widgets.basics import STRETCH, Segments, column, label, row

Value = TypeVar("Value")


class Field(Generic[Value]):
    """A caption, a box, and under it a hint that gives way to what is wrong."""

    def __init__(self, caption: str, hint: str, read: Callable[[str], Value]) -> None:
        self._read = read
        self.box = QLineEdit()
        self.box.setAccessibleName(caption)
        self._hint, self.error = label(hint, "small", wrap=True), label(role="error", wrap=True)
        self.error.hide()
        self.layout = column(label(caption, "strong"), self.box, self._hint, self.error, spacing=5)
        self.box.textChanged.connect(lambda: self._complain(""))
        self.box.editingFinished.connect(lambda: self.box.text() and self.check())

    @property
    def value(self) -> Value:
        return self._read(self.box.text())

    def check(self) -> bool:
        try:
            self._read(self.box.text())
        except InvalidValue as error:
            self._complain(str(error))
            return False
        return True

    def fill(self, text: str) -> None:
        self.box.setText(text)
        self._complain("")

    def _complain(self, complaint: str) -> None:
        self.error.setText(complaint)
        self.error.setVisible(bool(complaint))
        self._hint.setVisible(not complaint)
        self.box.setAccessibleDescription(complaint or self._hint.text())
        self.box.setProperty("invalid", bool(complaint))
        self.box.style().polish(self.box)


class SubjectForm(QWidget):
    edited = Signal()
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name = Field(tr("Name or ID"), tr("As it should appear on the report."), read_name)
        self.stature = Field(
            tr("Height (cm)"), tr("Measured without shoes. Every girth is scaled by it."), read_height_cm
        )
        self.weight = Field(tr("Weight (kg), optional"), tr("It does not change the girths."), read_weight_kg)
        self.sex = Segments(tr("Sex"), {None: tr("Not given"), Sex.FEMALE: tr("Female"), Sex.MALE: tr("Male")})
        self._fields = (self.name, self.stature, self.weight)
        sex = column(label(tr("Sex, optional"), "strong"), row(self.sex, STRETCH), spacing=5)
        self.setLayout(column(*(field.layout for field in self._fields), sex, spacing=18))
        self.sex.chosen.connect(self.edited)
        for field in self._fields:
            field.box.textChanged.connect(self.edited)
            field.box.returnPressed.connect(self.submitted)

    def fill(self, subject: Subject | None) -> None:
        self.name.fill(subject.name if subject else "")
        self.stature.fill(f"{subject.height_cm:g}" if subject else "")
        self.weight.fill(f"{subject.weight_kg:g}" if subject and subject.weight_kg else "")
        self.sex.set_value(subject.sex if subject else None)

    def subject(self) -> Subject | None:
        """None while anything is missing or wrong."""
        try:
            return Subject(self.stature.value, self.name.value, self.sex.value, self.weight.value)
        except InvalidValue:
            return None

    def point_out_mistakes(self) -> None:
        if wrong := [field for field in self._fields if not field.check()]:
            wrong[0].box.setFocus()
            wrong[0].box.selectAll()
