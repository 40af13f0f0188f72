"""Harder inputs, made from the video. A held frame decodes faster than a new one, so a phone's would take longer."""

import time
from fractions import Fraction
from itertools import islice

import av
import trimesh

from tests.mannequin import mannequin_body
from tests.scanner_files import save

_4K_PX = 3840
_FASTEST_X265 = "log-level=none:qp=24:keyint=60:bframes=0:rc-lookahead=0:scenecut=0:me=dia:merange=16:max-merge=1"
_TIMED_FRAMES = 240


def write_half_walk(video, path):
    with av.open(video) as source, av.open(path, "w") as target:
        track = source.streams.video[0]
        copy = target.add_stream_from_template(track)
        for packet in islice(source.demux(track), track.frames // 2):
            packet.stream = copy
            target.mux(packet)


def write_4k(video, path):
    """Enlarged, each frame held to make 60 a second."""
    _encode(video, path, "libx265", {"x265-params": _FASTEST_X265}, rate=60, longest_side_px=_4K_PX)


def write_long(video, path):
    """The same single lap, ten times as slowly."""
    _encode(video, path, "libx264", {"qp": "22", "g": "60"}, slowness=10)


def write_mesh(_video, path):
    body = mannequin_body(voxel_m=0.0085)
    save(path, *trimesh.remesh.subdivide(*trimesh.remesh.subdivide(body.vertices, body.faces)))


WRITERS = {"half.mp4": write_half_walk, "mesh.ply": write_mesh, "long.mp4": write_long, "4k.mp4": write_4k}


def describe(video):
    with av.open(video) as source:
        track = source.streams.video[0]
        codec, seconds = track.codec_context.name.upper(), source.duration / av.time_base
        return f"{seconds:.0f} s of {track.width} x {track.height} {codec} at {float(track.average_rate):.0f} fps"


def decoding_s(video):
    """What decoding alone would take, judged from the first frames."""
    with av.open(video) as source:
        track = source.streams.video[0]
        track.thread_type = "AUTO"
        frames = source.decode(track)
        next(frames)
        start = time.perf_counter()
        count = sum(1 for _ in islice(frames, _TIMED_FRAMES))
        return (time.perf_counter() - start) * track.frames / count


def _encode(video, path, codec, options, rate=None, longest_side_px=None, slowness=1):
    with av.open(video) as source, av.open(path, "w") as target:
        old = source.streams.video[0]
        old.thread_type = "AUTO"
        rate = rate or round(old.average_rate)
        scale = longest_side_px / max(old.width, old.height) if longest_side_px else 1
        new = target.add_stream(codec, rate, {"preset": "ultrafast"} | options)
        new.width, new.height = (2 * round(scale * side / 2) for side in (old.width, old.height))
        new.pix_fmt, new.thread_type = old.pix_fmt, "AUTO"
        for tag in ("color_primaries", "color_trc", "colorspace", "color_range"):
            setattr(new.codec_context, tag, getattr(old.codec_context, tag))
        written = 0
        for count, frame in enumerate(source.decode(old), 1):
            if count == 1:
                new.set_display_rotation(frame.rotation)
            picture = frame.reformat(new.width, new.height)
            picture.time_base, picture.pict_type = Fraction(1, rate), 0
            while written < count * slowness * rate / old.average_rate:
                picture.pts = written
                target.mux(new.encode(picture))
                written += 1
        target.mux(new.encode())
