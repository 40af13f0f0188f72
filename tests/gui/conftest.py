import queue
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QApplication

from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.core.translation import use_translator
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.gui import app, language, opengl, wording
from body2vec_desktop.gui.models import forethought
from body2vec_desktop.pipeline import mask_preview, run
from body2vec_desktop.pipeline.events import Event
from body2vec_desktop.pipeline.worker import Cancelled
from body2vec_desktop.records import library as library_module
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.scan_file import save_scan
from tests.gui.driver import Driver
from tests.video.clips import numbered, write_clip


@pytest.fixture(scope="session")
def application(qapp, tmp_path_factory):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("settings")))
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings().setValue("language", "en")
    app.prepare(qapp)
    yield qapp
    use_translator(str)


@pytest.fixture(autouse=True)
def library_folder(tmp_path_factory, monkeypatch):
    """Takes the place of the real library's, for every test here."""
    folder = tmp_path_factory.mktemp("data") / "library"
    monkeypatch.setattr(library_module, "default_folder", lambda: folder)
    return folder


@pytest.fixture(autouse=True)
def without_forethought(monkeypatch):
    """Else every test that opens a video would load the models."""
    monkeypatch.setattr(forethought, "PAUSE_MS", 10**7)


@pytest.fixture
def library():
    return Library()


@pytest.fixture
def user(application, qtbot):
    """Someone in front of a fresh window."""
    driver = Driver(qtbot)
    yield driver
    assert QApplication.activeModalWidget() is None
    driver.window.release()
    assert driver.window.close()
    driver.window.deleteLater()
    QSettings().remove("folders")
    wording.use_units(Units.METRIC)
    if language.language() != "en":
        language.choose_language("en")


@pytest.fixture
def without_3d(monkeypatch):
    """For tests that are not about the body, which is slow to draw."""
    monkeypatch.setattr(opengl, "has_opengl", lambda: False)


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    return write_clip(tmp_path_factory.mktemp("clip") / "walk.mp4", numbered(30))


@pytest.fixture(scope="session")
def other_clip(tmp_path_factory):
    return write_clip(tmp_path_factory.mktemp("clip") / "second walk.mp4", numbered(31))


@pytest.fixture
def saved_scan(scan, clip, tmp_path):
    path = tmp_path / "scan.body2vec"
    save_scan(replace(scan, video=str(clip), filmed_at=None), path)
    return path


class StandIn:
    """Takes the pipeline's place: reports the events that it is given, and ends on anything else."""

    def __init__(self):
        self.calls, self.corrections = [], []
        self._script = queue.SimpleQueue()

    def then(self, *steps):
        for step in steps:
            self._script.put(step)

    def correct(self, scan, corrections, on_event, cancel):
        return self(Path(scan.video), scan.subject, on_event, cancel, corrections)

    def __call__(self, video, subject, on_event, cancel, corrections):
        self.calls.append((video, subject))
        self.corrections.append(corrections)
        while not cancel.wait(0.005):
            if self._script.empty():
                continue
            if isinstance(step := self._script.get(), Exception):
                raise step
            if not isinstance(step, Event):
                return replace(with_subject(step, subject), video=str(video), corrections=corrections)
            on_event(step)
        raise Cancelled


@pytest.fixture
def pipeline(monkeypatch):
    monkeypatch.setattr(run, "run_scan", stand_in := StandIn())
    monkeypatch.setattr(run, "correct_scan", stand_in.correct)
    return stand_in


@pytest.fixture
def previews(monkeypatch):
    """Every stand-in for the outlining process that was started."""
    started = []

    class Preview:
        def __init__(self, video):
            self.stopped = False
            started.append(self)

        def teach(self, silhouettes):
            self.example = silhouettes[0]

        def silhouette(self, index, cancel):
            return replace(self.example, frame=index)

        def stop(self):
            self.stopped = True

    monkeypatch.setattr(mask_preview, "MaskPreview", Preview)
    return started
