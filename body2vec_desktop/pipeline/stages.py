"""A whole scan, in order. Outlines and cameras are found side by side."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import Quality, Scan
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.landmarks.locate import locate_sites
from body2vec_desktop.landmarks.navel import find_navel
from body2vec_desktop.pipeline.events import Event, Outlined, Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.reconstruction.colmap import solve_cameras
from body2vec_desktop.reconstruction.features import find_features
from body2vec_desktop.reconstruction.figure import build_figure
from body2vec_desktop.reconstruction.keyframes import pick_keyframes
from body2vec_desktop.reconstruction.stance import find_stance
from body2vec_desktop.reconstruction.walk import Walk, circle_degrees, levelled, require_full_circle
from body2vec_desktop.video.frames import Frame, VideoInfo
from body2vec_desktop.video.reader import probe, read_frames

_LEAST_FRAMES = 16
_MOST_VIEWS = 40


def scan_video(
    video: Path,
    subject: Subject,
    corrections: Corrections,
    outliner: Worker,
    threads: int,
    scratch: Path,
    send: Callable[[Event], None],
) -> Scan:
    meter = Meter(send)
    threadpool_limits(1)
    cv2.setNumThreads(1)
    info = probe(video)
    if info.frame_count < _LEAST_FRAMES:
        raise Refusal(Cause.TOO_SHORT)
    keyframes = pick_keyframes(_reported(read_frames(video), info, meter), info)
    meter.advance(Stage.READING, 1)
    measuring = keyframes[:: 1 + len(keyframes) // (_MOST_VIEWS + 1)]
    cancel = threading.Event()
    with ThreadPoolExecutor(1) as side:
        outlining = side.submit(_outline, measuring, outliner, meter, cancel)
        try:
            walk = _follow(keyframes, threads, scratch, meter)
        except BaseException:
            cancel.set()
            raise
        silhouettes = outlining.result()
    stance = find_stance(walk, silhouettes, subject.stature_m)
    meter.advance(Stage.BUILDING, 0.5)
    figure = build_figure(stance, subject.stature_m)
    meter.advance(Stage.BUILDING, 1)
    frames = {frame.index: frame for frame in measuring}
    navel_m = find_navel(figure.body, stance.views, lambda index: frames[index].rgb(), subject.stature_m)
    landmarks = locate_sites(figure, subject, navel_m)
    meter.advance(Stage.MEASURING, 1)
    sway = [view.sway_at(np.array(0.6 * subject.stature_m)) for view in stance.views]
    quality = Quality(
        circle_degrees(np.array([view.camera.centre for view in stance.views])),
        float(np.sqrt(np.square(sway).sum(axis=1).mean())),
        figure.fits[0].scatter_m,
    )
    return Scan(
        subject,
        str(video.resolve()),
        info.filmed_at,
        datetime.now(UTC).astimezone(),
        tuple(stance.views),
        stance.walk.centres,
        figure.body,
        landmarks,
        quality,
    )


def _reported(frames: Iterator[Frame], info: VideoInfo, meter: Meter) -> Iterator[Frame]:
    for frame in frames:
        if frame.index % 15 == 0:
            meter.advance(Stage.READING, frame.index / info.frame_count)
        yield frame


def _outline(frames: list[Frame], outliner: Worker, meter: Meter, cancel: threading.Event) -> list[Silhouette]:
    found = []
    for frame in frames:
        outliner.send((frame.index, frame.rgb(), np.empty((0, 3))))
    for done in range(1, len(frames) + 1):
        if silhouette := outliner.receive(cancel):
            found.append(silhouette)
            meter.send(Outlined(silhouette))
        meter.advance(Stage.OUTLINING, done / len(frames))
    return found


def _follow(keyframes: list[Frame], threads: int, scratch: Path, meter: Meter) -> Walk:
    features = {}
    with ThreadPoolExecutor(threads) as pool:
        for frame, found in zip(keyframes, pool.map(find_features, keyframes), strict=True):
            features[frame.index] = found
            meter.advance(Stage.FOLLOWING, 0.55 * len(features) / len(keyframes))
    walk = solve_cameras(
        features, keyframes[0].size(), scratch, lambda s: meter.advance(Stage.FOLLOWING, 0.55 + 0.45 * s)
    )
    meter.advance(Stage.FOLLOWING, 1)
    walk = levelled(walk)
    require_full_circle(walk.centres, Cause.PART_CIRCLE)
    return walk
