"""The phone's path round the patient, and what the path alone says about them."""

from dataclasses import dataclass, field

import numpy as np

from body2vec_desktop.anthropometry.slices import plane_square_to
from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.core.refusal import Cause, Refusal

PATH, SHEET = "path", "sheet"
"""The marks that hold the phone's positions and the marker sheet's centres."""
WIDEST_GAP_DEGREES = 65
"""Each view sees two opposite edges, so the far side of the circle covers for a gap this wide."""


@dataclass(frozen=True, eq=False)
class Walk:
    cameras: dict[int, Camera]
    """By frame, in order."""
    room_points: np.ndarray
    marks: dict[str, np.ndarray] = field(default_factory=dict)
    """Any other points that should follow the walk into each new frame."""

    @property
    def centres(self) -> np.ndarray:
        return np.array([camera.centre for camera in self.cameras.values()])

    @property
    def lens(self) -> Lens:
        return next(iter(self.cameras.values())).lens

    def in_frame(self, new_from_old: np.ndarray, origin: np.ndarray, scale: float = 1.0) -> Walk:
        cameras = {frame: camera.in_frame(new_from_old, origin, scale) for frame, camera in self.cameras.items()}

        def moved(points: np.ndarray) -> np.ndarray:
            return scale * (points - origin) @ new_from_old.T

        return Walk(cameras, moved(self.room_points), {name: moved(points) for name, points in self.marks.items()})


def levelled(walk: Walk, up: np.ndarray | None = None) -> Walk:
    """Z along `up` or the path's normal, and the origin where the phone was pointed. The scale stays arbitrary."""
    rotations = np.array([camera.camera_from_world for camera in walk.cameras.values()])
    if up is None:
        picture_up = -rotations[:, 1].mean(axis=0)
        normal = np.linalg.svd(walk.centres - walk.centres.mean(axis=0), full_matrices=False)[2][2]
        # On a short arc the path has no plane, but then the walk is refused anyway.
        up = normal * np.sign(normal @ picture_up) if abs(normal @ picture_up) > 0.5 else picture_up
    return walk.in_frame(plane_square_to(up), nearest_point(walk.centres, rotations[:, 2]))


def nearest_point(origins: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """The point that most of these unit rays pass close to."""
    across = np.eye(3) - directions[:, :, None] * directions[:, None, :]
    weights = np.ones(len(origins))
    for _ in range(5):
        weighted = across * weights[:, None, None]
        point = np.linalg.lstsq(weighted.sum(axis=0), np.einsum("nij,nj->i", weighted, origins))[0]
        miss = np.linalg.norm(np.einsum("nij,nj->ni", across, point - origins), axis=1)
        weights = 1 / (1 + (miss / (1.5 * np.median(miss) + 1e-12)) ** 2)
    return point


def bearings(centres: np.ndarray) -> np.ndarray:
    """Degrees round the Z axis."""
    return np.degrees(np.arctan2(centres[..., 1], centres[..., 0])) % 360


def degrees_apart(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Between places, the short way round the patient."""
    return np.abs((bearings(first) - bearings(second) + 180) % 360 - 180)


def circle_degrees(centres: np.ndarray) -> float:
    """How much of the circle these places cover, counting ordinary steps between them as covered."""
    ordered = np.sort(bearings(centres))
    gaps = np.diff(ordered, append=ordered[0] + 360)
    return float(360 - gaps[gaps > 25].sum())


def require_full_circle(centres: np.ndarray, otherwise: Cause) -> None:
    degrees = circle_degrees(centres) if len(centres) else 0
    if degrees < 360 - WIDEST_GAP_DEGREES:
        raise Refusal(otherwise, {"degrees": int(round(degrees, -1))})
