"""The mannequin as the cameras and outlines of a walk round it, in a frame and at a scale that mean nothing."""

from dataclasses import replace
from functools import cache

import numpy as np
from scipy.spatial.transform import Rotation

from body2vec_desktop.core.body import Part
from body2vec_desktop.core.corrections import UNCORRECTED
from body2vec_desktop.core.subject import Sex, Subject
from body2vec_desktop.pipeline.assemble import Take, assemble
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.reconstruction.walk import PATH, Walk, levelled
from tests.mannequin import STATURE_M, camera_at, mannequin_body, silhouette_of

VIEW_COUNT = 25
FLOOR = np.random.default_rng(0).uniform(-2, 2, (400, 3)) * (1, 1, 0.001)
NO_POINTS = np.empty((0, 3))


def swaying(vertices, parts, frame):
    lean = 0.012 * np.array([np.sin(1.1 * frame), np.cos(0.7 * frame), 0])
    return vertices + np.outer(vertices[:, 2] / STATURE_M, lean)


def with_big_hair(vertices, parts, frame):
    centre = np.array([0, 0, STATURE_M - 0.085])
    on_scalp = (parts == Part.HEAD) & (vertices[:, 2] > centre[2] - 0.02)
    return np.where(on_scalp[:, None], centre + (vertices - centre) * (0.135 / 0.085), vertices)


@cache
def _views(pose, arm_degrees, count):
    body = mannequin_body(arm_degrees, voxel_m=0.015)
    cameras = [camera_at(7 + 360 * frame / count) for frame in range(count)]
    outlines = [silhouette_of(pose(body.vertices, body.parts, i), body.faces, c, i) for i, c in enumerate(cameras)]
    return dict(enumerate(cameras)), outlines


def mannequin_take(
    pose=swaying, arm_degrees=45, room_points=FLOOR, height_cm=100 * STATURE_M, marks=None, view_count=VIEW_COUNT
):
    cameras, silhouettes = _views(pose, arm_degrees, view_count)
    walk = Walk(cameras, room_points, marks or {})
    walk = replace(walk, marks=walk.marks | {PATH: walk.centres})
    walk = walk.in_frame(Rotation.from_rotvec([0.9, -2.0, 0.4]).as_matrix(), np.array([3.0, -1, 2]), 0.37)
    return Take(Subject(height_cm, sex=Sex.FEMALE), UNCORRECTED, "mannequin.mp4", None, levelled(walk), silhouettes)


def measured(take, navel_m=None):
    """From its outlines alone."""
    return assemble(take, None, lambda *_: navel_m, Meter(lambda _: None))


@cache
def measured_mannequin():
    return measured(mannequin_take(), navel_m=1.02)
