"""How far a cloud lies from a reference mesh of the same person, after section 3.2 of the paper."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import open3d as o3d

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.reconstruction.scanner.files import Shape, read_shape
from body2vec_desktop.reconstruction.scanner.standing import require_whole, stand

_REFERENCE_SAMPLES = 60_000
_CLOUD_SAMPLES = 5_000
_ICP_REACHES_M = (0.1, 0.03)
_AS_IT_STANDS, _TURNED_ROUND = np.eye(4), np.diag([-1.0, -1, 1, 1])


@dataclass(frozen=True, eq=False)
class Comparison:
    reference: Shape
    """In metres, standing."""
    points: np.ndarray
    """Every point of the cloud, or vertex if it is a mesh, laid over the reference. Strays count."""
    distances_m: np.ndarray
    """From each point to the nearest triangle, positive outside: the values of a colour map."""

    def figures(self) -> dict[str, float]:
        signed = 100 * self.distances_m
        unsigned = np.abs(signed)
        values = {
            "rmse_cm": np.sqrt(np.mean(signed**2)),
            "mean_cm": unsigned.mean(),
            "sd_cm": unsigned.std(),
            "median_cm": np.median(unsigned),
            "signed_mean_cm": signed.mean(),
            "signed_sd_cm": signed.std(),
        }
        return {name: round(float(value), 3) + 0.0 for name, value in values.items()} | {"points": len(signed)}


def compare_files(cloud_file: Path, reference_file: Path, stature_m: float) -> Comparison:
    """Each keeps its own unit where that agrees with the height, and is otherwise scaled to it. The fit is rigid."""
    reference = read_shape(reference_file)
    if not reference.is_mesh:
        raise InvalidValue(f"{reference_file} is a point cloud. The reference must be a mesh, with triangles.")
    cloud = read_shape(cloud_file)
    fixed, moving = stand(reference, stature_m), stand(cloud, stature_m)
    require_whole(fixed, stature_m)
    reference = Shape(fixed.placed(reference.vertices), reference.faces)
    fit = _registration(moving.even, reference)
    points = moving.placed(cloud.vertices) @ fit[:3, :3].T + fit[:3, 3]
    return Comparison(reference, points, signed_distances(points, reference))


def signed_distances(points: np.ndarray, mesh: Shape) -> np.ndarray:
    scene, tensor = o3d.t.geometry.RaycastingScene(), o3d.core.Tensor.from_numpy
    scene.add_triangles(tensor(mesh.vertices.astype(np.float32)), tensor(mesh.faces.astype(np.uint32)))
    nearest = scene.compute_closest_points(tensor(points.astype(np.float32)))
    away = points - nearest["points"].numpy()
    # A scanner's mesh has holes, so the side is that of the nearest triangle, wound whichever way encloses a volume.
    outward = np.sign(np.sum(mesh.face_vectors() * (mesh.vertices[mesh.faces[:, 0]] - mesh.vertices.mean(axis=0))))
    is_inside = outward * np.sum(away * nearest["primitive_normals"].numpy(), axis=1) < 0
    return np.where(is_inside, -1, 1) * np.linalg.norm(away, axis=1)


def _registration(points: np.ndarray, reference: Shape) -> np.ndarray:
    """Both stand on their principal axes already. Point-to-plane ICP starts from each facing, and the closer wins."""
    icp = o3d.pipelines.registration
    samples, faces = reference.sample(_REFERENCE_SAMPLES)
    source = o3d.geometry.PointCloud(o3d.utility.Vector3dVector(points[:: 1 + len(points) // _CLOUD_SAMPLES].copy()))
    target = o3d.geometry.PointCloud(o3d.utility.Vector3dVector(samples))
    target.normals = o3d.utility.Vector3dVector(reference.face_vectors()[faces])
    target.normalize_normals()

    def refined(fit: np.ndarray) -> tuple[float, np.ndarray]:
        for reach_m in _ICP_REACHES_M:
            result = icp.registration_icp(source, target, reach_m, fit, icp.TransformationEstimationPointToPlane())
            fit = result.transformation
        return result.fitness * result.inlier_rmse**2 + (1 - result.fitness) * reach_m**2, fit

    return min(map(refined, (_AS_IT_STANDS, _TURNED_ROUND)), key=lambda each: each[0])[1]
