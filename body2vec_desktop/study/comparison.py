"""How far a cloud lies from a reference mesh of the same person, after section 3.2 of the paper."""

from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np
import open3d as o3d
from scipy.spatial import KDTree

from body2vec_desktop.core.refusal import Cause, InvalidValue, Refusal
from body2vec_desktop.core.translation import QT_TR_NOOP
from body2vec_desktop.reconstruction.scanner.files import Shape, read_shape
from body2vec_desktop.reconstruction.scanner.standing import METRES_IN, UNIT_TOLERANCE, Standing, require_whole, stand
from body2vec_desktop.study.distances import Comparison

_REFERENCE_SAMPLES = 60_000
_CLOUD_SAMPLES = 5_000
_LEAST_CELLS = 100
_CELLS_IN_REACH = 20
_NEIGHBOURS = 5
_ICP_REACHES_M = (0.1, 0.03)
_HALF_TURNS = ((1, 1, 1), (-1, -1, 1), (1, -1, -1), (-1, 1, -1))
"""Principal axes have no sign, so a body can lie along them in four ways."""
_NO_TRIANGLES = QT_TR_NOOP("The scanner's file is a point cloud. The reference must be a mesh, with triangles.")


def compare_files(
    cloud: Path | Shape,
    reference_file: Path,
    stature_m: float,
    on_progress: Callable[[float, str], object] = lambda *_: None,
) -> Comparison:
    """Each keeps its own unit where that agrees with the height, and is otherwise scaled to it. The fit is rigid."""
    on_progress(0.2, QT_TR_NOOP("Standing the scanner's mesh up"))
    reference = read_shape(reference_file)
    if not reference.is_mesh:
        raise InvalidValue(_NO_TRIANGLES)
    fixed = stand(reference, stature_m)
    require_whole(fixed, stature_m)
    reference = Shape(fixed.placed(reference.vertices), reference.faces)
    on_progress(0.45, QT_TR_NOOP("Standing the body up"))
    cloud = cloud if isinstance(cloud, Shape) else read_shape(cloud)
    starts = list(_standings(cloud, stature_m))
    on_progress(0.7, QT_TR_NOOP("Laying one over the other"))
    fits, judges = (_laid_over(reference, cloud, each) for each in starts), _spread_out(cloud.vertices)
    points = min(fits, key=lambda each: _misfit(each[judges], reference))
    return Comparison(reference, points, signed_distances(points, reference), cloud.faces)


def serve(connection: Connection, cloud: Path | Shape, reference_file: Path, stature_m: float) -> None:
    """`compare_files` for a `Worker`: Open3D keeps the interpreter's lock, and cannot be stopped."""
    try:
        connection.send(compare_files(cloud, reference_file, stature_m, lambda *progress: connection.send(progress)))
    except InvalidValue as error:
        connection.send(error)


def signed_distances(points: np.ndarray, mesh: Shape) -> np.ndarray:
    scene, tensor = o3d.t.geometry.RaycastingScene(), o3d.core.Tensor.from_numpy
    scene.add_triangles(tensor(mesh.vertices.astype(np.float32)), tensor(mesh.faces.astype(np.uint32)))
    nearest = scene.compute_closest_points(tensor(points.astype(np.float32)))
    away = points - nearest["points"].numpy()
    # A scanner's mesh has holes, so the side is that of the nearest triangle, wound whichever way encloses a volume.
    outward = np.sign(np.sum(mesh.face_vectors() * (mesh.vertices[mesh.faces[:, 0]] - mesh.vertices.mean(axis=0))))
    is_inside = outward * np.sum(away * nearest["primitive_normals"].numpy(), axis=1) < 0
    return np.where(is_inside, -1, 1) * np.linalg.norm(away, axis=1)


def _standings(cloud: Shape, stature_m: float) -> Iterator[Standing]:
    """A cloud from SfM can be too sparse or patchy to tell from clutter, so it also gets the paper's plain PCA."""
    try:
        yield stand(cloud, stature_m)
    except Refusal:
        if cloud.is_mesh:
            raise
    if not cloud.is_mesh:
        yield _on_principal_axes(cloud.vertices, stature_m)


def _spread_out(points: np.ndarray) -> np.ndarray:
    """The index of one point in each few centimetres, since SfM finds far more on patterned cloth than on skin."""
    offsets = points - np.median(points, axis=0)
    reach = np.percentile(np.linalg.norm(offsets, axis=1), 99.5) or 1
    cells = np.floor(_CELLS_IN_REACH * offsets / reach).clip(-500, 500) @ (1, 2**10, 2**20)
    if len(chosen := np.unique(cells, return_index=True)[1]) < _LEAST_CELLS:
        raise Refusal(Cause.NOT_A_BODY)
    return chosen


def _on_principal_axes(points: np.ndarray, stature_m: float) -> Standing:
    spread = _spread_out(points)
    loneliness = KDTree(points[spread]).query(points, [_NEIGHBOURS])[0][:, 0]
    no_stray = loneliness <= 2 * np.median(loneliness[spread])
    even = points[spread[no_stray[spread]]]
    _, across, up = np.linalg.eigh(np.cov(even.T))[1].T
    upright = np.stack([across, np.cross(up, across), up])
    low, high = np.percentile(points[no_stray] @ up, (0, 100))
    scale = stature_m / (high - low)
    unit = min(METRES_IN, key=lambda each: abs(METRES_IN[each] / scale - 1))
    kept = abs(METRES_IN[unit] / scale - 1) <= UNIT_TOLERANCE
    scale = METRES_IN[unit] if kept else scale
    shift = -scale * np.array([*np.median(even @ upright[:2].T, axis=0), low])
    placed = scale * even @ upright.T + shift
    return Standing(np.c_[scale * upright, shift], placed, placed, unit if kept else None)


def _laid_over(reference: Shape, cloud: Shape, standing: Standing) -> np.ndarray:
    fit = _registration(standing.even, reference)
    return standing.placed(cloud.vertices) @ fit[:3, :3].T + fit[:3, 3]


def _misfit(points: np.ndarray, reference: Shape) -> float:
    """Strays count for no more than any other point that is out of ICP's reach."""
    distances_m = signed_distances(points, reference)
    return float(np.mean(np.minimum(np.abs(distances_m), _ICP_REACHES_M[-1]) ** 2))


def _registration(points: np.ndarray, reference: Shape) -> np.ndarray:
    """Both stand on their principal axes already. Point-to-plane ICP starts from each half turn; the closest wins."""
    icp = o3d.pipelines.registration
    samples, faces = reference.sample(_REFERENCE_SAMPLES)
    source = o3d.geometry.PointCloud(o3d.utility.Vector3dVector(points[:: 1 + len(points) // _CLOUD_SAMPLES].copy()))
    target = o3d.geometry.PointCloud(o3d.utility.Vector3dVector(samples))
    target.normals = o3d.utility.Vector3dVector(reference.face_vectors()[faces])
    target.normalize_normals()
    middle = np.array([0, 0, reference.vertices[:, 2].max() / 2])

    def refined(signs: tuple[int, int, int]) -> tuple[float, np.ndarray]:
        fit = np.diag([*signs, 1.0])
        fit[:3, 3] = middle - middle * signs
        for reach_m in _ICP_REACHES_M:
            result = icp.registration_icp(source, target, reach_m, fit, icp.TransformationEstimationPointToPlane())
            fit = result.transformation
        return result.fitness * result.inlier_rmse**2 + (1 - result.fitness) * reach_m**2, fit

    return min(map(refined, _HALF_TURNS), key=lambda each: each[0])[1]
