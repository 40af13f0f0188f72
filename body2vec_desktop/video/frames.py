"""A decoded frame, and its conversion to an upright 8-bit picture."""

from dataclasses import dataclass

import av
import numpy as np

WORKING_SIDE_PX = 1920
"""Larger frames are shrunk to this: beyond it sway, not resolution, limits a girth."""


@dataclass(frozen=True, eq=False)
class Frame:
    index: int
    time_s: float
    decoded: av.VideoFrame

    def rgb(self, longest_side_px: int | None = WORKING_SIDE_PX) -> np.ndarray:
        return self._upright("rgb24", longest_side_px)

    def grey(self, longest_side_px: int | None = WORKING_SIDE_PX) -> np.ndarray:
        return self._upright("gray", longest_side_px)

    def _upright(self, pixel_format: str, longest_side_px: int | None) -> np.ndarray:
        frame = self.decoded
        shrink = min(1, longest_side_px / max(frame.width, frame.height)) if longest_side_px else 1
        size = round(frame.width * shrink), round(frame.height * shrink)
        picture = frame.reformat(*size, pixel_format, interpolation="AREA").to_ndarray()
        return np.ascontiguousarray(np.rot90(picture, frame.rotation // 90))
