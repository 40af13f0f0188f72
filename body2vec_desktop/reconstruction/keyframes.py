"""Picks sharp frames that are evenly spread along the walk, in one pass and in bounded memory."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import cv2
import numpy as np

from body2vec_desktop.video.frames import Frame

KEYFRAME_COUNT = 64
_MOST_HELD = 110
_LEAST_CANDIDATES = 170
_LEAST_CANDIDATES_A_SECOND = 5
_MOST_DAWDLING_STRIDES = 3
"""A long video is looked at less often while the phone hardly moves."""
_THUMBNAIL_PX = 480
_FULL_STRIDE_PX = 6
"""Flow beyond this is fumbling or a jerk, and earns no more frames."""


@dataclass(frozen=True, eq=False)
class _Candidate:
    frame: Frame
    travel: float
    sharpness: float


def pick_keyframes(frames: Iterable[Frame], frame_count: int, duration_s: float) -> list[Frame]:
    """The first frame is always among them."""
    if frame_count <= KEYFRAME_COUNT:
        return [frame.at_working_size() for frame in frames]
    stride = max(1, int(frame_count / max(_LEAST_CANDIDATES, _LEAST_CANDIDATES_A_SECOND * duration_s)))
    flow_finder = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    held: list[_Candidate] = []
    longest_stride = stride * int(np.clip(frame_count // _LEAST_CANDIDATES // stride, 1, _MOST_DAWDLING_STRIDES))
    previous, travel, step = None, 0.0, stride
    for frame in (coming := iter(frames)):
        frame = frame.at_working_size()
        grey = frame.grey(_THUMBNAIL_PX)
        small = cv2.pyrDown(grey)
        if previous is not None and previous.shape == small.shape and min(small.shape) >= 32:
            flow = flow_finder.calc(previous, small, None)  # type: ignore[call-overload]
            moved_px = min(_FULL_STRIDE_PX, float(np.linalg.norm(flow[::4, ::4], axis=2).mean()))
            travel += moved_px
            dawdles = moved_px * longest_stride / step < _FULL_STRIDE_PX / 2
            step = longest_stride if dawdles else stride
        previous, travel = small, travel + 0.05
        held.append(_Candidate(frame, travel, float(cv2.Laplacian(grey, cv2.CV_32F).std()) + 1e-3))
        _thin(held, _MOST_HELD)
        deque(islice(coming, step - 1), maxlen=0)
    _thin(held, KEYFRAME_COUNT)
    return [candidate.frame for candidate in held]


def _thin(held: list[_Candidate], count: int) -> None:
    """Drop the frames that leave the smallest gaps, and the blurred ones sooner."""
    while len(held) > count:
        travel, sharpness = np.array([(each.travel, each.sharpness) for each in held]).T
        beside_neighbours = 2 * sharpness[1:-1] / (sharpness[:-2] + sharpness[2:])
        del held[1 + int(((travel[2:] - travel[:-2]) * beside_neighbours**2).argmin())]
