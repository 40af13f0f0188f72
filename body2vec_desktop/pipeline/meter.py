"""Turns the progress of stages that run side by side into one bar."""

import threading
from collections.abc import Callable

from body2vec_desktop.pipeline.events import Event, Progress, Stage

# Shares of a usual scan's time on two cores.
_WEIGHTS = {
    Stage.READING: 0.2,
    Stage.OUTLINING: 0.28,
    Stage.FOLLOWING: 0.3,
    Stage.BUILDING: 0.18,
    Stage.MEASURING: 0.04,
}


class Meter:
    """Any thread may report."""

    def __init__(self, send: Callable[[Event], None], stages: tuple[Stage, ...] = tuple(_WEIGHTS)) -> None:
        self._send = send
        self._done = dict.fromkeys(stages, 0.0)
        self._turn = threading.Lock()

    def send(self, event: Event) -> None:
        with self._turn:
            self._send(event)

    def advance(self, stage: Stage, done: float) -> None:
        with self._turn:
            self._done[stage] = done
            current = next((each for each, share in self._done.items() if share < 1), stage)
            behind = sum(_WEIGHTS[each] * share for each, share in self._done.items())
            self._send(Progress(current, behind / sum(_WEIGHTS[each] for each in self._done)))
