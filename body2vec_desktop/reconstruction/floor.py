"""The floor, which gives the vertical and the lower end of the scale."""

import numpy as np

from body2vec_desktop.reconstruction.carving import Carving
from body2vec_desktop.reconstruction.robust import robust_fit
from body2vec_desktop.reconstruction.tangents import Tangents
from body2vec_desktop.reconstruction.tube import fourier_basis

_LEAST_POINTS = 60
_THICKNESS_M = 0.008
_DEEPEST_KEEL_M = 0.04
_RIM_RADIUS_M, _RIM_RADIUS_SD_M = 0.018, 0.003


def floor_plane(room_points: np.ndarray) -> tuple[np.ndarray, float] | None:
    """The floor's normal, and its height under the patient, in a frame that is already roughly right."""
    distance = np.hypot(room_points[:, 0], room_points[:, 1])
    points = room_points[(distance > 0.3) & (distance < 2.5) & (np.abs(room_points[:, 2]) < 0.15 + 0.1 * distance)]
    if len(points) < _LEAST_POINTS:
        return None
    design, heights = np.c_[points[:, :2], np.ones(len(points))], points[:, 2]
    triples = np.random.default_rng(0).integers(len(points), size=(400, 3))
    planes = (np.linalg.pinv(design[triples]) @ heights[triples][..., None])[..., 0]
    support = (np.abs(planes @ design.T - heights) < _THICKNESS_M).sum(axis=1) * (np.hypot(*planes[:, :2].T) < 0.1)
    plane = planes[support.argmax()]
    plane = plane + robust_fit(design, heights - design @ plane, [2 * _THICKNESS_M] * 3, np.ones(3))
    on_floor = points[np.abs(heights - design @ plane) < _THICKNESS_M]
    # Points along one wall, or in one corner, fix no plane under the patient.
    if len(on_floor) < _LEAST_POINTS or np.linalg.eigvalsh(np.cov(on_floor[:, :2].T))[0] < 0.25**2:
        return None
    return np.array([-plane[0], -plane[1], 1]), float(plane[2])


def sole_height(carving: Carving, tangents: Tangents) -> float | None:
    """Where the feet stand, from their outlines alone.

    Seen from above, the outlines leave a keel under each foot, so the carving's lowest point is too low. But the rim of
    a foot is rounded, and the planes that touch it at different slopes fix its curve down to where it meets the floor.
    """
    vertices = carving.surface()[0]
    footprints = (carving.field[:, :, carving.axis(2) < 0.15] < 0).sum(axis=(0, 1))
    if not footprints.any():
        return None
    lowest, wide = np.argmax(footprints > 0), np.argmax(footprints > 0.6 * footprints.max())
    rough_m = min(carving.axis(2)[wide], carving.axis(2)[lowest] + _DEEPEST_KEEL_M)
    feet = vertices[vertices[:, 2] < rough_m + 0.045]
    feet_and_rough = np.array([*feet[:, :2].mean(axis=0), rough_m])
    tangents = tangents[tangents.normal[:, 2] < 0.1]
    tangents = tangents[np.linalg.norm(tangents.nearest_to(feet_and_rough) - feet_and_rough, axis=1) < 0.5]
    is_left = feet[:, 0] > feet_and_rough[0]
    found = [_sole_of(foot, tangents, rough_m) for foot in (feet[is_left], feet[~is_left]) if len(foot) > 20]
    heights = [height for height in found if height is not None]
    return float(np.mean(heights)) if heights else None


def _sole_of(foot: np.ndarray, tangents: Tangents, rough_m: float) -> float | None:
    touched = foot[(tangents.normal @ foot.T).argmax(axis=1)]
    grazes = np.linalg.norm(tangents.nearest_to(touched) - touched, axis=1) < 0.015
    grazes &= touched[:, 2] < rough_m + 0.035
    if grazes.sum() < 100:
        return None
    centre = np.array([*foot[:, :2].mean(axis=0), rough_m])
    normal = tangents.normal[grazes]
    offset = np.einsum("ij,ij->i", normal, tangents.origin[grazes] - centre)
    bearing, flat, rim = np.arctan2(normal[:, 1], normal[:, 0]), np.hypot(*normal[:, :2].T), 1 + normal[:, 2]
    plan = flat[:, None] * fourier_basis(bearing, 12)
    design = np.c_[normal[:, 2], rim[:, None] * fourier_basis(bearing, 2), plan]
    offset = offset - _RIM_RADIUS_M * rim
    offset = offset - plan @ np.linalg.lstsq(plan, offset)[0]
    prior_sd = np.r_[0.05, np.full(5, _RIM_RADIUS_SD_M), np.full(plan.shape[1], 0.05)]
    return rough_m + float(robust_fit(design, offset, [0.015, 0.008, 0.005, 0.005], prior_sd)[0])
