"""A frame of a video or a photo, converted to an upright 8-bit picture only when it is asked for."""

from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Protocol

import numpy as np

WORKING_SIDE_PX = 1920
"""Larger frames are shrunk to this: beyond it sway, not resolution, limits a girth."""

Size = tuple[int, int]
"""Width and height."""


class Picture(Protocol):
    """Pixels as they are stored. Every size is that of the upright picture, in square pixels."""

    @property
    def size(self) -> Size: ...

    def rgb(self, size: Size) -> np.ndarray: ...

    def grey(self, size: Size) -> np.ndarray: ...

    def held_at(self, size: Size) -> Picture: ...


@dataclass(frozen=True, eq=False)
class Frame:
    index: int
    time_s: float
    """Since the first frame."""
    picture: Picture

    def size(self, longest_side_px: int | None = WORKING_SIDE_PX) -> Size:
        """Of what `rgb` and `grey` return; None asks for the full size."""
        width, height = self.picture.size
        shrink = min(1, longest_side_px / max(width, height)) if longest_side_px else 1
        return max(1, round(width * shrink)), max(1, round(height * shrink))

    def rgb(self, longest_side_px: int | None = WORKING_SIDE_PX) -> np.ndarray:
        return self.picture.rgb(self.size(longest_side_px))

    def grey(self, longest_side_px: int | None = WORKING_SIDE_PX) -> np.ndarray:
        return self.picture.grey(self.size(longest_side_px))

    def working_pixels(self, pixels: np.ndarray, found_in: np.ndarray) -> np.ndarray:
        """Where (..., 2) pixels of a smaller copy of this frame lie at its working size."""
        return (pixels + 0.5) * np.divide(self.size(), found_in.shape[1::-1]) - 0.5

    def at_working_size(self) -> Frame:
        """The frame to keep: it holds no more pixels than `rgb()` needs, whatever the file's resolution."""
        return replace(self, picture=self.picture.held_at(self.size()))


@dataclass(frozen=True)
class VideoInfo:
    frame_count: int
    duration_s: float
    """From the first frame to the last."""
    filmed_at: datetime | None
    """With its time zone."""
    size: Size
    """Of the first frame, upright and at full size."""
    photos: tuple[Path, ...] = ()
    """Each frame's file, where the frames are photos. They need not share a size."""
