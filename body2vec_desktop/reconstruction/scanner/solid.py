"""The space that a body's points enclose. It needs no normals and no closed surface."""

from itertools import pairwise, product

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.carving import Carving

_VOXEL_M = 0.01
_LARGEST_BALL = 5
"""Its radius, in voxels."""
_MARGIN = _LARGEST_BALL + 2
_IN_THE_OPEN = 5
"""Of 26 straight lines from a place outside, at least this many escape: as many as between an arm and the flank."""
_SETTLED = 0.96
"""The ball is large enough once the next size leaves the volume the same to this share."""


def gap_m(points: np.ndarray, stature_m: float) -> float:
    """How far a place on the trunk may be from any point, and yet be no hole."""
    trunk = points[(np.abs(points[:, 2] / stature_m - 0.6) < 0.1) & (np.abs(points[:, 0]) < 0.12 * stature_m)]
    if len(trunk) < 100:
        raise Refusal(Cause.POOR_SURFACE)
    return float(np.median(KDTree(trunk).query(trunk[:: 1 + len(trunk) // 2000], [7])[0]))


def enclosed_by(points: np.ndarray, gap_m: float) -> Carving:
    """What a ball rolled round the outside cannot reach. The ball grows until it stops falling in through holes."""
    corner = points.min(axis=0) - (_MARGIN + 0.5) * _VOXEL_M
    voxels = np.round((points - corner) / _VOXEL_M).astype(int)
    empty = np.ones(voxels.max(axis=0) + _MARGIN + 1, bool)
    empty[tuple(voxels.T)] = False
    clearance = ndimage.distance_transform_edt(empty)
    field = None
    for radius in range(int(np.clip(round(gap_m / _VOXEL_M), 1, _LARGEST_BALL)), _LARGEST_BALL + 1):
        larger = _beyond_ball(clearance, radius)
        if field is not None and (field < 0).sum() > _SETTLED * (larger < 0).sum():
            break
        field = larger
    assert field is not None
    pieces, count = ndimage.label(ndimage.gaussian_filter(field, 0.8) < 0)
    if not count:
        raise Refusal(Cause.POOR_SURFACE)
    solid = ndimage.binary_fill_holes(pieces == 1 + np.bincount(pieces.ravel())[1:].argmax())
    field = np.where(solid, np.minimum(field, -0.2), np.clip(field, 0.2, 1))
    return Carving((_VOXEL_M * field).astype(np.float32), corner, _VOXEL_M)


def _beyond_ball(clearance: np.ndarray, radius: int) -> np.ndarray:
    """In voxels, negative where the ball cannot reach. A place that is mostly walled in does not count as outside."""
    free = clearance > radius
    escapes = sum(_escapes(free, step).view(np.uint8) for step in product((-1, 0, 1), repeat=3) if any(step))
    return radius + 0.5 - ndimage.distance_transform_edt(escapes < _IN_THE_OPEN)


def _escapes(free: np.ndarray, step: tuple[int, ...]) -> np.ndarray:
    """Whether the line from each voxel along `step` meets no point."""
    axis = next(axis for axis, along in enumerate(step) if along)
    back = [-along for along in step[:axis] + step[axis + 1 :]]
    result = free.copy()
    layers = np.moveaxis(result, axis, 0)[:: -step[axis]]
    for before, layer in pairwise(layers):
        beyond = np.roll(before, back, (0, 1))
        beyond[[0, -1]] = beyond[:, [0, -1]] = True
        layer &= beyond
    return result
