"""The mannequin's girths are those of its ellipses, known without any of the product's code."""

import json

import numpy as np
import pytest
from pypdf import PdfReader
from scipy.spatial.transform import Rotation
from threadpoolctl import threadpool_limits

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.cli.main import main
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.sites import MAIN_SITES, Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.run import run_scan
from body2vec_desktop.pipeline.scanner_worker import scan_file
from body2vec_desktop.reconstruction.scanner.files import Shape
from body2vec_desktop.reconstruction.scanner.standing import stand
from body2vec_desktop.records.scan_file import load_scan
from body2vec_desktop.report.result_folder import write_result
from tests.mannequin import CALF_M, HIP_M, leg_girth_m, mannequin_body, trunk_girth_m
from tests.scanner_files import Y_UP, mannequin_mesh, mannequin_points, save

OBLIQUE = Rotation.from_euler("xyz", [130, 25, 70], degrees=True).as_matrix()


def scanned(tmp_path, vertices, faces=None):
    with threadpool_limits(1):
        return scan_file(save(tmp_path / "body.ply", vertices, faces), Subject(170), Meter(lambda _: None))


def errors_cm(scan):
    girths = measure(scan).girths
    return np.array([girths[site].girth_cm - 100 * trunk_girth_m(girths[site].slice.height_m) for site in MAIN_SITES])


def test_a_mesh_in_millimetres_with_y_up_gives_its_girths_and_a_report(tmp_path):
    vertices, faces = mannequin_mesh()
    scan = run_scan(save(tmp_path / "body.stl", 1000 * vertices @ Y_UP.T + 500, faces), Subject(172))
    assert np.abs(errors_cm(scan)).max() < 0.2
    result = write_result(scan, tmp_path / "out")
    assert result["sites"]["hip"]["height_cm"] == pytest.approx(100 * HIP_M, abs=1)
    assert result["sites"]["calf_left"]["girth_cm"] == pytest.approx(100 * leg_girth_m(CALF_M), abs=0.3)
    assert json.loads((tmp_path / "out/measurements.json").read_text())["quality"]["file_unit"] == "mm"
    assert load_scan(tmp_path / "out/scan.body2vec").scanner == scan.scanner
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "out/report.pdf").pages)
    assert "The file's own (mm)" in text
    assert "filmed" not in text


def test_the_result_never_replaces_the_scanners_own_file(tmp_path):
    (file := tmp_path / "body.ply").write_bytes(b"the only copy")
    assert main(["measure", str(file), "--height-cm", "170", "--out", str(tmp_path)]) == 2
    assert file.read_bytes() == b"the only copy"


def test_a_floor_holes_scraps_and_mixed_winding_do_no_harm(tmp_path):
    vertices, faces = mannequin_mesh()
    middles = vertices[faces].mean(axis=1)
    holes = np.linalg.norm(middles[:, None] - [(0, -0.115, 1.04), (0.185, 0.015, 0.87)], axis=2).min(axis=1) < 0.04
    faces = faces[~holes & (middles[:, 2] > 0.005)]
    faces[::3] = faces[::3, ::-1]
    floor, scrap = [(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)], [(0, 0.5, 1), (0.1, 0.5, 1), (0, 0.5, 2.2)]
    faces = np.r_[faces, len(vertices) + np.array([(0, 1, 2), (0, 2, 3), (4, 5, 6)])]
    scan = scanned(tmp_path, np.r_[vertices, floor, scrap] @ OBLIQUE.T / 0.0254, faces)
    assert scan.scanner.unit == "in"
    assert scan.scanner.closed_share > 0.01
    assert np.abs(errors_cm(scan)).max() < 0.3
    edges = np.sort(scan.body.faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2))
    assert (np.unique(edges, axis=0, return_counts=True)[1] == 2).all()


