"""Labels, buttons, cards and layouts in the window's style. A `role` names a rule of the style sheet."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from body2vec_desktop.gui.theme import colours
from body2vec_desktop.gui.widgets.painting import draw_icon, painter_on

STRETCH = None
Item = QWidget | QLayout | int | None | tuple[QWidget | QLayout, int]
"""A widget or a layout, alone or with its share of spare room; a gap in pixels; or `STRETCH`."""


def label(text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """Always plain text, so that nothing a user typed is read as markup."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def as_caption(typed: str) -> str:
    """For a button or a tab, which would take `&` for the mark of a shortcut."""
    return " ".join(typed.replace("&", "&&").split())


def checkbox(text: str, checked: bool = False) -> QCheckBox:
    result = QCheckBox(text)
    result.setChecked(checked)
    return result


def button(text: str, on_click: Callable[[], object], role: str = "") -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setAutoDefault(True)  # Enter presses it when it has the focus.
    result.clicked.connect(lambda: on_click())
    return result


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def panel(layout: QLayout | None = None, role: str = "card") -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    if layout:
        result.setLayout(layout)
    return result


def scrolling(layout: QLayout) -> QScrollArea:
    result = QScrollArea()
    result.setWidgetResizable(True)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    result.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    result.setWidget(panel(layout, ""))
    return result


def centred_page(content: QLayout, width: int) -> QLayout:
    """In the middle of a page, no wider than reads well, and scrolling on a small screen."""
    holder = panel(content, "")
    holder.setMaximumWidth(width)
    return column(scrolling(column(STRETCH, row(STRETCH, (holder, 100), STRETCH), STRETCH, margin=20)))


def progress_bar(name: str) -> QProgressBar:
    result = QProgressBar()
    result.setTextVisible(False)
    result.setAccessibleName(name)
    return result


def _filled[Box: QBoxLayout](layout: Box, items: tuple[Item, ...], spacing: int, margin: int) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for entry in items:
        item, share = entry if isinstance(entry, tuple) else (entry, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout


class Icon(QWidget):
    """`colour` names one of the theme's colours."""

    def __init__(self, name: str, size: int, colour: str = "accent") -> None:
        super().__init__()
        self._name, self._colour = name, colour
        self.setFixedSize(size, size)

    def paintEvent(self, _: QPaintEvent) -> None:
        with painter_on(self) as painter:
            draw_icon(painter, QRectF(self.rect()), self._name, getattr(colours(), self._colour))


class IconButton(QPushButton):
    def __init__(self, icon: str, description: str, on_click: Callable[[], object], size: int = 30) -> None:
        super().__init__()
        self.setProperty("role", "icon")
        self.setFixedSize(size, size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.show_icon(icon, description)
        self.clicked.connect(lambda: on_click())

    def show_icon(self, icon: str, description: str) -> None:
        self._icon = icon
        self.setToolTip(description)
        self.setAccessibleName(description)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inset = self.width() / 5
        with painter_on(self) as painter:
            colour = colours().text if self.isEnabled() else colours().disabled
            draw_icon(painter, QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), self._icon, colour)


class Choice(QComboBox):
    """One of many values, by their names."""

    def __init__(self, choices: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(24)
        self.offer(choices, value)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def offer(self, choices: Mapping[Any, str], value: object) -> None:
        """Sends no signal."""
        self._values = list(choices)
        self.blockSignals(True)
        self.clear()
        self.addItems(list(choices.values()))
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)
        self.blockSignals(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a form must not change what it says."""
        event.ignore()


class Segments(QFrame):
    """A few choices side by side, of which one is in force."""

    chosen = Signal()

    def __init__(self, name: str, choices: Mapping[Any, str]) -> None:
        super().__init__()
        self.setProperty("role", "segments")
        self.setAccessibleName(name)
        self.buttons = {value: button(text, lambda: None, "segment") for value, text in choices.items()}
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setAutoExclusive(True)
            each.toggled.connect(self._on_toggled)  # The arrow keys check a button without clicking it.
        self.setLayout(row(*self.buttons.values(), spacing=0, margin=2))
        self.set_value(next(iter(choices)))

    @property
    def value(self) -> Any:
        return next(value for value, each in self.buttons.items() if each.isChecked())

    def set_value(self, value: object) -> None:
        self.buttons[value].setChecked(True)

    def _on_toggled(self, checked: bool) -> None:
        if checked:
            self.chosen.emit()
