from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from body2vec_desktop.reconstruction.colmap import solve_cameras
from body2vec_desktop.reconstruction.features import Features
from body2vec_desktop.reconstruction.straight_edges import Facings, facings_by_edges, find_edges, room_is_bare
from body2vec_desktop.reconstruction.walk import Walk
from body2vec_desktop.video.frames import Frame
from tests.mannequin import LENS, camera_at, mannequin_body

COUNT = 48
CAMERAS = {3 * step: camera_at(360 * step / COUNT, height_m=1.25 + 0.1 * np.sin(step / 8)) for step in range(COUNT)}
SIZE = np.array([LENS.width, LENS.height])
ROOM_AXES = Rotation.from_euler("z", 25, degrees=True).as_matrix()


@pytest.fixture(scope="module")
def patient():
    yield mannequin_body(30, voxel_m=0.015).vertices[::10]


def on_walls(count, random):
    bearing = random.uniform(0, 2 * np.pi, count)
    return np.c_[4 * np.cos(bearing), 4 * np.sin(bearing), random.uniform(0, 2.7, count)]


def in_picture(camera, points):
    return (np.abs(camera.project(points) / SIZE - 0.5) < 0.5).all(axis=-1)


def seen_edges(axes=ROOM_AXES, count=150):
    """Edges a metre long along these axes, with half a pixel of noise."""
    random = np.random.default_rng(0)
    starts = on_walls(count, random)
    lines = np.stack([starts, starts + axes[random.integers(len(axes), size=count)]], axis=1)
    return {
        frame: random.normal(camera.project(lines[in_picture(camera, lines).all(axis=1)]), 0.5)
        for frame, camera in CAMERAS.items()
    }


def kinked(patient):
    """As points alone solve a bare room: the steps fall short, one makes up for them, and the lens is off."""
    lens, cameras = replace(LENS, focal_px=1.04 * LENS.focal_px, k1=0.05), {}
    for step, (frame, camera) in enumerate(CAMERAS.items()):
        wrong = Rotation.from_euler("xz", [1, 10 * (0.5 - (step / COUNT + 0.4) % 1)], degrees=True).as_matrix()
        cameras[frame] = replace(camera.in_frame(wrong, np.zeros(3)), lens=lens)
    return Walk(cameras, patient)


def degrees_off(rotations):
    """RMS, from the true cameras, but for one turn about the vertical."""
    misses = Rotation.from_matrix([CAMERAS[frame].camera_from_world.T @ each for frame, each in rotations.items()])
    common = Rotation.from_rotvec(misses.mean().as_rotvec() * (0, 0, 1))
    return np.degrees(np.sqrt(np.mean((misses * common.inv()).magnitude() ** 2)))


def test_edges_mend_a_kinked_walk_and_its_lens(patient):
    walk = kinked(patient)
    facings = facings_by_edges(walk, seen_edges())
    assert degrees_off({frame: camera.camera_from_world for frame, camera in walk.cameras.items()}) > 2.5
    assert degrees_off(facings.camera_from_room) < 0.3
    assert facings.lens.focal_px == pytest.approx(LENS.focal_px, rel=0.003)
    assert facings.lens.k1 == pytest.approx(LENS.k1, abs=0.005)


def test_a_room_may_be_a_little_out_of_square(patient):
    axes = np.array([[1, 0, 0], [np.sin(0.02), np.cos(0.02), 0], [0, 0, 1]]) @ ROOM_AXES
    assert degrees_off(facings_by_edges(kinked(patient), seen_edges(axes, 300)).camera_from_room) < 0.23


def test_a_slanting_cupboard_hardly_turns_the_cameras(patient):
    cupboard = Rotation.from_euler("z", 31, degrees=True).as_matrix()
    edges = seen_edges(np.r_[ROOM_AXES, ROOM_AXES, ROOM_AXES, cupboard], 300)
    assert degrees_off(facings_by_edges(Walk(CAMERAS, patient), edges).camera_from_room) < 0.5


def test_the_patients_edges_are_not_taken_for_the_rooms(patient):
    legs = np.array([[[x, 0, 0.1], [0.9 * x, 0, 0.8]] for x in np.linspace(0.06, 0.14, 30)])
    edges = {frame: np.r_[ends, CAMERAS[frame].project(legs)] for frame, ends in seen_edges().items()}
    assert degrees_off(facings_by_edges(kinked(patient), edges).camera_from_room) < 0.3


@pytest.mark.parametrize(
    "edges",
    [
        pytest.param(seen_edges(count=0), id="none"),
        pytest.param(seen_edges(count=12), id="few"),
        pytest.param(seen_edges(Rotation.random(200, rng=0).apply([1, 0, 0]), 300), id="every way"),
    ],
)
def test_edges_that_show_no_room_are_not_used(patient, edges):
    assert facings_by_edges(kinked(patient), edges) is None


def test_one_blank_wall_makes_a_room_bare(patient):
    walls = on_walls(3000, np.random.default_rng(0))
    assert not room_is_bare(Walk(CAMERAS, np.r_[patient, walls]))
    assert room_is_bare(Walk(CAMERAS, np.r_[patient, walls[walls[:, 0] < 2]]))


def test_a_pale_edge_is_found_at_the_working_size():
    picture = np.full((960, 540), 200, np.uint8)
    cv2.fillPoly(picture, [np.array([(0, 300), (539, 400), (539, 959), (0, 959)])], 188, cv2.LINE_AA)
    frame = Frame(0, 0, SimpleNamespace(size=SIZE, grey=lambda _: picture))
    (x, y) = max(find_edges(frame), key=lambda ends: np.ptp(ends[:, 0])).T
    assert np.ptp(x) > 1000
    assert y == pytest.approx(600 + 100 * x / 539, abs=2)


def test_a_blank_picture_has_no_edges():
    blank = SimpleNamespace(size=SIZE, grey=lambda _: np.full((960, 540), 200, np.uint8))
    assert find_edges(Frame(0, 0, blank)).shape == (0, 2, 2)


def test_cameras_are_placed_again_with_the_facings_that_they_are_given(patient, tmp_path):
    random = np.random.default_rng(0)
    points = random.permutation(np.r_[patient[::4], on_walls(400, random)])
    descriptors = random.normal(size=(len(points), 128)).astype(np.float32)
    descriptors /= np.linalg.norm(descriptors, axis=1, keepdims=True)
    features = {}
    for frame, camera in CAMERAS.items():
        in_line = np.abs(points[:, :2] @ camera.centre[:2]) / np.hypot(*points[:, :2].T) / np.hypot(*camera.centre[:2])
        seen = in_picture(camera, points) & (in_line > 0.9)
        features[frame] = Features(random.normal(camera.project(points[seen]), 0.3), descriptors[seen])
    facings = Facings(LENS, {frame: camera.camera_from_world @ ROOM_AXES for frame, camera in CAMERAS.items()})

    walk = solve_cameras(features, (LENS.width, LENS.height), lambda _: facings, tmp_path, lambda _: None)
    assert walk.lens == LENS
    assert degrees_off({frame: camera.camera_from_world for frame, camera in walk.cameras.items()}) < 0.001
    apart, truly = (
        [np.linalg.norm(a.centre - b.centre) for a, b in combinations(each.values(), 2)]
        for each in (walk.cameras, CAMERAS)
    )
    assert np.multiply(apart, np.mean(truly) / np.mean(apart)) == pytest.approx(truly, abs=0.005)
