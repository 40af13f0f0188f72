"""Starts the window."""

import importlib
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.gui import language, opengl, theme
from body2vec_desktop.gui.main_window import MainWindow

_ROOMY = QSize(1440, 860)
_NEEDED_SOON = ("video.seeker", "pipeline.run", "records.refiling", "report.export")


def run(file: Path | None = None, demo: bool = False) -> int:
    """`file` is a video or a saved scan; `demo` measures the bundled sample."""
    application = QApplication(sys.argv[:1])
    # Painting asks for the interpreter's lock many times over, and waits this long each time that a thread holds it.
    sys.setswitchinterval(0.0005)
    prepare(application)
    window = MainWindow()
    room = application.primaryScreen().availableSize()
    window.resize(_ROOMY.boundedTo(room))
    if room.width() > _ROOMY.width() and room.height() > _ROOMY.height():
        window.show()
    else:
        window.showMaximized()
    window.desk.clinic.read_settings()
    if demo:
        window.commands.open_sample()
    elif file:
        window.commands.open_files([file])
    importer = threading.Thread(target=_import_ahead, args=(opengl.has_opengl(),))
    QTimer.singleShot(100, importer.start)
    return application.exec()


def prepare(application: QApplication) -> None:
    application.setOrganizationName("body2vec")
    application.setApplicationName("body2vec")
    application.setDesktopFileName("body2vec")  # Ties the window to its menu entry.
    application.setWindowIcon(QIcon(str(theme.ICONS / "body2vec.svg")))
    application.setStyle("Fusion")
    language.apply_language()
    for face in (RESOURCES / "fonts").glob("Inter-*.otf"):
        QFontDatabase.addApplicationFont(str(face))
    font = QFont("Inter")
    font.setPixelSize(13)
    application.setFont(font)
    application.styleHints().colorSchemeChanged.connect(theme.apply_theme)
    theme.apply_theme()


def _import_ahead(with_3d: bool) -> None:
    """While the user is choosing a video, so that no later step waits for it."""
    for module in _NEEDED_SOON:
        importlib.import_module(f"body2vec_desktop.{module}")
    if with_3d:
        importlib.import_module("pyvista.plotting")
