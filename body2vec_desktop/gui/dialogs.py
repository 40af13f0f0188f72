"""The few boxes that interrupt."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QPlainTextEdit, QWidget

from body2vec_desktop import __version__
from body2vec_desktop.core.translation import tr
from body2vec_desktop.gui.models import folders
from body2vec_desktop.gui.widgets.basics import STRETCH, Icon, button, column, label, row


def confirm(parent: QWidget, question: str, consequence: str, go_on: str, keep: str) -> bool:
    """Enter and Escape both keep things as they are."""
    dialog = _dialog(parent, "body2vec")
    safe = button(keep, dialog.reject, "primary")
    words = column(label(question, "heading", wrap=True), label(consequence, "muted", wrap=True))
    choices = row(STRETCH, button(go_on, dialog.accept), safe)
    dialog.setLayout(column(words, 12, choices, margin=24))
    dialog.setMinimumWidth(440)
    safe.setDefault(True)
    safe.setFocus()
    return dialog.exec() == QDialog.DialogCode.Accepted


def show_text(parent: QWidget, title: str, text: str) -> None:
    box = QPlainTextEdit(readOnly=True, plainText=text)
    box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    box.setMinimumSize(680, 360)
    show(parent, title, column(box), button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(text)))


def show_message(parent: QWidget, title: str, text: str) -> None:
    words = label(text, wrap=True)
    words.setMinimumWidth(400)
    show(parent, title, column(label(title, "heading"), words))


def ask_where_to_save(parent: QWidget, title: str, kind: str, name: str, suffix: str) -> Path | None:
    """Starts in the folder that this `kind` of file last went to."""
    dialog = QFileDialog(parent, title, str(folders.last(kind) / name), f"*{suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)  # Added before the dialog asks about replacing a file.
    file = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if file:
        folders.remember(kind, file.parent)
    return file


def show_about(parent: QWidget) -> None:
    text = tr(
        "Waist and hip girths from a phone video. Everything stays on this computer.\n\n"
        "This is not a certified medical device. Each report says what its accuracy has been shown on."
    )
    words = column(label(f"body2vec {__version__}", "heading"), label(text, wrap=True))
    show(parent, tr("About body2vec"), row(column(Icon("body2vec", 56), STRETCH), (words, 1), spacing=18))


def show(parent: QWidget, title: str, content: QLayout, *buttons: QWidget) -> None:
    dialog = _dialog(parent, title)
    close = button(tr("Close"), dialog.reject, "primary")
    dialog.setLayout(column((content, 1), 8, row(STRETCH, *buttons, close), margin=24))
    close.setDefault(True)
    dialog.open()


def _dialog(parent: QWidget, title: str) -> QDialog:
    dialog = QDialog(parent.window())
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog
