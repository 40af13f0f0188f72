"""What lies open in the window, and which of it is in front."""

import gc
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from body2vec_desktop.core.subject import Subject
from body2vec_desktop.gui.models.clinic import Clinic
from body2vec_desktop.gui.models.files import Opened
from body2vec_desktop.gui.models.forethought import Forethought
from body2vec_desktop.gui.models.scan_job import JobLine
from body2vec_desktop.gui.models.session import Session


class Place(Enum):
    PATIENTS = auto()
    WELCOME = auto()


class Desk(QObject):
    changed = Signal()
    progressed = Signal()
    added = Signal(object)
    closing = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.clinic = Clinic(self)
        self.sessions: list[Session] = []
        self.current: Session | Place = Place.WELCOME
        self._last_place = Place.WELCOME
        self._line = JobLine()
        self._forethought = Forethought(self)

    @property
    def tabs(self) -> list[Session | Place]:
        return [*Place, *self.sessions]

    def show(self, tab: Session | Place) -> None:
        self.current = tab
        if isinstance(tab, Place):
            self._last_place = tab
        self.changed.emit()

    def show_next(self, by: int) -> None:
        self.show(self.tabs[(self.tabs.index(self.current) + by) % len(self.tabs)])

    def add(self, opened: Opened, subject: Subject | None = None) -> Session:
        if not gc.get_freeze_count():
            gc.freeze()  # The libraries are loaded by now, and each search through them would halt the window.
        session = Session(opened, subject, self.clinic, self._line, self)
        self.sessions.append(session)
        session.changed.connect(self.changed)
        session.progressed.connect(self.progressed)
        session.filing.removed.connect(lambda: self.close(session))
        self.added.emit(session)
        self.changed.emit()
        return session

    def close(self, session: Session) -> None:
        if session not in self.sessions:
            return
        index = self.sessions.index(session)
        self.sessions.remove(session)
        if self.current is session:
            self.current = self.sessions[min(index, len(self.sessions) - 1)] if self.sessions else self._last_place
        self.closing.emit(session)
        session.close()
        session.deleteLater()
        self.changed.emit()

    def close_all(self) -> None:
        self.current = self._last_place
        # The waiting ones first, so that none is started only to be stopped.
        for session in sorted(self.sessions, key=lambda each: not each.waiting):
            self.close(session)
        self._forethought.stop()
