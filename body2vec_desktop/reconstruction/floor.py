"""The floor, which gives the vertical and the lower end of the scale."""

import numpy as np

from body2vec_desktop.reconstruction.carving import Carving
from body2vec_desktop.reconstruction.robust import robust_fit

_LEAST_POINTS = 25
_THICKNESS_M = 0.008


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


def sole_height(carving: Carving) -> float:
    """Where the feet stand, from their shape alone.

    Seen from above, the outlines leave a keel under each foot that narrows downward at the angle of sight. The sole is
    where the footprint stops growing at that rate.
    """
    heights = carving.axis(2)
    low = heights < 0.12
    areas = np.clip(0.5 - carving.field[:, :, low] / carving.voxel_m, 0, 1).sum(axis=(0, 1))
    fine = np.arange(heights[0], heights[low][-1], 0.0005)
    areas = np.interp(fine, heights[low], areas)
    return float(fine[np.argmax(areas > 0.85 * areas.max())])
