"""A video file as numbered frames."""

from collections.abc import Generator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import av
from av.container import InputContainer

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video.container import noticing_loss, open_video, refusing_faults
from body2vec_desktop.video.decoded import DecodedPicture
from body2vec_desktop.video.frames import Frame, VideoInfo
from body2vec_desktop.video.limits import MAX_VIDEO_SIDE_PX, video_too_large
from body2vec_desktop.video.timeline import read_timeline

# Apple's own tag is the moment of filming in local time; `creation_time` changes when a clip is trimmed or shared.
_DATE_TAGS = ("com.apple.quicktime.creationdate", "creation_time")
_UNSET_CLOCK_YEAR = 2001


class Clip:
    """Holds the file open only while frames are being read."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with open_video(path) as (container, stream), refusing_faults():
            self._timeline = read_timeline(container, stream)
            self._filmed_at = _filmed_at(container)

    def __len__(self) -> int:
        return len(self._timeline)

    def describe(self) -> VideoInfo:
        first = next(self.frames())
        return VideoInfo(len(self), self._timeline.time_s(-1), self._filmed_at, first.size(None))

    def start_for(self, index: int) -> int:
        """The frame that decoding must start from to reach this one."""
        return self._timeline.index_at(self._timeline.key_stamps[self._timeline.key_before(index)])

    def frames(self, start: int = 0) -> Generator[Frame]:
        """Every frame from `start` on, with none missing."""
        key = self._timeline.key_before(start)
        # Some files land after the key frame that was asked for; the one before it, or the beginning, then serves.
        for attempt in sorted({key, max(key - 1, 0), 0}, reverse=True):
            wanted = start
            for frame in self._decode_from(attempt):
                if frame.index > wanted:
                    break
                if frame.index == wanted:
                    yield frame
                    wanted += 1
            if wanted == len(self):
                return
            if wanted > start:
                break
        with noticing_loss(self._path):
            raise Refusal(Cause.CUT_FILE)

    def _decode_from(self, key: int) -> Generator[Frame]:
        timeline = self._timeline
        with open_video(self._path) as (container, stream), refusing_faults():
            if key:
                container.seek(timeline.key_stamps[key], stream=stream)
            for stored in container.decode(stream):
                index = len(self) if stored.pts is None else timeline.index_at(stored.pts)
                if index < len(self) and timeline.stamps[index] == stored.pts:
                    yield Frame(index, timeline.time_s(index), _checked_picture(stored, stream))


def _checked_picture(stored: av.VideoFrame, stream: av.VideoStream) -> DecodedPicture:
    if stored.is_corrupt:  # The decoder has painted over the damage, and an outline there would be invented.
        raise Refusal(Cause.CUT_FILE)
    picture = DecodedPicture.of(stored, float(stream.sample_aspect_ratio or 1))
    if max(picture.size) > MAX_VIDEO_SIDE_PX:
        raise video_too_large()
    return picture


def _filmed_at(container: InputContainer) -> datetime | None:
    for tag in _DATE_TAGS:
        with suppress(KeyError, ValueError):
            # FFmpeg joins the values of a tag that the file holds twice.
            moment = datetime.fromisoformat(container.metadata[tag].partition(";")[0])
            if moment.year > _UNSET_CLOCK_YEAR:
                return moment if tag == _DATE_TAGS[0] and moment.tzinfo else _as_local(moment)
    return None


def _as_local(moment: datetime) -> datetime:
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone()
