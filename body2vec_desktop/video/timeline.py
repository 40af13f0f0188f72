"""Which frames a video shows and when, read without decoding. Every frame number comes from here."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import av
from av.container import InputContainer

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video.limits import MAX_FRAMES, MAX_MINUTES, too_long

_MISSING_END_S = 0.5


@dataclass(frozen=True)
class Timeline:
    stamps: list[int]
    """Each frame's presentation time, rising."""
    key_stamps: list[int]
    """Where decoding can start."""
    tick_s: av.AVRational

    def __len__(self) -> int:
        return len(self.stamps)

    def time_s(self, index: int) -> float:
        return float((self.stamps[index] - self.stamps[0]) * self.tick_s)

    def index_at(self, stamp: int) -> int:
        """The first frame at or after a time."""
        return bisect_left(self.stamps, stamp)

    def key_before(self, index: int) -> int:
        """Which of `key_stamps` a frame's decoding starts from."""
        return max(0, bisect_right(self.key_stamps, self.stamps[index]) - 1)


def read_timeline(container: InputContainer, stream: av.VideoStream) -> Timeline:
    """Reads the container to its end. Refuses a video that is cut short or too long."""
    promised_s = (container.duration or 0) / av.time_base
    if promised_s > 60 * MAX_MINUTES or stream.frames > MAX_FRAMES:
        raise too_long()
    is_matroska = "matroska" in container.format.name
    promised_bytes = max((entry.pos + entry.size for entry in stream.index_entries), default=0)
    if not is_matroska and promised_bytes > (container.size or 0):
        raise Refusal(Cause.CUT_FILE)

    stamps: list[int] = []
    key_stamps: list[int] = []
    end_s = 0.0
    for packet in container.demux():
        if packet.pts is None or not packet.time_base:
            continue
        end_s = max(end_s, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream_index != stream.index:
            continue
        if packet.is_corrupt:
            raise Refusal(Cause.CUT_FILE)
        if packet.is_keyframe:
            key_stamps.append(packet.pts)
        # An edit list discards frames, and those before the first key frame cannot be decoded.
        if not packet.is_discard and key_stamps and packet.pts >= key_stamps[0]:
            stamps.append(packet.pts)
        if len(stamps) > MAX_FRAMES:
            raise too_long()
    # Matroska has no table of its frames up front, so a cut shows only as an early end.
    if not stamps or not stream.time_base or (is_matroska and end_s < promised_s - _MISSING_END_S):
        raise Refusal(Cause.CUT_FILE)

    timeline = Timeline(sorted(set(stamps)), sorted(set(key_stamps)), stream.time_base)
    if timeline.time_s(-1) > 60 * MAX_MINUTES:
        raise too_long()
    return timeline
