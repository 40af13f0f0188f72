"""Stands a file's person in the body's frame: metres, the floor at zero, Z up, facing -Y."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import ConvexHull, KDTree, QhullError

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.filmed_height import wide_stance_m
from body2vec_desktop.reconstruction.scanner.clutter import Person, find_person
from body2vec_desktop.reconstruction.scanner.files import Shape
from body2vec_desktop.reconstruction.stance import facing

METRES_IN = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254}
UNIT_TOLERANCE = 0.02
_SAMPLES = 200_000
_FLOOR_SNAP_DEGREES, _SOLES_SNAP_DEGREES, _BALANCE_SNAP_DEGREES = 0.5, 2.5, 5
"""A vertical this near one of the file's axes is that axis: the scanner knew better than the body can tell."""
_TOUCHING = 0.0005
"""Of the height: about a millimetre."""
_LEAST_FLAT_SHARE = 0.1
"""Of the feet's surface. Soles are about a third of it."""
_WIDEST = 1.5
"""Of the height. Beyond any span of arms, and it bounds the memory that the surface takes."""


@dataclass(frozen=True, eq=False)
class Standing:
    body_from_file: np.ndarray
    """3 x 4, scale included."""
    points: np.ndarray
    """The person's, without clutter."""
    even: np.ndarray
    unit: str | None
    """The file's own, where it agrees with the height and was kept."""

    def placed(self, file_points: np.ndarray) -> np.ndarray:
        return file_points @ self.body_from_file[:, :3].T + self.body_from_file[:, 3]


def stand(shape: Shape, stature_m: float) -> Standing:
    person = find_person(shape.sample(_SAMPLES)[0])
    up = _vertical(person, shape.is_mesh)
    side = np.cross(np.eye(3)[np.abs(up).argmin()], up)
    side /= np.linalg.norm(side)
    upright = np.stack([side, np.cross(up, side), up])
    floor, crown = _ends(person, up, 1 if shape.is_mesh else 24)

    rough_scale = stature_m / (crown - floor)
    even = person.even @ upright.T
    origin = np.array([*np.median(even[:, :2], axis=0), floor])
    even = rough_scale * (even - origin)
    try:
        # The lowest centimetres may hold scraps of floor, which would hide which way the toes point.
        turn, centre = facing(even[even[:, 2] > 0.01 * stature_m], stature_m)
    except Refusal as refusal:
        raise Refusal(Cause.NOT_A_BODY) from refusal
    agreeing = (u for u, metres in METRES_IN.items() if abs(metres / rough_scale - 1) <= UNIT_TOLERANCE)
    unit = next(agreeing, None)
    stance_m = wide_stance_m((even - centre) @ turn.T, 0, stature_m)
    scale = METRES_IN[unit] if unit else rough_scale * (1 - stance_m / stature_m)
    linear, shift = scale * turn @ upright, -scale * turn @ (origin + centre / rough_scale)
    return Standing(np.c_[linear, shift], person.points @ linear.T + shift, person.even @ linear.T + shift, unit)


def require_whole(standing: Standing, stature_m: float) -> None:
    """Without the head or the feet, the height would scale the body too large and put every level wrong."""

    def extent(low: float, high: float, axis: int) -> float:
        share = standing.even[:, 2] / stature_m
        band = standing.even[(share > low) & (share < high) & (np.abs(standing.even[:, 0]) < 0.25 * stature_m), axis]
        return float(np.ptp(np.percentile(band, [3, 97]))) / stature_m if len(band) > 10 else np.nan

    neck = np.fmin.reduce([extent(low, low + 0.02, 0) for low in np.arange(0.82, 0.9, 0.01)])
    has_head = neck < 0.14 and neck < 0.7 * extent(0.76, 0.81, 0) and extent(0.985, 1, 0) < 0.85 * extent(0.9, 0.97, 0)
    has_feet = extent(0, 0.035, 1) > 1.2 * extent(0.07, 0.12, 1)
    if not (has_head and has_feet) or np.ptp(standing.points, axis=0).max() > _WIDEST * stature_m:
        raise Refusal(Cause.NOT_A_BODY)


def _vertical(person: Person, is_mesh: bool) -> np.ndarray:
    if person.floor:
        return _snapped(person.floor[0], _FLOOR_SNAP_DEGREES)
    points = person.even - person.even.mean(axis=0)
    forward, _, up = np.linalg.eigh(np.cov(points.T))[1].T
    along = points @ up
    share = (along - along.min()) / np.ptp(along)

    def band(low: float, high: float) -> np.ndarray:
        if len(chosen := points[(share >= low) & (share <= high)]) < 10:
            raise Refusal(Cause.NOT_A_BODY)
        return chosen

    # The chest is deeper than the knees, which lie as far from the other end.
    if np.std(band(0.67, 0.8) @ forward) < np.std(band(0.2, 0.33) @ forward):
        share = 1 - share
    # People balance their head over the middle of their feet.
    up = _middle(band(0.88, 1)) - _middle(band(0.005, 0.04))
    up /= np.linalg.norm(up)
    if is_mesh:
        soles, are_flat = _resting_normal(person.points - person.even.mean(axis=0), up)
        if soles @ up > np.cos(np.radians(_BALANCE_SNAP_DEGREES)):
            return soles if are_flat else _snapped(soles, _SOLES_SNAP_DEGREES)
    return _snapped(up, _BALANCE_SNAP_DEGREES)


def _middle(points: np.ndarray) -> np.ndarray:
    """Halfway between the extremes, so that a foot with more points pulls no harder."""
    axes = np.linalg.eigh(np.cov(points.T))[1]
    return axes @ np.percentile(points @ axes, [2, 98], axis=0).mean(axis=0)


def _resting_normal(points: np.ndarray, up: np.ndarray) -> tuple[np.ndarray, bool]:
    """The vertical when the feet are set on a table: that of the hull's face straight below their middle.

    Also whether the soles are flat. They are then the floor's own print, and know better than the file's axes.
    """
    heights = points @ up
    feet = points[heights < heights.min() + 0.04 * np.ptp(heights)]
    feet = feet - _middle(feet)
    try:
        planes = ConvexHull(feet).equations
    except QhullError:
        return up, False
    planes = planes[planes[:, :3] @ up < 0]
    table = planes[np.argmin(planes[:, 3] / (planes[:, :3] @ up))]
    touching = feet @ table[:3] + table[3] > -_TOUCHING * np.ptp(heights)
    return -table[:3], bool(touching.mean() > _LEAST_FLAT_SHARE)


def _snapped(up: np.ndarray, degrees: float) -> np.ndarray:
    return np.round(up) if np.abs(up).max() > np.cos(np.radians(degrees)) else up


def _ends(person: Person, up: np.ndarray, neighbours: int) -> tuple[float, float]:
    """The heights of the floor and the crown. Each point is averaged with its neighbours, since noise reaches far."""
    heights = person.points @ up
    low, high = np.percentile(heights, [3, 97])
    ends = person.points[(heights <= low) | (heights >= high)]
    heights = (ends @ up)[KDTree(ends).query(ends, range(1, neighbours + 1))[1]].mean(axis=1)
    return float(person.floor[1] @ up if person.floor else heights.min()), float(heights.max())
