"""A box whose text is read as a value, and the boxes that several forms share."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Any

from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units, parse_day, parse_height_cm, parse_weight_kg
from body2vec_desktop.gui import wording
from body2vec_desktop.gui.widgets.basics import STRETCH, column, label, row


class Field[Value](QWidget):
    """A caption, a box, and under it a hint that gives way to what is wrong."""

    def __init__(
        self, caption: str, read: Callable[[str], Value], write: Callable[[Any], str] = str, hint: str = ""
    ) -> None:
        super().__init__()
        self._read, self._write = read, write
        self._filled: dict[str, Value] = {}
        self.box = QLineEdit()
        self.box.setAccessibleName(caption)
        self._hint, self.error = label(hint, "small", wrap=True), label(role="error", wrap=True)
        self.above = row((label(caption, "strong"), 1), spacing=0) if caption else row()
        self.setLayout(column(self.above, self.box, self._hint, self.error, STRETCH, spacing=4))
        self.box.textChanged.connect(lambda: self.complain(""))
        self.box.editingFinished.connect(lambda: self.box.text() and self.check())
        self.complain("")

    @property
    def value(self) -> Value:
        """What was filled in stays as it was, though it is shown rounded or in other units."""
        text = self.box.text()
        return self._filled[text] if text in self._filled else self._read(text)

    def check(self) -> bool:
        try:
            _ = self.value
        except InvalidValue as error:
            self.complain(str(error))
            return False
        return True

    def fill(self, value: Value | None) -> None:
        self._filled = {self._write(value): value} if value else {}
        self.box.setText(next(iter(self._filled), ""))
        self.complain("")

    def hint(self, text: str) -> None:
        self._hint.setText(text)
        self.complain(self.error.text())

    def complain(self, complaint: str) -> None:
        self.error.setText(complaint)
        self.error.setVisible(bool(complaint))
        self._hint.setVisible(bool(self._hint.text()) and not complaint)
        self.box.setAccessibleDescription(complaint or self._hint.text())
        self.box.setProperty("invalid", bool(complaint))
        self.box.style().polish(self.box)


def all_right(fields: Iterable[Field[Any]]) -> bool:
    """Points out every mistake, and puts the keyboard on the first."""
    if wrong := [field for field in fields if not field.check()]:
        wrong[0].box.setFocus()
        wrong[0].box.selectAll()
    return not wrong


def captioned(caption: str, control: QWidget) -> QVBoxLayout:
    control.setAccessibleName(caption)
    return column(label(caption, "strong"), control, STRETCH, spacing=4)


def optional[Value](read: Callable[[str], Value]) -> Callable[[str], Value | None]:
    return lambda text: read(text) if text.strip() else None


def required(complaint: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not text.strip():
            raise InvalidValue(complaint)
        return text.strip()

    return read


def height_field(needed: Callable[[], bool], hint: str = "") -> Field[float | None]:
    def read(text: str) -> float | None:
        return parse_height_cm(text, wording.units()) if text.strip() or needed() else None

    caption = tr("Height (cm)") if wording.units() is Units.METRIC else tr("Height (feet and inches)")
    return Field(caption, read, wording.height, hint)


def weight_field() -> Field[float | None]:
    caption = tr("Weight ({unit}), optional", unit="kg" if wording.units() is Units.METRIC else "lb")
    return Field(caption, optional(lambda text: parse_weight_kg(text, wording.units())), wording.weight)


def day_field(caption: str, *, needed: bool, hint: str = "") -> Field[date | None]:
    field: Field[date | None] = Field(caption, parse_day if needed else optional(parse_day), hint=hint)
    field.box.setPlaceholderText(tr("year-month-day"))
    return field
