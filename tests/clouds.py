"""Sparse clouds of a figure whose every slice is a known ellipse, and scans of them by the paper's recipe."""

from pathlib import Path

import numpy as np
from scipy.special import ellipe

from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.core.method import Cloud
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.paper_recipe import scan_of_cloud
from body2vec_desktop.reconstruction.walk import Walk

STATURE_M = 1.7
HIP_M = 0.815
# Height, half width, half depth. The belly at 0.9 m is larger than the hip, but lies above mid-height.
_PROFILE = np.array(
    [
        (0.0, 0.13, 0.04), (0.3, 0.13, 0.05), (0.75, 0.16, 0.10), (HIP_M, 0.19, 0.125), (0.86, 0.17, 0.11),
        (0.9, 0.20, 0.14), (1.0, 0.15, 0.105), (1.15, 0.13, 0.09), (1.4, 0.19, 0.10), (1.46, 0.05, 0.05),
        (1.6, 0.08, 0.10), (STATURE_M, 0.04, 0.05),
    ]
)  # fmt: skip


def half_axes_m(height_m):
    return [np.interp(height_m, _PROFILE[:, 0], _PROFILE[:, column]) for column in (1, 2)]


def true_girth_cm(height_m):
    """The mean over a slice 1 cm thick, by the elliptic integral and not by Ramanujan's formula."""
    a, b = half_axes_m(height_m + np.linspace(-0.005, 0.005, 101))
    return np.mean(400 * a * ellipe(1 - (b / a) ** 2))


def figure(noise_m=0.002, count=20_000):
    """Facing -Y, with an arm 11 cm clear of each hip, and toes."""
    random = np.random.default_rng(0)
    z, turn = random.uniform(0, STATURE_M, count), random.uniform(0, 2 * np.pi, count)
    a, b = half_axes_m(z)
    trunk = np.c_[a * np.cos(turn), b * np.sin(turn), z]
    arm = np.c_[0.34 + 0.04 * np.cos(turn), 0.04 * np.sin(turn), z][(z > 0.75) & (z < 1.3)][::3]
    toes = random.uniform((-0.13, -0.2, 0), (0.13, -0.04, 0.04), (count // 30, 3))
    points = np.r_[trunk, arm, arm * (-1, 1, 1), toes]
    return points + random.normal(0, noise_m, points.shape)


def walk_round(points, degrees=360):
    cameras = {}
    for frame, angle in enumerate(np.radians(np.arange(0, degrees, 10))):
        out = np.array([np.cos(angle), np.sin(angle), 0])
        rotation = np.array([np.cross(-out, [0, 0, 1]), [0, 0, -1], -out])
        cameras[frame] = Camera(Lens(1080, 1920, 1400), rotation, 2.5 * out + (0, 0, 1))
    return Walk(cameras, points)


def recipe_scan(points=None, kind=Cloud.MASKED):
    walk = walk_round(figure() if points is None else points)
    return scan_of_cloud(walk, kind, Subject(100 * STATURE_M, "P-001", weight_kg=70), Path("take.mp4"), 40)


def without(points, low_m, high_m):
    return points[(points[:, 2] < low_m) | (points[:, 2] > high_m)]