def test_a_noisy_unscaled_cloud_is_smoothed_without_shrinking_or_swelling(tmp_path):
    random = np.random.default_rng(0)
    points = mannequin_points(40_000) + random.normal(0, 0.004, (40_000, 3))
    points = np.r_[points, random.uniform(-1, 2, (400, 3)), [(900, 0, 0)]]
    scan = scanned(tmp_path, 3.7 * points @ Y_UP)
    assert scan.scanner.unit is None
    assert scan.scanner.scatter_m == pytest.approx(0.004, rel=0.2)
    # The hull of the points themselves would be about 4 cm too long.
    assert np.abs(errors_cm(scan)).max() < 0.7
    assert measure(scan).girths[Site.WAIST_NARROWEST].uncertainty_cm > 2


@pytest.mark.parametrize(("height_m", "unit", "top_m"), [(1.73, "cm", 1.7), (1.745, None, 1.745)])
def test_a_real_unit_is_kept_within_two_percent(height_m, unit, top_m):
    vertices, faces = mannequin_mesh()
    standing = stand(Shape(100 * vertices @ OBLIQUE.T, faces), height_m)
    assert standing.unit == unit
    assert standing.placed(100 * vertices @ OBLIQUE.T) == pytest.approx(vertices * top_m / 1.7, abs=0.02)
    assert standing.points[:, 2].max() == pytest.approx(top_m, abs=0.002)


def test_flat_soles_level_a_mesh_that_is_a_little_off_its_files_axes():
    vertices, faces = mannequin_mesh()
    vertices[:, 2] = np.maximum(vertices[:, 2] - 0.01, 0)
    tilted = Rotation.from_euler("x", 2, degrees=True).apply(vertices)
    assert stand(Shape(tilted, faces), 1.69).placed(tilted)[:, 2] == pytest.approx(vertices[:, 2], abs=0.0005)


def test_a_body_joined_to_something_far_wider_is_refused(tmp_path):
    random = np.random.default_rng(0)
    floor, rail = random.uniform(-1, 1, (20_000, 3)) * (1, 1, 0), random.random((3000, 3)) * (0.01, 3, 0.01)
    with pytest.raises(Refusal) as raised:
        scanned(tmp_path, np.r_[mannequin_points(40_000), floor, rail + np.array([0, 0, 1.3])])
    assert raised.value.cause is Cause.NOT_A_BODY


@pytest.mark.parametrize(
    ("kept", "cause"),
    [
        pytest.param(lambda x, y, z: z < 1.45, Cause.NOT_A_BODY, id="no head"),
        pytest.param(lambda x, y, z: z < 1.63, Cause.NOT_A_BODY, id="no crown"),
        pytest.param(lambda x, y, z: z > 0.1, Cause.NOT_A_BODY, id="no feet"),
        pytest.param(lambda x, y, z: (y < 0.02) | (z < 0.7) | (z > 1.3), Cause.POOR_SURFACE, id="no back"),
    ],
)
def test_part_of_a_body_is_refused(tmp_path, kept, cause):
    points = mannequin_points(40_000)
    with pytest.raises(Refusal) as raised:
        scanned(tmp_path, points[kept(*points.T)])
    assert raised.value.cause is cause


@pytest.mark.parametrize("extent", [(1, 1, 1), (1, 1, 0), (1, 0, 0), (0.3, 0.2, 1.7)])
def test_what_is_no_person_is_refused(tmp_path, extent):
    with pytest.raises(Refusal) as raised:
        scanned(tmp_path, np.random.default_rng(0).random((5000, 3)) * extent)
    assert raised.value.cause is Cause.NOT_A_BODY


def test_arms_on_the_body_are_refused_with_advice_for_a_scanner(tmp_path):
    body = mannequin_body(arm_degrees=2, voxel_m=0.02)
    with pytest.raises(Refusal) as raised:
        scanned(tmp_path, body.vertices, body.faces)
    assert raised.value.cause is Cause.SCANNED_ARMS_TOUCH
