import json

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from body2vec_desktop.cli.main import main
from body2vec_desktop.reconstruction.scanner.files import Shape
from body2vec_desktop.study import comparison
from body2vec_desktop.study.comparison import signed_distances
from body2vec_desktop.study.distances import Comparison
from tests.scanner_files import Y_UP, mannequin_mesh, mannequin_points, save


@pytest.mark.parametrize("winding", [1, -1])
def test_distances_are_to_the_nearest_triangle_and_positive_outside(winding):
    box = trimesh.creation.box((2, 2, 2))
    mesh, points = (
        Shape(box.vertices, box.faces[:, ::winding]),
        np.array([(0.2, 0.1, 1.05), (0.99, 0, 0), (1.03, 1.04, 0)]),
    )
    distances = signed_distances(points, mesh)
    assert distances == pytest.approx([0.05, -0.01, 0.05], abs=1e-6)
    # By hand from 5, -1 and 5 cm: the squares sum to 51.
    assert Comparison(mesh, points, distances).figures() == {
        "rmse_cm": 4.123, "mean_cm": 3.667, "sd_cm": 1.886, "median_cm": 5,
        "signed_mean_cm": 3, "signed_sd_cm": 2.828, "points": 3,
    }  # fmt: skip


def test_a_turned_cloud_in_another_unit_lies_its_own_noise_from_the_mesh(tmp_path, capsys):
    vertices, faces = mannequin_mesh()
    points = mannequin_points(15_000) + np.random.default_rng(0).normal(0, 0.003, (15_000, 3))
    cloud = save(tmp_path / "cloud.ply", 100 * Rotation.from_euler("xyz", [170, 20, 200], degrees=True).apply(points))
    mesh = save(tmp_path / "mesh.glb", vertices @ Y_UP.T, faces)
    assert main(["compare", str(cloud), str(mesh), "--height-cm", "170", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    # A half-normal distribution.
    assert figures["rmse_cm"] == pytest.approx(0.3, abs=0.015)
    assert figures["mean_cm"] == pytest.approx(0.3 * np.sqrt(2 / np.pi), abs=0.015)
    assert figures["sd_cm"] == pytest.approx(0.3 * np.sqrt(1 - 2 / np.pi), abs=0.015)

    assert main(["compare", str(mesh), str(cloud), "--height-cm", "170"]) == 2
    assert "must be a mesh" in capsys.readouterr().err


def test_a_cloud_that_is_dense_only_on_the_clothes_is_aligned_all_the_same(tmp_path):
    points = mannequin_points(30_000)
    points = points[((points[:, 2] > 0.72) & (points[:, 2] < 1)) | (np.arange(len(points)) % 50 == 0)]
    points = np.r_[points, [(0.1, 0, 2.1), (1.2, 0.5, 0.3), (0, -0.4, -0.3)]]
    cloud = Shape(1000 * Rotation.from_euler("xyz", [100, 20, 200], degrees=True).apply(points), np.empty((0, 3), int))
    found = comparison.compare_files(cloud, save(tmp_path / "mesh.ply", *mannequin_mesh()), 1.7)
    assert found.points == pytest.approx(points, abs=0.01)


@pytest.mark.parametrize("signs", [(-1, -1, 1), (1, -1, -1), (-1, 1, -1)])
def test_a_cloud_that_starts_back_to_front_or_upside_down_is_turned_round(signs):
    points, middle = mannequin_points(2000), np.array([0, 0, 0.85])
    turned = (points - middle) * signs + middle + (0.02, 0.01, 0)
    fit = comparison._registration(turned, Shape(*mannequin_mesh()))
    assert turned @ fit[:3, :3].T + fit[:3, 3] == pytest.approx(points, abs=0.002)
