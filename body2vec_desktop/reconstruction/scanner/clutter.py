"""Tells the person from the floor, scraps and stray points, before the unit or the vertical is known."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from body2vec_desktop.core.refusal import Cause, Refusal

_CELLS_ALONG_BODY = 150
_LEAST_CELLS = 500
_NEIGHBOURS = 6
_SPECK_CELLS = 40
_WIDEST_GAP = 2
_LEAST_FLOOR_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Person:
    points: np.ndarray
    even: np.ndarray
    """One point for about every square centimetre, so that finely scanned parts weigh no more than the rest."""
    floor: tuple[np.ndarray, np.ndarray] | None
    """The upward normal and a point of the floor, where the file has enough of one."""


def find_person(points: np.ndarray) -> Person:
    floor = _floor(points)
    if floor:
        up, origin, thickness = floor
        points = points[(points - origin) @ up > thickness]
    even, cell_of = _thinned(points)
    loneliness = KDTree(even).query(even, [_NEIGHBOURS + 1])[0][:, 0]
    reach = 2 * np.percentile(loneliness, 75)
    piece = _pieces(even, loneliness < reach, reach)
    # A hole right round a limb must not cut it off, so pieces that are more than specks join across wider gaps.
    piece = _pieces(even, np.bincount(piece)[piece] >= _SPECK_CELLS, _WIDEST_GAP * reach)
    kept = piece == np.bincount(piece).argmax()
    if kept.sum() < _LEAST_CELLS:
        raise Refusal(Cause.NOT_A_BODY)
    return Person(points[kept[cell_of]], even[kept], floor[:2] if floor else None)


def _pieces(points: np.ndarray, may_join: np.ndarray, reach: float) -> np.ndarray:
    """A label for each point, shared by those that steps no longer than `reach` connect."""
    pairs = np.flatnonzero(may_join)[KDTree(points[may_join]).query_pairs(reach, output_type="ndarray")]
    links = sparse.coo_array((np.ones(len(pairs), bool), pairs.T), (len(points),) * 2)
    return sparse.csgraph.connected_components(links, directed=False)[1]


def _thinned(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean point of each occupied cell, and the cell of each point."""
    cells = np.floor((points - np.median(points, axis=0)) / _cell(points)).clip(-(10**5), 10**5).astype(np.int64)
    _, cell_of, counts = np.unique(cells @ [1, 2**20, 2**40], return_inverse=True, return_counts=True)
    if len(counts) < _LEAST_CELLS:
        raise Refusal(Cause.NOT_A_BODY)
    return np.stack([np.bincount(cell_of, column) for column in points.T], axis=1) / counts[:, None], cell_of


def _cell(points: np.ndarray) -> float:
    """Nine tenths of a body lie within about half its height of its middle; far strays do not count."""
    if len(points) < _LEAST_CELLS:
        raise Refusal(Cause.NOT_A_BODY)
    reach = np.percentile(np.linalg.norm(points - np.median(points, axis=0), axis=1), 90)
    if not reach > 0:
        raise Refusal(Cause.NOT_A_BODY)
    return float(2 * reach / _CELLS_ALONG_BODY)


def _floor(points: np.ndarray) -> tuple[np.ndarray, np.ndarray, float] | None:
    """The largest plane, if the rest stands on it; a flat back has nothing tall on it. Also how thick it is."""
    import open3d as o3d

    even, tolerance = _thinned(points)[0], _cell(points) / 2
    even = even[:: 1 + len(even) // 10_000]
    middle = np.median(even, axis=0)
    o3d.utility.random.seed(0)
    cloud = o3d.geometry.PointCloud(o3d.utility.Vector3dVector((even - middle) / tolerance))
    on_plane = even[cloud.segment_plane(1, 3, 500)[1]]
    if len(on_plane) < _LEAST_FLOOR_SHARE * len(even):
        return None
    origin = on_plane.mean(axis=0)
    up = np.linalg.eigh(np.cov(on_plane.T))[1][:, 0]
    heights = (even - origin) @ up
    if heights.mean() < 0:
        up, heights = -up, -heights
    above = even[heights > 3 * tolerance]
    if len(above) < _LEAST_CELLS / 5 or (heights < -3 * tolerance).sum() > 0.05 * len(above):
        return None
    if np.std(above @ up) < 0.7 * np.sqrt(np.linalg.eigvalsh(np.cov(above.T))[-1]):
        return None
    near = heights[np.abs(heights) < 3 * tolerance]
    return up, origin, float(max(tolerance, 5 * np.median(np.abs(near))))
