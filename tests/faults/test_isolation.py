"""Nothing reaches the network, and no file leads to another. strace sees native code too, and every process."""

import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest

from tests.scanner_files import glb
from tests.video.clips import numbered, write_clip
from tests.video.sample import sample_pictures

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")

_REACHING_OUT = "connect,sendto,sendmsg,sendmmsg"


def traced(log, calls, *words):
    """Python's output, and each of these system calls by it or a descendant. No connection is let through."""
    strace = ["strace", "-f", "--seccomp-bpf", "-s", "200", "-e", f"trace={calls}", "-o", log]
    command = [*strace, "-e", "inject=connect:error=ENETUNREACH", sys.executable, *words]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout, log.read_text().splitlines()


def with_address(calls):
    return [call for call in calls if "AF_INET" in call]


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server.getsockname()
        with suppress(BlockingIOError), server.accept()[0]:
            pytest.fail("Something connected.")


def test_the_trace_shows_a_childs_connection(tmp_path, listener):
    child = f"import socket; socket.socket().connect_ex({listener})"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    assert len(with_address(traced(tmp_path / "log", _REACHING_OUT, "-c", parent)[1])) == 1


def test_a_whole_scan_opens_no_network_connection(tmp_path, monkeypatch):
    (tmp_path := tmp_path / "患者 Müller").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    video = write_clip(tmp_path / "walk.mp4", sample_pictures(30, 16, 960))
    words = "-m", "body2vec_desktop", "measure", video, "--height-cm", "168", "--out", tmp_path
    _, calls = traced(tmp_path / "log", f"{_REACHING_OUT},execve", *words)
    assert (tmp_path / "report.pdf").exists()
    assert sum("--multiprocessing-fork" in call for call in calls) >= 2
    assert not with_address(calls)


def reference_movie(path, target):
    """QuickTime lets a track say that its frames are in another file, by an alias with that file's path."""
    content = bytearray(write_clip(path, numbered(2)).read_bytes())
    name = str(target).encode().replace(b"/", b":")
    alias = bytes(130) + b"\0\1\0\1" + bytes(16)
    alias += b"\0\2" + len(name).to_bytes(2) + name + bytes(len(name) % 2) + b"\xff\xff\0\0"
    start = content.rindex(b"moov")
    for box in (b"moov", b"trak", b"mdia", b"minf", b"dinf", b"dref", b"url "):
        start = content.index(box, start)
        content[start - 4 : start] = (int.from_bytes(content[start - 4 : start]) + len(alias)).to_bytes(4)
    path.write_bytes(content[:start] + b"alis" + bytes(4) + alias + content[start + 8 :])


def referring_to(target):
    """Each file's content, and what must come of opening it."""
    triangle = np.eye(3, dtype="<f4").tobytes()
    ply = f"ply\nformat ascii 1.0\ncomment TextureFile {target}\nelement vertex 2\n"
    ply += "".join(f"property float {axis}\n" for axis in "xyz") + "end_header\n0 0 0\n1 1 1\n"
    playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{target}\n#EXT-X-ENDLIST\n"
    return {
        "playlist.mp4": (playlist.encode(), "NOT_A_VIDEO"),
        "playlist.m3u8": (playlist.encode(), "NOT_A_VIDEO"),
        "list.mp4": (f"ffconcat version 1.0\nfile '{target}'\n".encode(), "NOT_A_VIDEO"),
        "drawing.jpg": (f'<svg><image href="{target}"/></svg>'.encode(), "BAD_PHOTO"),
        "buffer.gltf": (glb(buffers=[{"uri": target, "byteLength": 36}])[20:], "NOT_A_VIDEO"),
        "buffer.glb": (glb(buffers=[{"uri": target, "byteLength": 36}]), "NOT_A_SHAPE"),
        "texture.glb": (glb(triangle, images=[{"uri": target}], materials=[{}]), "opened"),
        "material.obj": (f"mtllib {target}\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n".encode(), "opened"),
        "texture.ply": (ply.encode(), "opened"),
    }


def test_no_file_leads_to_another_or_to_an_address(tmp_path, listener, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    other = write_clip(tmp_path / "elsewhere.mp4", numbered(2))
    targets = other.name, str(other), other.as_uri(), "http://{}:{}/elsewhere.mp4".format(*listener)
    expected = {tmp_path / "reference.mov": "CUT_FILE"}
    reference_movie(tmp_path / "reference.mov", other)
    for number, target in enumerate(targets):
        for name, (content, outcome) in referring_to(target).items():
            (file := tmp_path / f"{number} {name}").write_bytes(content)
            expected[file] = outcome
    said, calls = traced(tmp_path / "log", f"{_REACHING_OUT},%file", "-m", "tests.faults.capped", *expected)
    assert dict(zip(expected, said.splitlines(), strict=True)) == expected
    assert any("openat" in call and "reference.mov" in call for call in calls)
    assert not [call for call in calls if "elsewhere" in call] + with_address(calls)
