"""Files past each limit, and small files that claim to be, are refused under a cap on memory and time."""

import os
import struct
import subprocess
import sys

import av
import numpy as np
import pytest
from PIL import Image

from body2vec_desktop.reconstruction.scanner.files import MOST_ELEMENTS, MOST_MEGABYTES
from body2vec_desktop.video.limits import MAX_FRAMES, MAX_MINUTES, MAX_PHOTOS, MAX_VIDEO_SIDE_PX
from tests.scanner_files import glb
from tests.video.clips import corners, numbered, write_clip, write_photo

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")

_POINTS = np.random.default_rng(0).random((30_000, 3), np.float32)
_POSITIONS = {"componentType": 5126, "type": "VEC3"}


def overwrite_after(path, marker, skipped, content):
    whole = bytearray(path.read_bytes())
    start = whole.rindex(marker) + len(marker) + skipped
    whole[start : start + len(content)] = content
    path.write_bytes(whole)


def padded(path, start, size):
    path.write_bytes(start)
    os.truncate(path, size)


def many_frames(path):
    with av.open(write_clip(path.with_name("one.mp4"), [corners()[:16, :16]])) as one, av.open(path, "w") as many:
        source = next(one.demux())
        track = many.add_stream_from_template(source.stream)
        for number in range(MAX_FRAMES + 1):
            packet = av.Packet(bytes(source)[-20:] if number else bytes(source))
            packet.stream, packet.time_base, packet.is_keyframe = track, source.time_base, not number
            packet.pts = packet.dts = 40 * number
            many.mux(packet)


def claimed_frames(path):
    write_clip(path, numbered(3))
    overwrite_after(path, b"stsz", 4, struct.pack(">II", 1, 60_000_000))
    overwrite_after(path, b"stts", 8, struct.pack(">II", 60_000_000, 1))


def claimed_pixels(path):
    write_photo(path, corners())
    if path.suffix == ".jpg":
        overwrite_after(path, b"\xff\xc0\x00\x11", 1, struct.pack(">HH", 60_000, 60_000))
    else:
        overwrite_after(path, b"ispe", 4, struct.pack(">II", 30_000, 30_000))


def many_photos(folder):
    folder.mkdir()
    for number in range(MAX_PHOTOS + 1):
        (folder / f"{number}.jpg").touch()


def many_copies(path):
    accessors = [_POSITIONS | {"bufferView": 0, "count": len(_POINTS)}]
    scenes = [{"nodes": list(range(2000))}]
    path.write_bytes(glb(_POINTS.tobytes(), accessors=accessors, nodes=[{"mesh": 0}] * 2000, scenes=scenes))


def many_meshes(path):
    accessors = [_POSITIONS | {"bufferView": 0, "count": len(_POINTS)}]
    meshes = [{"primitives": [{"attributes": {"POSITION": 0}}] * 2000}]
    path.write_bytes(glb(_POINTS.tobytes(), accessors=accessors, meshes=meshes))


_OVER = MOST_ELEMENTS + 1
FILES = {
    "long.mp4": ("TOO_LONG", lambda path: write_clip(path, numbered(2), times_s=[0, 60 * MAX_MINUTES + 1])),
    "many frames.mkv": ("TOO_LONG", many_frames),
    "claimed frames.mp4": ("TOO_LONG", claimed_frames),
    "wide.mp4": ("TOO_LARGE", lambda path: write_clip(path, [np.zeros((16, MAX_VIDEO_SIDE_PX + 16, 3), np.uint8)])),
    "large.png": ("TOO_LARGE", lambda path: Image.new("1", (11_000, 11_000)).save(path)),
    "claimed.jpg": ("TOO_LARGE", claimed_pixels),
    "claimed.heic": ("TOO_LARGE", claimed_pixels),
    "photos": ("TOO_MANY_PHOTOS", many_photos),
    "heavy.ply": ("SHAPE_TOO_LARGE", lambda path: padded(path, b"ply\n", 10 * MOST_MEGABYTES * 10**6)),
    "claimed.ply": ("SHAPE_TOO_LARGE", lambda path: path.write_text("ply\nelement face 4000000000\nend_header\n")),
    "many.stl": ("SHAPE_TOO_LARGE", lambda path: padded(path, struct.pack("<80xI", _OVER), 84 + 50 * _OVER)),
    "claimed.stl": ("NOT_A_SHAPE", lambda path: padded(path, struct.pack("<80xI", 4 * 10**9), 134)),
    "triangles.obj": ("SHAPE_TOO_LARGE", lambda path: path.write_text("v 0 0 1\n" * 3 + "f 1 2 3\n" * _OVER)),
    "points.obj": ("SHAPE_TOO_LARGE", lambda path: path.write_text("v 0 0 1\n" * (_OVER + 1))),
    "claimed.glb": ("SHAPE_TOO_LARGE", lambda path: path.write_bytes(glb(accessors=[_POSITIONS | {"count": 10**9}]))),
    "copies.glb": ("SHAPE_TOO_LARGE", many_copies),
    "meshes.glb": ("SHAPE_TOO_LARGE", many_meshes),
    "ordinary.mp4": ("opened", lambda path: write_clip(path, numbered(2))),
    "ordinary.glb": ("opened", lambda path: path.write_bytes(glb(_POINTS.tobytes()))),
}


def test_every_limit_is_refused_within_a_gigabyte_and_a_few_seconds(tmp_path):
    for name, (_, write) in FILES.items():
        write(tmp_path / name)
    command = [sys.executable, "-m", "tests.faults.capped", *(tmp_path / name for name in FILES)]
    # Each thread reserves memory, so that the cap would otherwise depend on the processor.
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"OMP_NUM_THREADS": "1"})
    outcomes = dict(zip(FILES, done.stdout.splitlines(), strict=False))
    assert outcomes == {name: expected for name, (expected, _) in FILES.items()}, done.stderr
