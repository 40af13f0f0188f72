"""The light and dark colours, and the style sheet made from them."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from body2vec_desktop.core.paths import RESOURCES

ICONS = RESOURCES / "icons"


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    sunken: str
    line: str
    edge: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_wash: str
    on_accent: str
    warning: str
    warning_wash: str
    error: str
    body_shadow: str
    body_lit: str
    chosen: str
    """The level being looked at."""


LIGHT = Colours(
    window="#f2f5f7", card="#ffffff", sunken="#e9eef1", line="#dde3e8", edge="#aab6c0",
    text="#16232c", muted="#566672", disabled="#9aa7b1",
    accent="#0b6b78", accent_hover="#095762", accent_wash="#e1f1f3", on_accent="#ffffff",
    warning="#8f5200", warning_wash="#fdf2df", error="#b3261e",
    body_shadow="#22384a", body_lit="#9db3c4", chosen="#c2500a",
)  # fmt: skip
DARK = Colours(
    window="#11171c", card="#1a232a", sunken="#131b21", line="#2b3740", edge="#4d5d69",
    text="#e7edf1", muted="#9dadb8", disabled="#5f6e79",
    accent="#52c3d1", accent_hover="#7ad4df", accent_wash="#1a3840", on_accent="#06242a",
    warning="#f2b863", warning_wash="#372c19", error="#ff9c94",
    body_shadow="#43586a", body_lit="#dbe7f0", chosen="#ffa05c",
)  # fmt: skip

_STYLE = Template("""
QMainWindow, QDialog { background: $window; }
QMenuBar { background: $card; padding: 1px 8px; }
QMenuBar::item { padding: 3px 9px; border-radius: 4px; }
QMenuBar::item:selected, QMenu::item:selected { background: $accent_wash; color: $text; }
QMenu { background: $card; border: 1px solid $edge; padding: 4px; }
QMenu::item { padding: 6px 22px 6px 12px; }
QMenu::item:disabled { color: $disabled; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QToolTip { background: $card; color: $text; border: 1px solid $edge; padding: 4px; }

QFrame[role=header] { background: $card; border-bottom: 1px solid $line; }
QFrame[role=tabs] { background: $card; border-bottom: 1px solid $line; }
QTabBar { outline: none; }
QTabBar::tab { color: $muted; padding: 6px 12px; border: 1px solid transparent; border-bottom-width: 3px;
               font-weight: 600; }
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $accent; }
QTabBar::tab:focus { border-color: $accent; }
QFrame[role=warning] { background: $warning_wash; border: 1px solid $warning; border-radius: 8px; }
QFrame[role=footer] { background: $card; border-top: 1px solid $line; }
QFrame[role=card] { background: $card; border: 1px solid $line; border-radius: 10px; }
QFrame[role=box] { border: 1px solid $edge; border-radius: 7px; }
QFrame[role=plain] { background: $card; }
QFrame[role=drop] { background: $card; border: 1px dashed $edge; border-radius: 10px; }
QFrame[role=notice] { background: $warning_wash; border-bottom: 1px solid $warning; }
QFrame[role=advice] { background: $accent_wash; border-radius: 8px; }
QFrame[role=segments] { background: $sunken; border-radius: 7px; }
QFrame[role=rule] { background: $line; min-height: 1px; max-height: 1px; }

QLabel[role=title] { font-size: 22px; font-weight: 600; }
QLabel[role=heading] { font-size: 15px; font-weight: 600; }
QLabel[role=lead] { font-size: 15px; }
QLabel[role=strong] { font-weight: 600; }
QLabel[role=muted] { color: $muted; }
QLabel[role=small] { color: $muted; font-size: 12px; }
QLabel[role=caution] { color: $warning; font-size: 12px; font-weight: 600; }
QLabel[role=error] { color: $error; font-size: 12px; font-weight: 600; }

QPushButton { background: $card; border: 1px solid $edge; border-radius: 7px; padding: 8px 16px; font-weight: 500;
              outline: none; }
QPushButton:hover { background: $sunken; }
QPushButton:focus { border: 2px solid $accent; padding: 7px 15px; }
QPushButton:disabled { color: $disabled; border-color: $line; }
QPushButton[role=primary] { background: $accent; color: $on_accent; border: 2px solid $accent; padding: 7px 22px;
                            font-weight: 600; }
QPushButton[role=primary]:hover { background: $accent_hover; }
QPushButton[role=primary]:focus { border-color: $text; }
QPushButton[role=primary]:disabled { background: $sunken; border-color: $sunken; color: $disabled; }
QPushButton[role=quiet] { background: transparent; color: $accent; border: 2px solid transparent; padding: 3px 7px; }
QPushButton[role=quiet]:hover { background: $accent_wash; }
QPushButton[role=quiet]:focus { border-color: $accent; }
QPushButton[role=quiet]:disabled { color: $disabled; }
QPushButton[role=segment] { background: transparent; color: $muted; border: 1px solid transparent;
                            border-radius: 5px; padding: 4px 9px; font-size: 12px; }
