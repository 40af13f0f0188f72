"""One video, stored again in the ways that phones and messengers store theirs."""

import struct
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, repeat

import av
import cv2
import numpy as np
from av.video.reformatter import ColorTrc

from body2vec_desktop.video.reader import probe, read_frames
from tests.video.clips import (
    BT2020_FROM_BT709,
    STORED_BY_ORIENTATION,
    add_track,
    hlg_signal,
    pq_signal,
    write_clip,
    write_photo,
)

_PHOTO_COUNT = 48
_BT709, _BT2020 = 1, 9
_X265 = "log-level=none:keyint=30"
_QUALITY = {
    "libx264": {"crf": "20", "preset": "superfast", "g": "30"},
    "libx265": {"crf": "20", "x265-params": _X265},
    "libvpx-vp9": {"crf": "24", "deadline": "realtime", "g": "30"},
    "libsvtav1": {"crf": "26", "g": "30"},
}
_HDR10 = "master-display=G(8500,39850)B(6550,2300)R(35400,14600)WP(15635,16450)L(10000000,1):max-cll=1000,400"
_HDR_SIGNALS = {ColorTrc.ARIB_STD_B67: hlg_signal, ColorTrc.SMPTE2084: pq_signal}


@dataclass(frozen=True)
class Storage:
    """How a track holds its upright pictures."""

    codec: str = "libx264"
    degrees: int = 0
    mirrored: bool = False
    transfer: int = ColorTrc.BT709
    short_side_px: int | None = None
    options: dict | None = None

    def frame(self, rgb):
        if self.short_side_px:
            scale = self.short_side_px / min(rgb.shape[:2])
            size = [2 * round(scale * side / 2) for side in rgb.shape[1::-1]]
            rgb = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
        rgb = np.ascontiguousarray(np.rot90(rgb[:, ::-1] if self.mirrored else rgb, -self.degrees // 90))
        if self.transfer not in _HDR_SIGNALS:
            return av.VideoFrame.from_ndarray(rgb, "rgb24").reformat(
                format="yuv420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
        # White is put at 203 nits, where both systems have it.
        light = cv2.transform(cv2.LUT(rgb, _as_16_bits(np.linspace(0, 1, 256) ** 2.2)), BT2020_FROM_BT709)
        signal = cv2.LUT(light, _as_16_bits(_HDR_SIGNALS[self.transfer](np.linspace(0, 203, 2**16))))
        return av.VideoFrame.from_ndarray(signal, "rgb48le").reformat(
            format="yuv420p10le", dst_colorspace="BT2020", dst_color_range="MPEG"
        )

    def prepare(self, stream):
        context, gamut = stream.cctx, _BT2020 if self.transfer in _HDR_SIGNALS else _BT709
        context.color_trc, context.color_primaries, context.colorspace = self.transfer, gamut, gamut
        context.options.update(_QUALITY[self.codec] | (self.options or {}))
        stream.set_display_rotation(self.degrees, hflip=self.mirrored)

    def write(self, path, pictures, times_s):
        write_clip(path, map(self.frame, pictures), self.codec, times_s, self.prepare)


def _as_16_bits(shares):
    return np.round(65535 * shares).astype(np.uint16)


def _pictures(video):
    return (frame.rgb(None) for frame in read_frames(video))


def _times_s(video):
    info = probe(video)
    return np.linspace(0, info.duration_s, info.frame_count)


def _plain(storage, video, path):
    storage.write(path, _pictures(video), _times_s(video).tolist())


def _trimmed(video, path):
    """The edit list hides a start that is upside down, which would spoil the scan if it were read."""
    times_s, hidden = _times_s(video), 20
    pictures = chain(map(np.flipud, islice(_pictures(video), hidden)), _pictures(video))
    Storage(degrees=90).write(path, pictures, [*-times_s[hidden:0:-1], *times_s])


def _variable_rate(video, path):
    """The rate halves for a stretch, as in dim light, and every frame comes a little early or late."""
    times_s = _times_s(video)
    number = np.arange(len(times_s))
    kept = (number % 2 == 0) | (np.abs(number / len(number) - 0.4) > 0.15)
    times_s += times_s[1] * np.random.default_rng(0).uniform(0, 0.4, len(times_s))
    pictures = (picture for picture, keep in zip(_pictures(video), kept, strict=True) if keep)
    Storage("libvpx-vp9").write(path, pictures, times_s[kept].tolist())


def _slow_motion_and_stills(video, path):
    """A quarter of the walk plays four times as slowly, and the first track holds one larger still."""
    times_s, storage, stills = _times_s(video), Storage(mirrored=True), Storage(short_side_px=2160)
    holds = np.where(np.abs(times_s / times_s[-1] - 0.5) < 0.125, 4, 1)
    frames = chain.from_iterable(map(repeat, map(storage.frame, _pictures(video)), holds, strict=True))
    with av.open(str(path), "w") as container:
        write_still = add_track(container, [stills.frame(next(_pictures(video)))], prepare=stills.prepare)
        write_walk = add_track(container, frames, prepare=storage.prepare)
        write_still()
        write_walk((times_s[1] * np.arange(holds.sum())).tolist())


def _dolby_vision(video, path):
    """Profile 8.4, as iPhones film: an HLG base layer and the box that announces it, but no metadata for each frame."""
    _plain(Storage("libx265", 270, transfer=ColorTrc.ARIB_STD_B67), video, path)
    content = bytearray(path.read_bytes())
    profile, level, has_metadata_and_base, compatible_with_hlg = 8, 5, 0b101, 4
    fields = profile << 9 | level << 3 | has_metadata_and_base, compatible_with_hlg << 4
    box = struct.pack(">I4sBBHB19x", 32, b"dvvC", 1, 0, *fields)
    place = content.rindex(b"moov")  # It ends the file, so no frame moves when it grows.
    for name in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", b"hev1"):
        place = content.index(name, place)
        content[place - 4 : place] = (int.from_bytes(content[place - 4 : place]) + len(box)).to_bytes(4)
    place = content.index(b"hvcC", place) - 4
    path.write_bytes(content[:place] + box + content[place:])


def _photos(suffix, options, video, folder):
    folder.mkdir()
    chosen = set(np.linspace(0, probe(video).frame_count - 1, _PHOTO_COUNT).round())
    for number, frame in enumerate(frame for frame in read_frames(video) if frame.index in chosen):
        orientation = 1 + number % 8
        stored = STORED_BY_ORIENTATION[orientation](frame.rgb(None))
        write_photo(folder / f"IMG_{number + 1}{suffix}", stored, orientation, **options)


@dataclass(frozen=True)
class Variant:
    about: str
    name: str
    write: Callable
    loses_detail: bool = False
    """It is then held to its own stated uncertainty."""


_HLG = Storage("libx265", 180, transfer=ColorTrc.ARIB_STD_B67)
_PQ = Storage("libx265", transfer=ColorTrc.SMPTE2084, options={"x265-params": f"{_X265}:{_HDR10}"})
_AT_PHONE_RATE = f"{_X265}:bitrate=8000"
"""8 Mbit/s at 30 fps. A rendered picture is so smooth that x265 otherwise gives a frame a quarter of that, or less."""
_FULL_HLG = replace(_HLG, options={"x265-params": _AT_PHONE_RATE})
_FULL_PQ = replace(_PQ, options={"x265-params": f"{_AT_PHONE_RATE}:{_HDR10}"})
_4K = Storage(degrees=270, short_side_px=2160, options={"preset": "ultrafast"})
_480P = Storage(short_side_px=480, options={"crf": "28", "preset": "veryfast", "profile": "baseline"})

VARIANTS = {
    "trimmed": Variant("H.264 MOV, 90°, edit list, upper case, three scripts", "患者 Müller مقطع.MOV", _trimmed),
    "hlg": Variant("HEVC MKV, HLG, 180°", "hlg.mkv", partial(_plain, _HLG)),
    "dolby": Variant("HEVC MOV, Dolby Vision 8.4, 270°", "dolby.mov", _dolby_vision),
    "hdr10": Variant("HEVC MP4, HDR10", "hdr10.mp4", partial(_plain, _PQ)),
    "hlg-8": Variant("The HLG file at a phone's bit rate", "hlg-8.mkv", partial(_plain, _FULL_HLG)),
    "hdr10-8": Variant("The HDR10 file at a phone's bit rate", "hdr10-8.mp4", partial(_plain, _FULL_PQ)),
    "variable": Variant("VP9 WebM, variable frame rate", "variable.webm", _variable_rate),
    "av1": Variant("AV1 MP4, mirrored and 90°", "av1.mp4", partial(_plain, Storage("libsvtav1", 90, mirrored=True))),
    "slow": Variant("H.264 MP4, slow motion, mirrored, second track", "slow.mp4", _slow_motion_and_stills),
    "4k": Variant("H.264 MP4, enlarged to 4K, 270°", "4k.mp4", partial(_plain, _4K)),
    "480p": Variant("A messenger's 480p copy", "480p.mp4", partial(_plain, _480P), loses_detail=True),
    "jpeg": Variant(
        f"{_PHOTO_COUNT} JPEG photos, all eight orientations", "Фото JPEG", partial(_photos, ".JPG", {"quality": 90})
    ),
    "heic": Variant(
        f"{_PHOTO_COUNT} HEIC photos, all eight orientations",
        "heic",
        partial(_photos, ".heic", {"quality": 60, "enc_params": {"preset": "ultrafast"}}),
    ),
}
