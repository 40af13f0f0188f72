import queue
from dataclasses import replace

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from body2vec_desktop.core.translation import use_translator
from body2vec_desktop.gui import app
from body2vec_desktop.gui.main_window import MainWindow
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.events import Event
from body2vec_desktop.pipeline.worker import Cancelled
from body2vec_desktop.records.scan_file import save_scan
from tests.gui.driver import Driver
from tests.video.clips import numbered, write_clip


@pytest.fixture(scope="session")
def application(qapp, tmp_path_factory):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("settings")))
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    app.prepare(qapp)
    yield qapp
    use_translator(str)


@pytest.fixture
def user(application, qtbot):
    """Someone in front of a fresh window."""
    window = MainWindow()
    window.resize(1366, 700)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    driver = Driver(window, qtbot)
    yield driver
    assert QApplication.activeModalWidget() is None
    window.session.close()
    assert window.close()
    window.deleteLater()


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return write_clip(tmp_path_factory.mktemp("clip") / "walk.mp4", numbered(30))


@pytest.fixture
def saved_scan(scan, clip, tmp_path):
    path = tmp_path / "scan.body2vec"
    save_scan(replace(scan, video=str(clip), filmed_at=None), path)
    return path


class StandIn:
    """Takes the pipeline's place: reports the events that it is given, and ends on anything else."""

    def __init__(self):
        self.calls = []
        self._script = queue.SimpleQueue()

    def then(self, *steps):
        for step in steps:
            self._script.put(step)

    def __call__(self, video, subject, on_event, cancel):
        self.calls.append((video, subject))
        while not cancel.wait(0.005):
            if self._script.empty():
                continue
            if isinstance(step := self._script.get(), Exception):
                raise step
            if not isinstance(step, Event):
                return replace(step, subject=subject, video=str(video))
            on_event(step)
        raise Cancelled


@pytest.fixture
def pipeline(monkeypatch):
    monkeypatch.setattr(run, "run_scan", stand_in := StandIn())
    return stand_in
