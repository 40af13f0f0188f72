"""Videos and photos, written as phones write theirs."""

from fractions import Fraction
from itertools import chain

import av
import numpy as np
import pillow_heif
from PIL import ExifTags, Image

pillow_heif.register_heif_opener()

WIDTH, HEIGHT = 128, 96
_FAST = {
    "libx264": {"crf": "10", "preset": "veryfast", "g": "8"},
    "libx265": {"crf": "10", "preset": "ultrafast", "x265-params": "log-level=none:keyint=8:min-keyint=8"},
    "libvpx-vp9": {"crf": "10", "cpu-used": "8", "g": "8"},
    "libsvtav1": {"crf": "10", "preset": "12", "g": "8"},
}
_TICK = Fraction(1, 600)
BT2020_FROM_BT709 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]])
STORED_BY_ORIENTATION = {
    1: lambda a: a,
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: lambda a: a.swapaxes(0, 1),
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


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
    frames = (p if isinstance(p, av.VideoFrame) else _as_frame(p) for p in pictures)
    first = next(frames)
    stream = container.add_stream(codec, rate=30, options=_FAST[codec])
    stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = first.width, first.height, first.format.name
    stream.cctx.time_base = _TICK
    if prepare:
        prepare(stream)

    def write(times_s=None):
        for number, frame in enumerate(chain([first], frames)):
            frame.pts, frame.time_base = round((times_s[number] if times_s else number / 30) / _TICK), _TICK
            frame.pict_type = 0
            container.mux(stream.encode(frame))
        container.mux(stream.encode())

    return write


def write_photo(path, picture, orientation=1, taken=None, **options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    if taken:
        exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: taken}
    Image.fromarray(picture).save(path, exif=exif.tobytes(), **{"quality": 95} | options)
    return path


def hlg_signal(nits):
    scene = (nits / 1000) ** (1 / 1.2)
    return np.where(scene <= 1 / 12, np.sqrt(3 * scene), 0.17883 * np.log(np.abs(12 * scene - 0.28467)) + 0.55991)


def pq_signal(nits):
    power = (nits / 10_000) ** 0.15930
    return ((0.83594 + 18.85156 * power) / (1 + 18.6875 * power)) ** 78.84375


def _as_frame(picture):
    return av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24").reformat(format="yuv420p")
