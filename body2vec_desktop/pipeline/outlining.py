"""Leads the networks' process through the measuring frames."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

import numpy as np

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.pipeline.events import Outlined, Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.walk import Walk, degrees_apart
from body2vec_desktop.video.frames import Frame

_LEAST_FOUND_SHARE = 0.4
_WIDEST_STEP_DEGREES = 15
_MOST_EXTRA = 10
_SENT_AHEAD = 4
"""Enough to keep the networks busy while a native call holds this process up."""


def fill_gaps(
    found: list[Silhouette], keyframes: list[Frame], walk: Walk, outliner: Worker, meter: Meter
) -> list[Silhouette]:
    """More outlines where those found lie far apart round the circle, as after a pause or fumbling."""
    centre = {frame: camera.centre for frame, camera in walk.cameras.items()}
    found = found.copy()
    untried = {frame.index: frame for frame in keyframes if frame.index in centre.keys() - {s.frame for s in found}}
    for _ in range(min(_MOST_EXTRA, len(untried))):
        covered = np.reshape([centre[each.frame] for each in found if each.frame in centre], (-1, 3))
        apart = {index: degrees_apart(centre[index], covered).min(initial=180) for index in untried}
        index = max(apart, key=apart.__getitem__)
        if apart[index] < _WIDEST_STEP_DEGREES / 2:
            break
        outliner.send((index, untried.pop(index).rgb(), [], min(found, key=lambda each: abs(each.frame - index))))
        if silhouette := outliner.receive():
            found.append(silhouette)
            meter.send(Outlined(silhouette))
    return sorted(found, key=lambda each: each.frame)


class Outlining:
    """The measuring frames in the order filmed, on a thread of their own. Leaving the `with` waits for them."""

    def __init__(self, corrections: Corrections, outliner: Worker, meter: Meter) -> None:
        self._corrections, self._outliner, self._meter = corrections, outliner, meter
        self._thread = ThreadPoolExecutor(1)
        self._opening: dict[int, Future[Silhouette | None]] = {}
        self._enough, self._abandoned = threading.Event(), threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: object, *_: object) -> None:
        if fault:
            self._abandoned.set()
        self._thread.shutdown()

    def open_with(self, frame: Frame) -> None:
        """The first frame always measures, so there is an outline to show while the rest is still being read."""
        if not self._corrections.patient_click:
            self._ask(frame)
            self._opening[frame.index] = self._thread.submit(self._answer)

    def start(self, frames: dict[int, Frame]) -> Future[list[Silhouette]]:
        return self._thread.submit(self._outline, frames)

    def settle_for_a_person(self) -> None:
        """It goes on only until it knows that there is one."""
        self._enough.set()

    def _outline(self, frames: dict[int, Frame]) -> list[Silhouette]:
        order = sorted(frames)
        if click := self._corrections.patient_click:
            # The walk is a ring, so following from the clicked frame comes round to the frames before it.
            order.sort(key=lambda index: index < click.frame)
        found: list[Silhouette] = []
        unsent = [index for index in order if index not in self._opening]
        for done, index in enumerate(order):
            while unsent and len(order) - len(unsent) < done + _SENT_AHEAD:
                self._ask(frames[unsent.pop(0)])
            if silhouette := self._opening[index].result() if index in self._opening else self._answer():
                found.append(silhouette)
            if done + 1 - len(found) > (1 - _LEAST_FOUND_SHARE) * len(order):
                raise Refusal(Cause.NO_PERSON)
            if self._enough.is_set() and len(found) > 2:
                break
            self._meter.advance(Stage.OUTLINING, (done + 1) / len(order))
        return sorted(found, key=lambda each: each.frame)

    def _ask(self, frame: Frame) -> None:
        self._outliner.send((frame.index, frame.rgb(), self._corrections.clicks_on(frame.index), None))

    def _answer(self) -> Silhouette | None:
        if silhouette := self._outliner.receive(self._abandoned):
            self._meter.send(Outlined(silhouette))
        return silhouette
