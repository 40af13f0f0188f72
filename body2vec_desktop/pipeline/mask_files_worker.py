"""The process behind `write_masks`."""

from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import Connection

import cv2
import numpy as np

from body2vec_desktop.bremnet.chroma import on_green
from body2vec_desktop.bremnet.light import LESSONS, LightOutliner, choose_lessons
from body2vec_desktop.bremnet.trained_outliner import outliner_in_use
from body2vec_desktop.bremnet.weights import download_models
from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.mask_files import MaskJob, MasksWritten
from body2vec_desktop.video.frames import Frame
from body2vec_desktop.video.seeker import FrameSeeker

_HEAVY_COST = 8
"""A measuring outline takes about as long as this many light ones."""


def serve(connection: Connection, job: MaskJob) -> None:
    download_models(lambda share: connection.send(Progress(Stage.DOWNLOADING, share)))
    empty = []
    with FrameSeeker(job.source) as frames:
        for frame, found in _outlines(frames, job, lambda share: connection.send(Progress(Stage.OUTLINING, share))):
            file = job.files[frame.index]
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, _png(frame, found, job.chroma))
            if found is None:
                empty.append(file.name)
    connection.send(MasksWritten(len(job.files), tuple(empty)))


def _outlines(
    frames: FrameSeeker, job: MaskJob, on_progress: Callable[[float], None]
) -> Iterator[tuple[Frame, Silhouette | None]]:
    """Refuses before the first is given, so that a video with nobody in it writes nothing."""
    closely = list(job.files) if job.at_measuring_quality else lesson_frames(len(frames))
    cost = _HEAVY_COST * len(closely) + len(job.files)

    on_progress(0)
    outliner, measured = outliner_in_use(), {}
    for done, index in enumerate(closely, 1):
        if job.at_measuring_quality:  # A frame's mask must not depend on which others were asked for.
            outliner.forget()
        measured[index] = outliner.outline(frames.frame(index).rgb(), index)
        on_progress(_HEAVY_COST * done / cost)
    if not any(measured.values()):
        raise Refusal(Cause.NO_PERSON)

    if len(measured) < len(job.files):
        light = taught_by(measured.values(), frames)
    for done, index in enumerate(job.files, 1):
        frame = frames.frame(index)
        yield frame, measured[index] if index in measured else light.outline(frame.rgb(), index)
        on_progress((_HEAVY_COST * len(closely) + done) / cost)


def lesson_frames(frame_count: int) -> list[int]:
    return np.linspace(0, frame_count - 1, min(LESSONS, frame_count), dtype=int).tolist()


def taught_by(measured: Iterable[Silhouette | None], frames: FrameSeeker) -> LightOutliner:
    if not (found := [each for each in measured if each]):
        raise Refusal(Cause.NO_PERSON)
    light = LightOutliner()
    light.fit([(frames.frame(each.frame).rgb(), each) for each in choose_lessons(found)])
    return light


def full_mask(frame: Frame, silhouette: Silhouette | None) -> np.ndarray:
    width, height = frame.size(None)
    return silhouette.mask(width, height) if silhouette else np.zeros((height, width), bool)


def _png(frame: Frame, silhouette: Silhouette | None, chroma: bool) -> bytes:
    mask = full_mask(frame, silhouette)
    picture = cv2.cvtColor(on_green(frame.rgb(None), mask), cv2.COLOR_RGB2BGR) if chroma else mask * np.uint8(255)
    return cv2.imencode(".png", picture)[1].tobytes()
