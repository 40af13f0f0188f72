"""Harder inputs, made from the video.

Encoding is slow, so a few pictures a second are encoded as key frames and stored many times over. Each is decoded anew.
"""

import time
from fractions import Fraction
from itertools import islice

import av
import trimesh

from tests.mannequin import mannequin_body
from tests.scanner_files import save

_4K_PX = 3840
_PICTURES_A_SECOND = 6
_TIMED_FRAMES = 240


def write_half_walk(video, path):
    with av.open(video) as source, av.open(path, "w") as target:
        track = source.streams.video[0]
        copy = target.add_stream_from_template(track)
        for packet in islice(source.demux(track), track.frames // 2):
            packet.stream = copy
            target.mux(packet)


def write_4k(video, path):
    """Enlarged, at 60 frames a second."""
    _encode(video, path, "libx265", {"x265-params": "log-level=none:qp=27:keyint=1"}, rate=60, longest_side_px=_4K_PX)


def write_long(video, path):
    """The same single lap, ten times as slowly."""
    _encode(video, path, "libx264", {"qp": "25", "g": "1"}, slowness=10)


def write_mesh(_video, path):
    body = mannequin_body(voxel_m=0.0085)
    save(path, *trimesh.remesh.subdivide(*trimesh.remesh.subdivide(body.vertices, body.faces)))


MESHES = [f"mesh.{suffix}" for suffix in ("ply", "stl", "glb", "obj")]
WRITERS = {"half.mp4": write_half_walk, "long.mp4": write_long, "4k.mp4": write_4k} | dict.fromkeys(MESHES, write_mesh)


def describe(video):
    with av.open(video) as source:
        track = source.streams.video[0]
        codec, seconds = track.cctx.name.upper(), source.duration / av.time_base
        size = f"{track.cctx.width} x {track.cctx.height}"
        return f"{seconds:.0f} s of {size} {codec} at {float(track.average_rate):.0f} fps"


def decoding_s(video):
    """What decoding alone would take, judged from the first frames."""
    with av.open(video) as source:
        track = source.streams.video[0]
        track.cctx.thread_type = "AUTO"
        frames = source.decode(track)
        next(frames)
        start = time.perf_counter()
        count = sum(1 for _ in islice(frames, _TIMED_FRAMES))
        return (time.perf_counter() - start) * track.frames / count


def _encode(video, path, codec, options, rate=None, longest_side_px=None, slowness=1):
    with av.open(video) as source, av.open(path, "w") as target:
        old = source.streams.video[0]
        old.cctx.thread_type = "AUTO"
        rate = rate or round(old.average_rate)
        scale = longest_side_px / max(old.cctx.width, old.cctx.height) if longest_side_px else 1
        new = target.add_stream(codec, rate, {"preset": "ultrafast"} | options)
        new.cctx.width, new.cctx.height = (2 * round(scale * side / 2) for side in (old.cctx.width, old.cctx.height))
        new.cctx.pix_fmt, new.cctx.thread_type = old.cctx.pix_fmt, "AUTO"
        for tag in ("color_primaries", "color_trc", "colorspace", "color_range"):
            setattr(new.cctx, tag, getattr(old.cctx, tag))
        every = max(1, round(old.average_rate / _PICTURES_A_SECOND))

        def packets():
            for number, frame in enumerate(islice(source.decode(old), 0, None, every)):
                if number == 0:
                    new.set_display_rotation(frame.rotation)
                picture = frame.reformat(new.cctx.width, new.cctx.height)
                picture.pts, picture.time_base = number, Fraction(1, rate)
                yield from new.encode(picture)
            yield from new.encode()

        written = 0
        for count, packet in enumerate(packets(), 1):
            while written < count * every * slowness * rate / old.average_rate:
                copy = av.Packet(bytes(packet))
                copy.stream, copy.time_base, copy.is_keyframe = new, Fraction(1, rate), True
                copy.pts, copy.dts, copy.duration = written, written, 1
                target.mux(copy)
                written += 1
