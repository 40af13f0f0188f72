"""The process that follows the paper's recipe, on a video or on a scanner's file."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from body2vec_desktop.bremnet.chroma import on_green
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.method import Cloud, Method
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.mask_maker import Kind, Masker, MaskMaker, MaskProgress, Step
from body2vec_desktop.pipeline.paper_recipe import scan_of_cloud
from body2vec_desktop.reconstruction.colmap import solve_cloud
from body2vec_desktop.reconstruction.features import Features, find_features, stands_still
from body2vec_desktop.reconstruction.paper_cloud import face_forward, require_whole_person, stand_cloud
from body2vec_desktop.reconstruction.paper_features import features_on_green, match_in_sequence
from body2vec_desktop.reconstruction.scanner.files import read_shape
from body2vec_desktop.reconstruction.scanner.standing import require_whole, stand
from body2vec_desktop.reconstruction.walk import Walk
from body2vec_desktop.video.frames import Frame, Size
from body2vec_desktop.video.reader import probe, read_frames

MOST_FRAMES = 500
_LEAST_FRAMES = 16
_FEATURES_DONE, _MATCHES_DONE = 0.65, 0.8
"""Shares of a usual run's time."""
_MOST_CUT_OFF = 0.5
_MASKER = Masker(Kind.LIGHT)

_Report = Callable[[Stage, float], None]


def scan(
    connection: Connection, video: Path, subject: Subject, method: Method, trim: tuple[int, int] | None, scratch: Path
) -> None:
    def report(stage: Stage, fraction: float) -> None:
        connection.send(Progress(stage, fraction))

    threadpool_limits(1)
    cv2.setNumThreads(1)
    info = probe(video)
    wanted = chosen_frames(info.frame_count, trim)
    masked = method is Method.PAPER
    frames = _Frames(video, wanted, Stage.OUTLINING if masked else Stage.READING, report)
    features, heights_px = _on_green(frames, report) if masked else (_unmasked(frames), {})
    walk = stand_cloud(_reconstruct(features, frames.size, scratch, report), subject.stature_m)
    if masked:
        require_whole_person(walk, heights_px)
        walk = face_forward(walk, subject.stature_m)
    found = scan_of_cloud(walk, Cloud.MASKED if masked else Cloud.UNMASKED, subject, video, len(wanted))
    report(Stage.MEASURING, 1)
    connection.send(replace(found, filmed_at=info.filmed_at, corrections=Corrections(trim_frames=trim)))


def scan_file(connection: Connection, file: Path, subject: Subject) -> None:
    threadpool_limits(1)
    connection.send(Progress(Stage.BUILDING, 0))
    standing = stand(read_shape(file), subject.stature_m)
    require_whole(standing, subject.stature_m)
    points = standing.even * subject.stature_m / standing.even[:, 2].max()
    connection.send(Progress(Stage.MEASURING, 1))
    connection.send(scan_of_cloud(Walk({}, points), Cloud.SCANNED, subject, file))


def chosen_frames(frame_count: int, trim: tuple[int, int] | None) -> list[int]:
    """All of them, or `MOST_FRAMES` evenly spread."""
    first, last = trim or (0, frame_count - 1)
    last = min(last, frame_count - 1)
    if (count := last - first + 1) < _LEAST_FRAMES:
        raise Refusal(Cause.TOO_SHORT)
    return np.linspace(first, last, min(count, MOST_FRAMES)).round().astype(int).tolist()


class _Frames:
    """The wanted frames in one pass, with progress."""

    def __init__(self, video: Path, wanted: list[int], stage: Stage, report: _Report) -> None:
        self.video, self.wanted, self._stage, self._report = video, wanted, stage, report
        self.size = next(frame for frame in read_frames(video) if frame.index == wanted[0]).size()

    def __iter__(self) -> Iterator[Frame]:
        frames = (frame for frame in read_frames(self.video) if frame.index in self.wanted)
        for done, frame in zip(range(len(self.wanted)), frames, strict=False):
            if frame.size() != self.size:
                raise Refusal(Cause.MIXED_SIZES)
            self._report(self._stage, _FEATURES_DONE * done / len(self.wanted))
            yield frame


def _unmasked(frames: _Frames) -> dict[int, Features]:
    features = {frame.index: find_features(frame) for frame in frames}
    if stands_still(list(features.values()), frames.size):
        raise Refusal(Cause.PHONE_STILL)
    return features


def _on_green(frames: _Frames, report: _Report) -> tuple[dict[int, Features], dict[int, int]]:
    """The features of each frame that shows someone, and how tall they are in it."""

    def on_loading(progress: MaskProgress) -> None:
        if progress.step is Step.DOWNLOADING:
            report(Stage.DOWNLOADING, progress.fraction)

    features, heights_px, cut_off = {}, {}, 0
    with MaskMaker([_MASKER], on_loading, None) as maker:
        for frame, masks in zip(frames, maker.masks(frames.video, frames.wanted), strict=True):
            mask = cv2.resize(masks[_MASKER].view(np.uint8), frames.size, interpolation=cv2.INTER_NEAREST_EXACT)
            if mask.any():
                left, top, width, heights_px[frame.index] = cv2.boundingRect(mask)
                box = (left, top, width, heights_px[frame.index])
                features[frame.index] = features_on_green(on_green(frame.rgb(), mask), box)
                cut_off += bool(mask[:3].any() or mask[-3:].any())
    if len(features) < _LEAST_FRAMES:
        raise Refusal(Cause.NO_PERSON)
    if cut_off > _MOST_CUT_OFF * len(features):
        raise Refusal(Cause.CUT_OFF)
    return features, heights_px


def _reconstruct(features: dict[int, Features], size: Size, scratch: Path, report: _Report) -> Walk:
    def matched() -> Iterator[tuple[int, int, np.ndarray]]:
        furthest = 0
        for pair in match_in_sequence(list(features.values())):
            furthest = max(furthest, pair[0])
            report(Stage.FOLLOWING, _FEATURES_DONE + (_MATCHES_DONE - _FEATURES_DONE) * furthest / len(features))
            yield pair
        report(Stage.BUILDING, _MATCHES_DONE)

    try:
        return solve_cloud(features, matched(), size, scratch)
    except Refusal as refusal:
        raise Refusal(Cause.FRAGMENTS) from refusal
