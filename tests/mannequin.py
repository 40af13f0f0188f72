"""A figure made of tapered elliptic tubes, whose girths are known without any of the product's code."""

from datetime import UTC, datetime
from functools import cache

import cv2
import numpy as np
from scipy.interpolate import PchipInterpolator
from scipy.special import ellipe
from skimage.measure import find_contours, marching_cubes

from body2vec_desktop.core.body import Body, Part
from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.core.scan import Quality, Scan
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.core.sites import Landmarks, Level, LevelSource, LimbCut, Omission, Site
from body2vec_desktop.core.subject import Sex, Subject
from body2vec_desktop.core.view import View

STATURE_M = 1.7
HIP_M, NAVEL_M, NARROWEST_M, CALF_M = 0.87, 1.02, 1.09, 0.36
LENS = Lens(1080, 1920, 1500.0, 0.02)
_GREYS = np.array([120, 120, 105, 135, 150, 90])

# Height, half width, half depth, centre y.
_TRUNK = np.array([
    (0.76, 0.020, 0.020, 0.000), (0.80, 0.172, 0.100, 0.005), (HIP_M, 0.185, 0.125, 0.015),
    (0.94, 0.172, 0.115, 0.000), (NAVEL_M, 0.150, 0.105, -0.012), (NARROWEST_M, 0.135, 0.095, -0.012),
    (1.16, 0.145, 0.103, -0.010), (1.24, 0.160, 0.118, -0.012), (1.36, 0.165, 0.095, 0.000),
    (1.41, 0.120, 0.070, 0.005), (1.45, 0.055, 0.055, 0.005), (1.50, 0.053, 0.053, 0.000),
    (1.56, 0.030, 0.030, 0.000),
])  # fmt: skip
_trunk_at = PchipInterpolator(_TRUNK[:, 0], _TRUNK[:, 1:])
_leg_radius = PchipInterpolator([0.04, 0.10, CALF_M, 0.47, 0.74, 0.84], [0.035, 0.035, 0.058, 0.050, 0.080, 0.070])


def trunk_girth_m(height_m):
    a, b, _ = _trunk_at(height_m)
    return 4 * a * ellipe(1 - (b / a) ** 2)


def leg_girth_m(height_m):
    return 2 * np.pi * float(_leg_radius(height_m))


def arm_girth_m(centre):
    from_shoulder_m = np.linalg.norm(np.abs(centre) - (0.17, 0, 1.36))
    return 2 * np.pi * np.interp(from_shoulder_m, (0, 0.68), (0.048, 0.028))


def _leg_x(height_m):
    return 0.15 - 0.07 * height_m


def _capsule(points, start, end, start_radius, end_radius):
    start, span = np.array(start), np.subtract(end, start)
    along = np.clip((points - start) @ span / (span @ span), 0, 1)
    distance = np.linalg.norm(points - start - along[..., None] * span, axis=-1)
    return distance - start_radius - along * (end_radius - start_radius)


def _distances(points, arm_degrees):
    """Roughly the distance to each part, in `Part` order."""
    x, y, z = np.moveaxis(points, -1, 0)
    a, b, centre_y = (np.interp(z, zs, column) for zs in [np.linspace(0.76, 1.56, 801)] for column in _trunk_at(zs).T)
    trunk = np.maximum((np.hypot(x / a, (y - centre_y) / b) - 1) * b, np.maximum(0.76 - z, z - 1.56))
    head = _capsule(points, (0, -0.015, 1.57), (0, 0, STATURE_M - 0.085), 0.07, 0.085)
    legs, arms = [], []
    reach = 0.68 * np.array([np.sin(np.radians(arm_degrees)), np.cos(np.radians(arm_degrees))])
    for side in (1, -1):
        shaft = np.hypot(x - side * _leg_x(z), y) - _leg_radius(np.clip(z, 0.04, 0.84))
        foot = _capsule(points, (side * 0.147, 0.03, 0.025), (side * 0.16, -0.16, 0.008), 0.036, 0.022)
        legs.append(np.minimum(np.maximum(shaft, np.maximum(0.04 - z, z - 0.84)), np.maximum(foot, -z)))
        hand = (side * (0.17 + reach[0]), -0.02, 1.36 - reach[1])
        arms.append(_capsule(points, (side * 0.17, 0, 1.36), hand, 0.048, 0.028))
    return np.stack([trunk, head, *legs, *arms])


