"""Stands the paper's sparse cloud up and scales it to the stature. The cloud travels as a walk's `room_points`."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.stance import facing
from body2vec_desktop.reconstruction.walk import Walk, levelled, require_full_circle

_LEAST_POINTS = 500
_NEIGHBOURS = 8
_STRAY_LONELINESS = 3
"""Times the upper quartile of the distance to that neighbour."""
_END_PERCENTILES = (0.1, 99.9)
_MOST_HEIGHT_MISMATCH = 0.06


def stand_cloud(walk: Walk, stature_m: float) -> Walk:
    """Without strays, upright by the phone's path, and reaching from zero to the stature, whatever it is a cloud of."""
    if len(walk.room_points) < _LEAST_POINTS:
        raise Refusal(Cause.FRAGMENTS)
    walk = levelled(replace(walk, room_points=_without_strays(walk.room_points)))
    require_full_circle(walk.centres, Cause.FRAGMENTS)
    low, high = np.percentile(walk.room_points[:, 2], _END_PERCENTILES)
    return walk.in_frame(np.eye(3), np.array([0, 0, low]), stature_m / (high - low))


def face_forward(walk: Walk, stature_m: float) -> Walk:
    """For a standing cloud of the person alone."""
    points = walk.room_points
    middle = np.array([*np.median(points[:, :2], axis=0), 0])
    try:
        turn, centre = facing(points[points[:, 2] >= 0] - middle, stature_m)
    except Refusal as refusal:
        raise Refusal(Cause.FRAGMENTS) from refusal
    return walk.in_frame(turn, middle + centre)


def require_whole_person(walk: Walk, heights_px: dict[int, int]) -> None:
    """A cloud without the head or the feet, or with a flung-out piece, would be scaled wrongly.

    So it must look about as tall in each frame as the mask there.
    """
    points = walk.room_points[:: 1 + len(walk.room_points) // 5000]
    ratios = [
        np.ptp(np.percentile(camera.project(points)[:, 1], _END_PERCENTILES)) / heights_px[frame]
        for frame, camera in walk.cameras.items()
    ]
    if np.percentile(np.abs(np.subtract(ratios, 1)), 75) > _MOST_HEIGHT_MISMATCH:
        raise Refusal(Cause.FRAGMENTS)


def _without_strays(points: np.ndarray) -> np.ndarray:
    loneliness = KDTree(points).query(points, [_NEIGHBOURS + 1])[0][:, 0]
    return points[loneliness <= _STRAY_LONELINESS * np.percentile(loneliness, 75)]
