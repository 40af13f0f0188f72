"""The body as a mesh file, uncoloured and without the patient's name."""

import numpy as np

from body2vec_desktop.core.body import Body
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.report.wording import SCAN_METHODS


def render_scan_ply(scan: Scan) -> bytes:
    """What was measured: the surface, or by the paper's recipe the sparse cloud."""
    if not scan.cloud:
        return render_ply(scan.body)
    about = f"metres, Z up. {SCAN_METHODS.english[scan.method]}: for research, not for a patient's care"
    return (
        f"{_ply_start(about, len(scan.cloud.points))}end_header\n".encode() + scan.cloud.points.astype("<f4").tobytes()
    )


def render_ply(body: Body) -> bytes:
    """In metres, Z up, facing -Y."""
    header = _ply_start("metres, Z up, facing -Y", len(body.vertices))
    header += f"element face {len(body.faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    faces = np.empty(len(body.faces), [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"], faces["corners"] = 3, _outward_faces(body)
    return header.encode() + body.vertices.astype("<f4").tobytes() + faces.tobytes()


def render_stl(body: Body) -> bytes:
    """In millimetres, which programs that read STL assume."""
    corners = 1000 * body.vertices[_outward_faces(body)].astype(float)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attributes", "<u2")])
    facets["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    facets["corners"] = corners
    header = b"body2vec: millimetres, Z up, facing -Y".ljust(80)
    return header + len(facets).to_bytes(4, "little") + facets.tobytes()


def _ply_start(about: str, vertex_count: int) -> str:
    return (
        f"ply\nformat binary_little_endian 1.0\ncomment body2vec: {about}\n"
        f"element vertex {vertex_count}\nproperty float x\nproperty float y\nproperty float z\n"
    )


def _outward_faces(body: Body) -> np.ndarray:
    inside_out = np.linalg.det(body.vertices[body.faces]).sum() < 0
    return body.faces[:, ::-1] if inside_out else body.faces
