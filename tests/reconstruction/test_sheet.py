"""The sheet's picture is warped into exact views from a circle round the origin."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from body2vec_desktop.anthropometry.slices import plane_square_to
from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.reconstruction.sheet import find_sheet, sheet_pose
from body2vec_desktop.reconstruction.walk import Walk
from body2vec_desktop.video.frames import Frame
from tests.simulator.camera import facing
from tests.simulator.sheet import PX_PER_MM, sheet_picture

LENS = Lens(640, 400, 1300.0)
MIDDLE = np.array([0.1, -0.5, 0])
FLAT = Rotation.from_euler("z", 25, degrees=True)
LAYOUT = np.array([(-49, 84, 0), (49, 84, 0), (49, -84, 0), (-49, -84, 0)]) / 1000
PAGE = cv2.GaussianBlur(sheet_picture(), (0, 0), 2)
UNITS_PER_M = 3.7
ORIGIN = np.array([0, 0, 0.9])


@dataclass
class GreyPicture:
    pixels: np.ndarray
    size = (LENS.width, LENS.height)

    def grey(self, size):
        return self.pixels


def lay(picture, camera, page=PAGE, middle=MIDDLE, turn=FLAT, scale=1.0):
    size = np.array(page.shape[::-1])
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    on_page = np.c_[(corners - size / 2) * (1, -1), np.zeros(4)] * scale / PX_PER_MM / 1000
    warp = cv2.getPerspectiveTransform(
        np.float32(corners - 0.5), np.float32(camera.project(middle + turn.apply(on_page)))
    )
    cv2.warpPerspective(page, warp, picture.shape[::-1], picture, borderMode=cv2.BORDER_TRANSPARENT)


def film(draw=lambda picture, camera, progress: lay(picture, camera), degrees=360, floor=150, finish=lambda p: p):
    frames, cameras = [], {}
    for step in range(24):
        bearing = np.radians(degrees * step / 24)
        centre = np.array([2.1 * np.sin(bearing), -2.1 * np.cos(bearing), 1.25])
        camera = cameras[3 * step] = Camera(LENS, facing(0.7 * MIDDLE - centre), centre)
        picture = np.full((LENS.height, LENS.width), floor, np.uint8)
        draw(picture, camera, step / 24)
        frames.append(Frame(3 * step, step, GreyPicture(finish(cv2.GaussianBlur(picture, (0, 0), 0.8)))))
    return frames, Walk(cameras, np.empty((0, 3))).in_frame(np.eye(3), ORIGIN, UNITS_PER_M)


def assert_true_to_the_floor(centres):
    assert centres / UNITS_PER_M + ORIGIN == pytest.approx(MIDDLE + FLAT.apply(LAYOUT), abs=0.0005)
    pose = sheet_pose(centres)
    assert pose.metres_per_unit * UNITS_PER_M == pytest.approx(1, abs=0.002)
    assert pose.normal == pytest.approx([0, 0, 1], abs=0.003)


def test_the_sheet_gives_scale_and_floor():
    assert_true_to_the_floor(find_sheet(*film()))


@pytest.mark.parametrize("floor", [30, 230])
def test_motion_blur_that_lets_white_bleed_does_not_change_the_scale(floor):
    def streaked(picture):
        return np.uint8(255 * np.sqrt(cv2.blur(np.float32(picture / 255) ** 2, (9, 3))))

    assert_true_to_the_floor(find_sheet(*film(floor=floor, finish=streaked)))


def test_hidden_views_and_wrong_or_missing_cameras_do_no_harm():
    def behind_a_leg(picture, camera, progress):
        lay(picture, camera)
        if 0.35 < progress < 0.65:
            picture[:, 300 + int(300 * (progress - 0.5)) :][:, :40] = 90

    frames, walk = film(behind_a_leg)
    walk.cameras[12] = replace(walk.cameras[12], centre=walk.cameras[12].centre + 0.1 * UNITS_PER_M)
    del walk.cameras[18]
    assert_true_to_the_floor(find_sheet(frames, walk))


def test_a_small_print_shows_as_a_large_room():
    centres = find_sheet(*film(lambda picture, camera, _: lay(picture, camera, scale=0.94)))
    assert sheet_pose(centres).metres_per_unit * UNITS_PER_M == pytest.approx(1 / 0.94, rel=0.002)


def curled(picture, camera, _):
    """One corner's marker is 8 mm off the floor."""
    lay(picture, camera)
    rows, columns = np.array(PAGE.shape) // 2
    corner = np.array([-52.5, 74.25, 8]) / 1000
    lay(picture, camera, PAGE[:rows, :columns], MIDDLE + FLAT.apply(corner))


def kicked(shift_m=(0, 0, 0), degrees=0):
    def draw(picture, camera, progress):
        after = progress > 0.5
        turn = Rotation.from_euler("z", after * degrees, degrees=True) * FLAT
        lay(picture, camera, middle=MIDDLE + after * np.array(shift_m), turn=turn)

    return draw


UNUSABLE = {
    "absent": lambda *_: None,
    "seen twice": lambda picture, camera, progress: progress < 0.06 and lay(picture, camera),
    "half covered": lambda picture, camera, _: lay(picture, camera, PAGE[: len(PAGE) // 2]),
    "mirrored": lambda picture, camera, _: lay(picture, camera, PAGE[:, ::-1]),
    "stretched": lambda picture, camera, _: lay(picture, camera, cv2.resize(PAGE, None, fx=1.03, fy=1)),
    "propped up": lambda picture, camera, _: lay(picture, camera, turn=Rotation.from_euler("x", 20, degrees=True)),
    "curled": curled,
    "kicked sideways": kicked((0.03, 0, 0)),
    "kicked forward": kicked((0, -0.03, 0)),
    "kicked away": kicked((0.15, 0.1, 0)),
    "spun": kicked(degrees=20),
    "nudged round": kicked(degrees=4),
}


@pytest.mark.parametrize("fault", UNUSABLE)
def test_an_unusable_sheet_gives_nothing(fault):
    assert find_sheet(*film(UNUSABLE[fault])) is None


def test_a_sheet_seen_from_one_side_gives_nothing():
    assert find_sheet(*film(degrees=40)) is None


def test_no_frames_give_nothing():
    assert find_sheet([], film()[1]) is None


def test_the_pose_follows_the_centres_into_any_frame():
    normal = np.array([0.6, 0, -0.8])
    pose = sheet_pose(5 * LAYOUT @ plane_square_to(normal) + [1, 2, 3])
    assert (pose.normal, pose.point) == (pytest.approx(normal), pytest.approx([1, 2, 3]))
    assert pose.metres_per_unit == pytest.approx(0.2)


def test_the_uncertainty_covers_a_sheet_that_is_short_one_way():
    exact, short = sheet_pose(LAYOUT), sheet_pose(LAYOUT * (1, 0.985, 1))
    assert 2 * exact.relative_sd < abs(short.metres_per_unit - 1) < 2 * short.relative_sd
