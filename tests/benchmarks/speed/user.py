"""The tests' driver, with a stopwatch."""

import time
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.gui.driver import Driver

PATIENCE_S = 90


class TimedUser(Driver):
    """Waits in Qt's own loop, as the idle window does, so that other threads get the interpreter as usual."""

    def __init__(self, window):
        self.window = window

    def wait_for(self, condition, seconds=PATIENCE_S, every_ms=2):
        deadline = time.perf_counter() + seconds
        while not condition():
            if self.session and self.session.failure:
                raise self.session.failure
            if time.perf_counter() > deadline:
                raise TimeoutError(f"Waited {seconds} s in vain.")
            self.pause(every_ms / 1000)

    def pause(self, seconds):
        loop = QEventLoop()
        QTimer.singleShot(round(1000 * seconds), loop.quit)
        loop.exec()

    def settle(self):
        self.pause(0.05)
        self.wait_for(lambda: not self.window.commands.saving)

    def seconds(self, action, done):
        """From the action until its outcome has been painted."""
        start = time.perf_counter()
        action()
        self.wait_for(done)
        QApplication.processEvents()
        return time.perf_counter() - start

    @contextmanager
    def heartbeat(self):
        """Gives a list that is filled, on leaving, with each gap between beats and the time at which it began."""
        beats, gaps = [time.perf_counter()], []
        timer = QTimer(interval=10, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: beats.append(time.perf_counter()))
        timer.start()
        yield gaps
        timer.stop()
        gaps += [(later - earlier, earlier) for earlier, later in pairwise([*beats, time.perf_counter()])]
