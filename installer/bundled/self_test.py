"""`body2vec self-test FOLDER`: the window measures the sample, shows it in 3D and saves the PDF.

It has settings and a library of its own, so it is safe on a computer that holds patients.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import ImageQt
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from body2vec_desktop.gui import app, opengl
from body2vec_desktop.gui.main_window import MainWindow
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.gui.viewer.body_view import BodyView
from body2vec_desktop.pipeline.doctor import describe_system
from body2vec_desktop.pipeline.worker import Worker, WorkerCrashed
from body2vec_desktop.records.library import Library

_PATIENCE_S = 900
_LEAST_SHARE_DRAWN = 0.02


class Failed(Exception):
    pass


def run(folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        sys.exit(f"{folder} is not empty. Name a new folder.")
    application = QApplication(sys.argv[:1])
    application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        app.prepare(application)
        library = Library(Path(scratch, "library"))
        library.save_settings(library.settings())
        QSettings().setValue("folders/library", str(library.folder))
        window = MainWindow()
        window.resize(1366, 768)
        window.show()
        try:
            findings = _work_through(window, folder)
            (folder / "doctor.txt").write_text(describe_system() + "\n", "utf-8")
            with Worker(f"{__name__}:_load_the_rest") as worker:
                worker.receive()
        except (Failed, WorkerCrashed) as failure:
            window.grab().save(str(folder / "failure.png"))
            sys.exit(f"The self-test failed: {getattr(failure, 'log', failure)}")
        finally:
            window.release()
    (folder / "self-test.json").write_text(json.dumps(findings, indent=2), "utf-8")
    without_3d = "" if findings["shows_3d"] else " This computer has no OpenGL 3.2, so there is no 3D view."
    print(f"The self-test passed.{without_3d} Its pictures and report are in {folder}")
    return 0


def _work_through(window: MainWindow, folder: Path) -> dict[str, object]:
    began = time.monotonic()
    window.desk.clinic.read_settings()
    window.commands.open_sample()
    _wait("the sample to open", lambda: window.desk.sessions)
    session = window.desk.sessions[0]
    _wait("the sample to be measured", lambda: session.step is Step.INSPECT or session.failure)
    if session.failure:
        raise Failed(getattr(session.failure, "log", session.failure))
    seconds = time.monotonic() - began
    if opengl.has_opengl():
        _check_3d(window.findChild(BodyView))
    _pause(2)  # For the video's frame, which is only for the picture's sake.
    window.grab().save(str(folder / "window.png"))
    _save_pdf(window, folder / "report.pdf")
    girths = {site.value: round(girth.girth_cm, 1) for site, girth in session.review.measurements.girths.items()}
    return {"girths_cm": girths, "seconds_to_measure": round(seconds), "shows_3d": opengl.has_opengl()}


def _check_3d(view: BodyView) -> None:
    _wait("the 3D view", lambda: view.scene)
    _pause(1)
    picture = np.asarray(ImageQt.fromqimage(view.scene.widget.grabFramebuffer()))
    if (picture != picture[0, 0]).any(axis=2).mean() < _LEAST_SHARE_DRAWN:
        raise Failed("the 3D view is empty.")


def _save_pdf(window: MainWindow, file: Path) -> None:
    def answer() -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file))
            dialog.accept()

    report = window.front.report()
    _wait("the report", lambda: report.record)
    answering = QTimer(interval=100)
    answering.timeout.connect(answer)
    answering.start()
    report.save_pdf()
    _wait("the PDF to be saved", lambda: report.last_saved or window.notice.isVisible())
    answering.stop()
    if not (file.exists() and file.read_bytes().startswith(b"%PDF")):
        raise Failed("the PDF was not saved.")


def _load_the_rest(connection: object) -> None:
    """What scanner files, photos and backups need, and the sample does not."""
    import open3d
    import pillow_heif
    import pyrage
    import trimesh

    connection.send([module.__name__ for module in (open3d, pillow_heif, pyrage, trimesh)])


def _wait(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            raise Failed(f"it waited {_PATIENCE_S} s for {what}.")
        _pause(0.1)


def _pause(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()