QPushButton[role=segment]:hover { color: $text; }
QPushButton[role=segment]:checked { background: $card; color: $text; border-color: $edge; }
QPushButton[role=segment]:focus { border: 2px solid $accent; padding: 3px 8px; }
QPushButton[role=bare] { background: transparent; border: none; padding: 0; }
QPushButton[role=bare]:hover { background: $sunken; }
QPushButton[role=match] { text-align: left; color: $accent; padding: 5px 10px; }
QPushButton[role=match]:focus { padding: 4px 9px; }
QPushButton::menu-indicator { image: url("$icons/arrow.svg"); width: 14px; height: 14px;
                              subcontrol-origin: padding; subcontrol-position: right center; left: -8px; }
QPushButton[role=icon], QPushButton[role=icon]:focus { padding: 0; }

QLineEdit, QDoubleSpinBox, QPlainTextEdit { background: $card; border: 1px solid $edge; border-radius: 7px; }
QLineEdit { padding: 8px 10px; font-size: 14px; }
QLineEdit:disabled, QComboBox:disabled { color: $disabled; border-color: $line; }
QLineEdit[invalid=true] { border-color: $error; }
QLineEdit:focus { border: 2px solid $accent; padding: 7px 9px; }
QPlainTextEdit:focus { border: 2px solid $accent; }
QComboBox { background: $card; border: 1px solid $edge; border-radius: 7px; padding: 8px 10px; font-size: 14px; }
QComboBox:focus { border: 2px solid $accent; padding: 7px 9px; }
QComboBox::drop-down { border: none; width: 26px; }
QComboBox::down-arrow { image: url("$icons/arrow.svg"); width: 14px; }
QComboBox QAbstractItemView { border: 1px solid $edge; }
QCheckBox, QRadioButton { spacing: 8px; padding: 2px; border: 1px solid transparent; border-radius: 5px;
                          outline: none; }
QCheckBox:focus, QRadioButton:focus { border-color: $accent; }
QCheckBox:disabled, QRadioButton:disabled { color: $disabled; }
QCheckBox::indicator, QRadioButton::indicator { width: 14px; height: 14px; background: $card; border: 1px solid $muted;
                                                border-radius: 4px; }
QRadioButton::indicator { border-radius: 8px; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked { background: white;
                                                                image: url("$icons/check.svg"); }
QRadioButton::indicator:checked { image: url("$icons/dot.svg"); }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { border-color: $line; }
QListView, QTreeView { background: $card; border: none; outline: none; }
QTreeView::item { padding: 5px 22px 5px 8px; }
QTreeView::item:selected { background: $accent_wash; color: $text; border-top: 1px solid $edge;
                           border-bottom: 1px solid $edge; }
QTreeView::item:selected:active { border-color: $accent; }
QHeaderView::section { background: $card; color: $muted; border: none; padding: 4px 22px 4px 11px; font-size: 12px; }
QDoubleSpinBox { padding: 4px 6px; }
QDoubleSpinBox:focus { border: 2px solid $accent; padding: 3px 5px; }
QDoubleSpinBox:disabled { color: $disabled; border-color: $line; }

QProgressBar { background: $line; border: none; border-radius: 4px; min-height: 8px; max-height: 8px; }
QProgressBar::chunk { background: $accent; border-radius: 4px; }
QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: $edge; border-radius: 3px; margin: 2px; min-height: 28px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")

_in_force = LIGHT


def colours() -> Colours:
    return _in_force


def font(size_px: int = 13, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    result = QApplication.font()
    result.setPixelSize(size_px)
    result.setWeight(weight)
    return result


def appearance() -> str:
    """One of "system", "light" and "dark"."""
    return str(QSettings().value("appearance", "system"))


def choose_appearance(choice: str) -> None:
    QSettings().setValue("appearance", choice)
    apply_theme()


def apply_theme() -> None:
    global _in_force
    system_is_dark = QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
    _in_force = {"light": LIGHT, "dark": DARK}.get(appearance(), DARK if system_is_dark else LIGHT)
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setPalette(_palette(_in_force))
    application.setStyleSheet(_STYLE.substitute(asdict(_in_force), icons=ICONS.as_posix()))


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.card), QColor(c.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), c.text),
        ((role.Base, role.ToolTipBase), c.card),
        ((role.Highlight, role.Link, role.Accent), c.accent),
        ((role.HighlightedText,), c.on_accent),
        ((role.PlaceholderText,), c.muted),
        ((role.Dark,), c.line),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
