"""A small, smooth lean and bend for each view, fitted so that the silhouettes agree."""

from dataclasses import replace

import numpy as np

from body2vec_desktop.core.view import SWAY_KNOTS_M, View
from body2vec_desktop.reconstruction.carving import Carving, carve, carved_again, outside_by
from body2vec_desktop.reconstruction.robust import robust_fit

_GRAZING = 0.15
_SCALES_M = (0.03, 0.015, 0.01, 0.008)
# Shift, lean, bend, second bend, rise, and an even margin that stands for what carving took off.
_PRIOR_SD_M = np.array([0.01, 0.02, 0.01, 0.005, 0.004, 0.01])


def align_sway(views: list[View], stature_m: float) -> list[View]:
    """The shift and rise also take up what is left of the cameras' error."""
    carving = carve(views, stature_m, 0.02, len(views) // 10)
    for step, scale_m in enumerate(_SCALES_M):
        agreed = carved_again(carving, views, len(views) // 10) if step else carving
        views = _aligned_with(agreed, views, stature_m, scale_m)
        mean = np.mean([view.sway_m for view in views], axis=0)
        views = [replace(view, sway_m=view.sway_m - mean) for view in views]
    return views


def _aligned_with(carving: Carving, views: list[View], stature_m: float, scale_m: float) -> list[View]:
    """For views that miss the carving by about `scale_m`."""
    vertices, _, normals = carving.surface()
    # Arms sink in their own way.
    on_column = np.hypot(vertices[:, 0], vertices[:, 1]) < 0.18 * stature_m
    vertices, normals = vertices[on_column], normals[on_column]
    return [_aligned(view, vertices, normals, stature_m, scale_m) for view in views]


def _aligned(view: View, vertices: np.ndarray, normals: np.ndarray, stature_m: float, scale_m: float) -> View:
    sight = vertices - view.camera.centre
    on_rim = np.abs(np.einsum("ij,ij->i", sight, normals)) < _GRAZING * np.linalg.norm(sight, axis=1)
    inside_by = -outside_by(view, vertices[on_rim])
    seen = ~np.isnan(inside_by)
    rim, normals = vertices[on_rim][seen], normals[on_rim][seen]
    sideways = np.cross(view.camera.centre, [0, 0, 1])
    sideways /= np.linalg.norm(sideways)
    design = np.c_[(normals @ sideways)[:, None] * _bends(rim[:, 2] / stature_m), normals[:, 2], np.ones(len(rim))]
    *bends, rise, _ = robust_fit(design, inside_by[seen], [2 * scale_m, scale_m, scale_m], _PRIOR_SD_M)
    change = np.outer(_bends(np.minimum(SWAY_KNOTS_M / stature_m, 1)) @ bends, sideways) + np.array([0, 0, rise])
    return replace(view, sway_m=view.sway_m + change)


def _bends(height_share: np.ndarray) -> np.ndarray:
    u = height_share
    return np.stack([np.ones_like(u), u, np.sin(np.pi * u), np.sin(2 * np.pi * u)], axis=1)