@cache
def mannequin_body(arm_degrees=45, voxel_m=0.01):
    corner = np.array([-0.903, -0.253, -0.023])
    axes = [np.arange(low, high, voxel_m) for low, high in zip(corner, (0.9, 0.2, 1.74), strict=True)]
    field = _distances(np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1), arm_degrees).min(axis=0)
    vertices, faces, *_ = marching_cubes(field, 0)
    vertices = vertices * voxel_m + corner
    parts = _distances(vertices, arm_degrees).argmin(axis=0).astype(np.uint8)
    parts[vertices[:, 2] > 1.44] = Part.HEAD
    heights = np.arange(80, 127) / 100
    return Body(vertices.astype(np.float32), faces, parts, heights, np.full(len(heights), 0.003), 0.004)


def camera_at(degrees, distance_m=2.0, height_m=1.25):
    """Zero degrees looks at the front."""
    centre = np.array([distance_m * np.sin(np.radians(degrees)), -distance_m * np.cos(np.radians(degrees)), height_m])
    forward = np.array([0, 0, 0.88]) - centre
    forward /= np.linalg.norm(forward)
    right = np.cross(forward, [0, 0, 1])
    right /= np.linalg.norm(right)
    return Camera(LENS, np.stack([right, np.cross(forward, right), forward]), centre)


def silhouette_of(vertices, faces, camera, frame=0):
    """Drawn at twice the size, so that the outline is good to about a quarter of a pixel."""
    canvas = np.zeros((2 * camera.lens.height, 2 * camera.lens.width), np.uint8)
    corners = vertices[faces]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    one_side = faces[np.einsum("ij,ij->i", normals, camera.centre - corners[:, 0]) > 0]
    for triangle in np.round(16 * (2 * camera.project(vertices) + 0.5)).astype(np.int32)[one_side]:
        cv2.fillConvexPoly(canvas, triangle, 255, shift=4)
    coverage = cv2.resize(canvas, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    # OpenCV paints a quarter of a pixel too much at this size, which the higher level takes back.
    rings = find_contours(np.pad(cv2.GaussianBlur(coverage, (0, 0), 0.8), 1), 152, positive_orientation="low")
    kept = [np.c_[ring[:-1:2, ::-1] - 1, np.ones(len(ring[:-1:2]))] for ring in rings if len(ring) > 30]
    return Silhouette(frame, camera.lens.width, camera.lens.height, tuple(ring.astype(np.float32) for ring in kept))


def picture_of(vertices, faces, parts, camera):
    """Each part in a flat grey of its own, so that one shows in front of another."""
    canvas = np.full((2 * camera.lens.height, 2 * camera.lens.width), 230, np.uint8)
    faces = faces[np.argsort(-np.linalg.norm(vertices[faces].mean(axis=1) - camera.centre, axis=1))]
    corners = np.round(16 * (2 * camera.project(vertices) + 0.5)).astype(np.int32)
    for triangle, grey in zip(corners[faces], _GREYS[parts[faces[:, 0]]].tolist(), strict=True):
        cv2.fillConvexPoly(canvas, triangle, grey, shift=4)
    grey = cv2.resize(canvas, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.cvtColor(cv2.GaussianBlur(grey, (0, 0), 0.8), cv2.COLOR_GRAY2RGB)


@cache
def mannequin_scan():
    """A finished scan with four views, for tests of what comes after the measuring."""
    body = mannequin_body(voxel_m=0.015)
    cameras = [camera_at(degrees) for degrees in (0, 90, 180, 270)]
    views = tuple(View(c, silhouette_of(body.vertices, body.faces, c, 5 * i)) for i, c in enumerate(cameras))
    levels = {
        Site.WAIST_NAVEL: Level(NAVEL_M, 0.003, LevelSource.SEEN),
        Site.WAIST_MIDPOINT: Level(1.06, 0.013, LevelSource.ESTIMATED),
        Site.WAIST_NARROWEST: Level(NARROWEST_M, 0.005, LevelSource.SHAPE),
        Site.HIP: Level(HIP_M, 0.008, LevelSource.SHAPE),
    }
    calf = LimbCut(
        Part.LEFT_LEG, np.array([_leg_x(CALF_M), 0, CALF_M]), np.array([0, 0, 1.0]), 0.002, LevelSource.SHAPE
    )
    return Scan(
        subject=Subject(100 * STATURE_M, "P-001", Sex.FEMALE, 66.0),
        video="mannequin.mp4",
        filmed_at=datetime(2027, 1, 2, 9, 30, tzinfo=UTC),
        measured_at=datetime(2027, 1, 2, 9, 35, tzinfo=UTC),
        views=views,
        camera_path=np.array([camera_at(degrees).centre for degrees in range(0, 365, 5)]),
        body=body,
        landmarks=Landmarks(levels, {Site.CALF_LEFT: calf}, {Site.CHEST: Omission.ARM_IN_THE_WAY}),
        quality=Quality(circle_degrees=360.0, sway_m=0.004, outline_scatter_m=0.001),
    )
