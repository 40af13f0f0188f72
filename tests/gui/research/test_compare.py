import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from body2vec_desktop.gui.research.distance_map import Mapped
from body2vec_desktop.reconstruction.scanner.files import Shape
from body2vec_desktop.records.scan_file import save_scan
from body2vec_desktop.study.distances import Comparison
from tests.scanner_files import Y_UP, mannequin_mesh, mannequin_points, save

MENU = "Compare with a scanner's mesh…"


def test_the_open_scan_shows_its_one_lump_in_red(researcher, user, scan, tmp_path):
    vertices, faces = scan.body.vertices, scan.body.faces
    # The middle of the belly stands 2 cm proud.
    lump = (np.abs(vertices[:, 0]) < 0.03) & (np.abs(vertices[:, 2] - 1.05) < 0.04) & (vertices[:, 1] < 0)
    body = replace(scan.body, vertices=(vertices - np.outer(lump, (0, 0.02, 0))).astype("float32"))
    save_scan(replace(scan, body=body), tmp_path / "scan.body2vec")
    user.open_scan(tmp_path / "scan.body2vec")
    user.choose(MENU)
    researcher.run("Compare", {"The scanner's mesh": save(tmp_path / "mesh.glb", 1000 * vertices @ Y_UP.T, faces)})

    researcher.save("Save the figures…", tmp_path / "figures.json")
    figures = json.loads((tmp_path / "figures.json").read_bytes())
    assert figures["rmse_cm"] == pytest.approx(2 * np.sqrt(lump.mean()), abs=0.015)
    assert researcher.reads(f"{figures['rmse_cm']:.2f} cm")
    view = researcher.tool.map
    front = QPointF(*view.orbit.project(np.array([0, 0, 1.05]), view.width() // 2, view.height()))
    back = front + QPointF(view.width() // 2, 0)
    assert [view.distance_cm_at(each) for each in (front, back)] == pytest.approx([2, 0], abs=0.15)
    red, grey = (view.grab().toImage().pixelColor(each.toPoint()) for each in (front, back))
    assert red.red() > 3 * red.blue()
    assert grey.red() == pytest.approx(grey.blue(), abs=40)
    for _ in range(18):
        QTest.keyClick(view, Qt.Key.Key_Left)
    researcher.save("Save the picture…", tmp_path / "map.png")
    assert Image.open(tmp_path / "map.png").width > view.width()
    assert view.distance_cm_at(front) == pytest.approx(0, abs=0.15)


def test_a_cloud_is_drawn_over_the_mesh_in_a_range_that_holds_it(researcher, user):
    user.choose(MENU)
    comparison = Comparison(Shape(*mannequin_mesh()), mannequin_points(300), np.full(300, -0.04))
    researcher.tool.show_result(Mapped.of(comparison))
    user.settle()
    assert researcher.reads("With its sign, \N{MINUS SIGN}4.00 cm")
    assert researcher.tool.result.usual_range_cm == 5
    picture = researcher.tool.map.grab().toImage()
    rgb = np.array(picture.constBits()).reshape(-1, 4)[:, 2::-1].astype(int)
    blue, grey = rgb[:, 2] > 2 * rgb[:, 0], (np.ptp(rgb, axis=1) < 20) & (rgb[:, 0] < 220)
    assert 0 < blue.sum() < grey.sum()


def test_what_is_missing_or_no_mesh_is_pointed_out(researcher, user, tmp_path):
    user.choose(MENU)
    researcher.run("Compare", {"The body's file": tmp_path / "absent.ply"})
    assert researcher.reads("There is no such file")
    assert researcher.reads("Choose a file.")
    cloud = save(tmp_path / "cloud.ply", mannequin_points(100))
    researcher.run("Compare", {"The body's file": cloud, "Height (cm)": 170, "The scanner's mesh": cloud})
    assert researcher.reads("must be a mesh")
