"""Loads the models for what the user will do next, while the processor is idle and for one tab at a time."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from body2vec_desktop.pipeline import standby

if TYPE_CHECKING:
    from body2vec_desktop.gui.models.desk import Desk

PAUSE_MS = 300
"""What has just been opened is painted first."""


class Forethought(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._think)
        desk.changed.connect(lambda: self._pause.isActive() or self._pause.start())

    def stop(self) -> None:
        self._pause.stop()
        standby.dismiss()

    def _think(self) -> None:
        sessions = self._desk.sessions
        idle = not any(session.running for session in sessions)
        filmed = [session for session in sessions if session.footage.info and not session.from_scanner]
        unmeasured = [session for session in filmed if not (session.review.has_scan or session.failure)]
        if not unmeasured:
            standby.dismiss()
        elif idle:
            standby.call_up()
        for session in filmed:
            if session is self._desk.current:
                if idle and session.ready and not unmeasured:
                    session.footage.prepare_outlines()
            elif unmeasured or self._desk.current in filmed:
                session.footage.rest()
