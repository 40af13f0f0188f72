"""Reads a video from start to end."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import av

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video.frames import Frame


@dataclass(frozen=True)
class VideoInfo:
    frame_count: int
    duration_s: float
    filmed_at: datetime | None


def probe(path: Path) -> VideoInfo:
    """Quick, and raises the `Refusal` that reading would."""
    try:
        with av.open(str(path)) as container:
            stream = container.streams.best("video")
            times = [packet.pts for packet in container.demux(stream) if packet.pts is not None]
            return VideoInfo(len(times), float((max(times) - min(times)) * stream.time_base), None)
    except av.FFmpegError as error:
        raise Refusal(Cause.NOT_A_VIDEO) from error


def read_frames(path: Path) -> Iterator[Frame]:
    with av.open(str(path)) as container:
        stream = container.streams.best("video")
        stream.thread_type = "AUTO"
        for index, frame in enumerate(container.decode(stream)):
            yield Frame(index, frame.time, frame)
