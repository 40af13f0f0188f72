"""Leads the networks' process through the measuring frames."""

import threading

import numpy as np

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.pipeline.events import Outlined, Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.walk import Walk, bearings
from body2vec_desktop.video.frames import Frame

_LEAST_FOUND_SHARE = 0.4
_WIDEST_STEP_DEGREES = 15
_MOST_EXTRA = 10
_SENT_AHEAD = 12
"""Enough to keep the networks busy while a native call holds this process up."""


def fill_gaps(
    found: list[Silhouette], keyframes: list[Frame], walk: Walk, outliner: Worker, meter: Meter
) -> list[Silhouette]:
    """More outlines where those found lie far apart round the circle, as after a pause or fumbling."""
    bearing = {frame: float(bearings(camera.centre)) for frame, camera in walk.cameras.items()}
    found = found.copy()
    untried = {frame.index: frame for frame in keyframes if frame.index in bearing.keys() - {s.frame for s in found}}
    for _ in range(min(_MOST_EXTRA, len(untried))):
        covered = np.array([bearing[each.frame] for each in found if each.frame in bearing])
        apart = {index: np.abs((bearing[index] - covered + 180) % 360 - 180).min(initial=180) for index in untried}
        index = max(apart, key=apart.__getitem__)
        if apart[index] < _WIDEST_STEP_DEGREES / 2:
            break
        outliner.send((index, untried.pop(index).rgb(), [], min(found, key=lambda each: abs(each.frame - index))))
        if silhouette := outliner.receive():
            found.append(silhouette)
            meter.send(Outlined(silhouette))
    return sorted(found, key=lambda each: each.frame)


def outline_frames(
    frames: dict[int, Frame], corrections: Corrections, outliner: Worker, meter: Meter, enough: threading.Event
) -> list[Silhouette]:
    """In the order filmed. Once `enough` is set, it goes on only until it knows that there is a person."""
    order = sorted(frames)
    if click := corrections.patient_click:
        # The walk is a ring, so following from the clicked frame comes round to the frames before it.
        order.sort(key=lambda index: index < click.frame)
    found: list[Silhouette] = []
    unsent = order.copy()
    for done in range(len(order)):
        while unsent and len(order) - len(unsent) < done + _SENT_AHEAD:
            index = unsent.pop(0)
            outliner.send((index, frames[index].rgb(), corrections.clicks_on(index), None))
        if silhouette := outliner.receive():
            found.append(silhouette)
            meter.send(Outlined(silhouette))
        if done + 1 - len(found) > (1 - _LEAST_FOUND_SHARE) * len(order):
            raise Refusal(Cause.NO_PERSON)
        if enough.is_set() and len(found) > 2:
            break
        meter.advance(Stage.OUTLINING, (done + 1) / len(order))
    return sorted(found, key=lambda each: each.frame)
