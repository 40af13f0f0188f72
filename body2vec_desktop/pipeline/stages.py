"""A whole scan, in order. Outlines and cameras are found side by side."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from body2vec_desktop.core.body import Body
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.landmarks.navel import find_navel
from body2vec_desktop.pipeline.assemble import Take, assemble
from body2vec_desktop.pipeline.events import Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.outlining import Outlining, fill_gaps
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.colmap import solve_cameras
from body2vec_desktop.reconstruction.features import Features, find_features, magnification_jumps, stands_still
from body2vec_desktop.reconstruction.keyframes import pick_keyframes
from body2vec_desktop.reconstruction.sheet import find_sheet
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.straight_edges import Facings, facings_by_edges, find_edges, room_is_bare
from body2vec_desktop.reconstruction.walk import PATH, SHEET, Walk, require_full_circle
from body2vec_desktop.video.frames import Frame, VideoInfo
from body2vec_desktop.video.reader import open_source

_LEAST_FRAMES = 16
_MOST_VIEWS = 40
_MOST_FEATURE_THREADS = 4
"""Each holds about 130 MB."""
_FEATURES_SHARE = 0.55
_NEARLY_ALL = 0.85


def scan_video(
    video: Path, subject: Subject, corrections: Corrections, outliner: Worker, scratch: Path, meter: Meter
) -> Scan:
    threadpool_limits(1)
    cv2.setNumThreads(1)
    source = open_source(video)
    info = source.describe()
    with Outlining(corrections, outliner, meter) as outlining:
        keyframes, clicked = _read(source.frames(), info, corrections, meter, outlining.open_with)
        measuring = {frame.index: frame for frame in keyframes[:: 1 + len(keyframes) // (_MOST_VIEWS + 1)]} | clicked
        frames = dict(sorted(({frame.index: frame for frame in keyframes} | clicked).items()))
        keyframes = list(frames.values())
        outlined = outlining.start(measuring)
        try:
            features = _find_features(keyframes, meter, outlined)
            with _blaming_zoom(features):
                walk = _follow(keyframes, features, scratch, meter)
        except Exception:
            outlining.settle_for_a_person()
            outlined.result()  # That there is nobody to measure is the better thing to say.
            raise
    silhouettes = fill_gaps(outlined.result(), keyframes, walk, outliner, meter)
    outliner.stop()  # Its memory is better spent on the body.

    @cache
    def picture_of(index: int) -> np.ndarray:
        return frames[index].rgb()

    def navel_height(body: Body, stance: Stance) -> float | None:
        return find_navel(body, stance.views, picture_of, subject.stature_m)

    take = Take(subject, corrections, str(video.resolve()), info.filmed_at, walk, silhouettes)
    with _blaming_zoom(features):
        return assemble(take, picture_of, navel_height, meter)


@contextmanager
def _blaming_zoom(features: dict[int, Features]) -> Iterator[None]:
    """A zoom shows only as a path or a body that makes no sense."""
    try:
        yield
    except Refusal as refusal:
        senseless = refusal.cause in (Cause.PATH_LOST, Cause.MOVED, Cause.UNCLEAR_OUTLINE)
        if senseless and magnification_jumps(list(features.values())):
            raise Refusal(Cause.ZOOMED) from refusal
        raise


def _read(
    every: Iterator[Frame], info: VideoInfo, corrections: Corrections, meter: Meter, on_first: Callable[[Frame], None]
) -> tuple[list[Frame], dict[int, Frame]]:
    """The keyframes, and the frames that the clinician has clicked on."""
    first, last = corrections.trim_frames or (0, info.frame_count - 1)
    count = min(last + 1, info.frame_count) - first
    if count < _LEAST_FRAMES:
        raise Refusal(Cause.TOO_SHORT)
    clicked = {}

    def trimmed() -> Iterator[Frame]:
        for frame in every:
            if frame.index % 15 == 0:
                meter.advance(Stage.READING, frame.index / (first + count))
            if frame.index > last:
                break
            if frame.index == first:
                on_first(frame.at_working_size())
            if frame.index >= first:
                if frame.index in corrections.clicked_frames:
                    clicked[frame.index] = frame.at_working_size()
                yield frame

    keyframes = pick_keyframes(trimmed(), count, info.duration_s * count / info.frame_count)
    if len({frame.size() for frame in keyframes}) > 1:
        raise Refusal(Cause.MIXED_SIZES)
    meter.advance(Stage.READING, 1)
    return keyframes, clicked


def _find_features(keyframes: list[Frame], meter: Meter, outlining: Future) -> dict[int, Features]:
    features = {}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_FEATURE_THREADS)) as pool:
        for frame, found in zip(keyframes, pool.map(find_features, keyframes), strict=True):
            if outlining.done() and (failure := outlining.exception()):
                pool.shutdown(cancel_futures=True)
                raise failure
            features[frame.index] = found
            meter.advance(Stage.FOLLOWING, _FEATURES_SHARE * len(features) / len(keyframes))
    return features


def _follow(keyframes: list[Frame], features: dict[int, Features], scratch: Path, meter: Meter) -> Walk:
    size = keyframes[0].size()
    if stands_still(list(features.values()), size):
        raise Refusal(Cause.PHONE_STILL)

    def report(done: float) -> None:
        meter.advance(Stage.FOLLOWING, _FEATURES_SHARE + (1 - _FEATURES_SHARE) * done)

    def better_facings(walk: Walk) -> Facings | None:
        if not room_is_bare(walk):
            return None
        return facings_by_edges(walk, {frame.index: find_edges(frame) for frame in keyframes})

    walk = solve_cameras(features, size, better_facings, scratch, report)
    report(1)
    followed_throughout = len(walk.cameras) > _NEARLY_ALL * len(keyframes)
    require_full_circle(walk.centres, Cause.PART_CIRCLE if followed_throughout else Cause.PATH_LOST)
    sheet = find_sheet(keyframes, walk)
    return replace(walk, marks={PATH: walk.centres} | ({} if sheet is None else {SHEET: sheet}))
