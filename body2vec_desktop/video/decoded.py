"""A video frame as the decoder leaves it, and its way to upright RGB."""

from dataclasses import dataclass, replace
from typing import Self

import av
import cv2
import numpy as np
from av.video.reformatter import Interpolation, VideoReformatter

from body2vec_desktop.video.frames import Size
from body2vec_desktop.video.hdr import HDR_TRANSFERS, tone_map

# Without the last two flags, swscale repeats each colour sample over four pixels, which moves colour edges.
_EXACT_COLOUR = Interpolation.BILINEAR | Interpolation.ACCURATE_RND | Interpolation.FULL_CHR_H_INT


@dataclass(frozen=True)
class Orientation:
    """One of the eight ways to store a picture: transposed or not, then flipped or not along each axis."""

    transposed: bool = False
    flips_x: bool = False
    flips_y: bool = False

    @classmethod
    def of(cls, frame: av.VideoFrame) -> Self:
        # `frame.rotation` cannot tell a mirror from a turn.
        matrix = frame.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls()
        x_from_x, y_from_x, _, x_from_y, y_from_y = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        if abs(x_from_y) > abs(x_from_x):
            return cls(True, x_from_y < 0, y_from_x < 0)
        return cls(False, x_from_x < 0, y_from_y < 0)

    def swap(self, size: Size) -> Size:
        """The stored size from the upright one, or the reverse."""
        return (size[1], size[0]) if self.transposed else size

    def upright(self, stored: np.ndarray) -> np.ndarray:
        # Always a copy: `stored` can be the decoder's own memory.
        picture = cv2.transpose(stored) if self.transposed else stored.copy()
        if self.flips_x or self.flips_y:
            cv2.flip(picture, -1 if self.flips_x and self.flips_y else int(self.flips_x), dst=picture)
        return picture


@dataclass(frozen=True, eq=False)
class DecodedPicture:
    stored: av.VideoFrame
    size: Size
    orientation: Orientation
    transfer: int

    @classmethod
    def of(cls, stored: av.VideoFrame, pixel_aspect: float) -> Self:
        orientation = Orientation.of(stored)
        # Pixels are made square by stretching, never by squeezing, so that no detail is lost.
        size = round(stored.width * max(pixel_aspect, 1)), round(stored.height / min(pixel_aspect, 1))
        return cls(stored, orientation.swap(size), orientation, stored.color_trc)

    def rgb(self, size: Size) -> np.ndarray:
        # Planar for 16 bits, because with these flags swscale 9 garbles the colours of "rgb48le".
        return self._upright(size, "rgb24", "gbrp16le", _EXACT_COLOUR)

    def grey(self, size: Size) -> np.ndarray:
        return self._upright(size, "gray", "gray16le", Interpolation.BILINEAR)

    def held_at(self, size: Size) -> Self:
        if size == self.size:
            return self
        return replace(self, stored=self._convert(size, self.stored.format.name, _EXACT_COLOUR), size=size)

    def _upright(self, size: Size, ordinary_format: str, deep_format: str, flags: Interpolation) -> np.ndarray:
        if self.transfer in HDR_TRANSFERS:
            pixels = tone_map(self._convert(size, deep_format, flags, "JPEG").to_ndarray(), self.transfer)
        else:
            pixels = self._convert(size, ordinary_format, flags, "JPEG").to_ndarray()
        return self.orientation.upright(pixels)

    def _convert(self, size: Size, layout: str, flags: Interpolation, levels: str | None = None) -> av.VideoFrame:
        # `stored.reformat` would leave a scaler, with its threads and buffers, attached to every frame that is kept.
        return VideoReformatter().reformat(
            self.stored, *self.orientation.swap(size), layout, interpolation=flags, dst_color_range=levels, threads=1
        )
