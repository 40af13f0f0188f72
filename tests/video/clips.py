"""Tiny videos, written as phones write theirs."""

from fractions import Fraction

import av
import numpy as np

WIDTH, HEIGHT = 128, 96
_FAST = {
    "libx264": {"crf": "10", "preset": "veryfast", "g": "8"},
    "libx265": {"crf": "10", "preset": "ultrafast", "x265-params": "log-level=none:keyint=8:min-keyint=8"},
    "libvpx-vp9": {"crf": "10", "cpu-used": "8", "g": "8"},
    "libsvtav1": {"crf": "10", "preset": "12", "g": "8"},
}
_TICK = Fraction(1, 600)


def numbered(count):
    """Pictures whose brightness gives their number, above a strip of noise that gives each frame some bytes."""
    pictures = [np.full((HEIGHT, WIDTH, 3), 20 + 5 * number, np.uint8) for number in range(count)]
    for number, picture in enumerate(pictures):
        picture[-16:] = np.random.default_rng(number).integers(0, 256, (16, WIDTH, 1))
    return pictures


def number_of(frame):
    return round((frame.rgb()[:40].mean() - 20) / 5)


def corners():
    """Red at top left and green at top right: no turn or mirror leaves it the same."""
    picture = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    picture[: HEIGHT // 2, : WIDTH // 2, 0] = 200
    picture[: HEIGHT // 2, WIDTH // 2 :, 1] = 200
    return picture


def write_clip(path, pictures, codec="libx264", times_s=None, prepare=None, muxer_options=None, metadata=None):
    """`pictures` are RGB arrays or finished frames; `prepare(stream)` sets anything else on the track."""
    with av.open(str(path), "w", options=muxer_options) as container:
        container.metadata.update(metadata or {})
        add_track(container, pictures, codec, prepare)(times_s)
    return path


def add_track(container, pictures, codec="libx264", prepare=None):
    """Returns the call that writes the track, since all tracks must exist before any is written."""
    frames = [p if isinstance(p, av.VideoFrame) else _as_frame(p) for p in pictures]
    stream = container.add_stream(codec, rate=30, options=_FAST[codec])
    stream.width, stream.height, stream.pix_fmt = frames[0].width, frames[0].height, frames[0].format.name
    stream.codec_context.time_base = _TICK
    if prepare:
        prepare(stream)

    def write(times_s=None):
        for number, frame in enumerate(frames):
            frame.pts, frame.time_base = round((times_s[number] if times_s else number / 30) / _TICK), _TICK
            frame.pict_type = 0
            container.mux(stream.encode(frame))
        container.mux(stream.encode())

    return write


def _as_frame(picture):
    return av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24").reformat(format="yuv420p")
