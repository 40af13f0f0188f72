"""Starts the window as `body2vec` does, with settings and a library of its own. Its imports count in the start."""

import pkgutil
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication

from body2vec_desktop.cli.main import main
from body2vec_desktop.gui import app


def open_window(connection, scratch, script, *arguments):
    """Sends a word once the window is painted, then the rows that `script` yields, then None.

    `scratch` holds an empty library.
    """

    def run_script(window):
        connection.send("painted")
        try:
            if script:
                user = pkgutil.resolve_name("tests.benchmarks.speed.user:TimedUser")(window)
                for row in pkgutil.resolve_name(script)(user, Path(scratch), *arguments):
                    connection.send(row)
        except Exception as fault:  # Qt's loop would swallow it.
            faults.append(fault)
        finally:
            window.release()
            QApplication.exit()

    class FirstPaint(QObject):
        def eventFilter(self, window, event):
            if event.type() is QEvent.Type.Paint:
                window.removeEventFilter(self)
                QTimer.singleShot(0, lambda: run_script(window))
            return False

    class WatchedWindow(app.MainWindow):
        def __init__(self):
            super().__init__()
            self.installEventFilter(FirstPaint(self))

    faults = []
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
    settings = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "body2vec", "body2vec")
    settings.setValue("language", "en")
    settings.setValue("folders/library", str(Path(scratch, "library")))
    settings.sync()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    app.MainWindow = WatchedWindow
    if code := main([]):
        raise RuntimeError(f"The window ended with code {code}.")
    if faults:
        raise faults[0]
    connection.send(None)
