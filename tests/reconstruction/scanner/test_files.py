import sys

import numpy as np
import pytest
import trimesh

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.scanner import files
from body2vec_desktop.reconstruction.scanner.files import read_shape
from tests.scanner_files import glb, save

BOX = trimesh.creation.box((1, 2, 3))


def cause_of(path):
    with pytest.raises(Refusal) as raised:
        read_shape(path)
    return raised.value.cause


@pytest.mark.parametrize("suffix", ["ply", "obj", "stl", "glb"])
def test_each_format_gives_the_same_mesh(tmp_path, suffix):
    path = save(tmp_path / f"box.{suffix}", BOX.vertices, BOX.faces).rename(tmp_path / f"caja ñ.{suffix.upper()}")
    shape = read_shape(path)
    assert np.ptp(shape.vertices, axis=0) == pytest.approx([1, 2, 3])
    assert np.linalg.norm(shape.face_vectors(), axis=1).sum() / 2 == pytest.approx(22)


def test_a_glb_is_read_with_its_pieces_in_place(tmp_path):
    scene = trimesh.Scene(BOX)
    scene.add_geometry(BOX, transform=trimesh.transformations.translation_matrix([10, 0, 0]))
    scene.export(tmp_path / "two.glb")
    shape = read_shape(tmp_path / "two.glb")
    assert np.ptp(shape.vertices[shape.faces.ravel()], axis=0) == pytest.approx([11, 2, 3])


def test_points_that_are_not_numbers_are_dropped(tmp_path):
    shape = read_shape(save(tmp_path / "cloud.ply", [[0, 0, 0], [np.nan, 0, 0], [1, 2, 3]]))
    assert not shape.is_mesh
    assert shape.vertices.tolist() == [[0, 0, 0], [1, 2, 3]]


@pytest.mark.parametrize("suffix", ["ply", "obj", "stl", "glb"])
@pytest.mark.parametrize("content", [b"", b"a shopping list\n", bytes(range(256)) * 4])
def test_what_is_no_shape_is_refused(tmp_path, suffix, content):
    (path := tmp_path / f"file.{suffix}").write_bytes(content)
    assert cause_of(path) is Cause.NOT_A_SHAPE


@pytest.mark.parametrize("suffix", ["ply", "stl", "glb"])
def test_a_cut_file_is_refused(tmp_path, suffix):
    path = save(tmp_path / f"box.{suffix}", BOX.vertices, BOX.faces)
    path.write_bytes(path.read_bytes()[:-60])
    assert cause_of(path) is Cause.NOT_A_SHAPE


def test_limits_are_refused_before_the_file_is_parsed(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_parse", None)
    assert cause_of(tmp_path / "absent.ply") is Cause.NO_FILE
    (tmp_path / "many.ply").write_text("ply\nformat ascii 1.0\nelement vertex 5000001\nend_header\n")
    assert cause_of(tmp_path / "many.ply") is Cause.SHAPE_TOO_LARGE
    monkeypatch.setattr(files, "MOST_MEGABYTES", 1)
    (tmp_path / "large.obj").write_bytes(bytes(10**6 + 1))
    assert cause_of(tmp_path / "large.obj") is Cause.SHAPE_TOO_LARGE


def test_no_other_file_is_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mtl").write_text("newmtl skin\nmap_Kd other.png\n")
    (tmp_path / "other.png").write_bytes(b"")
    (tmp_path / "other.bin").write_bytes(np.eye(3, dtype="<f4").tobytes())
    obj = "mtllib other.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"
    (tmp_path / "a.obj").write_text(obj)
    ply = trimesh.exchange.ply.export_ply(BOX).replace(
        b"element vertex", b"comment TextureFile other.png\nelement vertex"
    )
    (tmp_path / "a.ply").write_bytes(ply)
    (tmp_path / "a.glb").write_bytes(glb(buffers=[{"uri": "other.bin", "byteLength": 36}]))
    opened, watching = [], [True]
    sys.addaudithook(lambda event, details: watching and event == "open" and opened.append(str(details[0])))
    try:
        assert len(read_shape(tmp_path / "a.obj").faces) == 1
        assert len(read_shape(tmp_path / "a.ply").faces) == 12
        assert cause_of(tmp_path / "a.glb") is Cause.NOT_A_SHAPE
    finally:
        watching.clear()
    assert str(tmp_path / "a.obj") in opened
    assert not [name for name in opened if "other." in name]
