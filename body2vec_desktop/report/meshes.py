"""The body as a mesh file, uncoloured and without the patient's name."""

import numpy as np

from body2vec_desktop.core.body import Body


def render_ply(body: Body) -> bytes:
    """In metres, Z up, facing -Y."""
    header = (
        "ply\nformat binary_little_endian 1.0\ncomment body2vec: metres, Z up, facing -Y\n"
        f"element vertex {len(body.vertices)}\nproperty float x\nproperty float y\nproperty float z\n"
        f"element face {len(body.faces)}\nproperty list uchar int vertex_indices\nend_header\n"
    )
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


def _outward_faces(body: Body) -> np.ndarray:
    inside_out = np.linalg.det(body.vertices[body.faces]).sum() < 0
    return body.faces[:, ::-1] if inside_out else body.faces
