"""Reads a mesh or a point cloud from one file, and that file alone."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.reconstruction.scanner.declared import declared_count

SUFFIXES = (".ply", ".obj", ".stl", ".glb")
MOST_MEGABYTES = 300
MOST_ELEMENTS = 5_000_000
"""Triangles, or the points of a cloud."""


@dataclass(frozen=True, eq=False)
class Shape:
    """In the file's own unit and axes."""

    vertices: np.ndarray
    faces: np.ndarray
    """Empty for a point cloud."""

    @property
    def is_mesh(self) -> bool:
        return len(self.faces) > 0

    def sample(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Points spread evenly over a mesh with the face of each, or at most `count` of a cloud's with their places."""
        random = np.random.default_rng(0)
        if not self.is_mesh:
            chosen = random.permutation(len(self.vertices))[:count]
            return self.vertices[chosen], chosen
        areas = np.cumsum(np.linalg.norm(self.face_vectors(), axis=1))
        if not areas[-1] > 0:
            raise Refusal(Cause.NOT_A_SHAPE)
        chosen = np.searchsorted(areas, (np.arange(count) + random.random(count)) / count * areas[-1])
        chosen = np.minimum(chosen, len(areas) - 1)
        return np.einsum("nc,ncx->nx", random.dirichlet(np.ones(3), count), self.vertices[self.faces[chosen]]), chosen

    def face_vectors(self) -> np.ndarray:
        """Square to each face, and twice its area long."""
        first, second, third = (self.vertices[corner] for corner in self.faces.T)
        return np.cross(second - first, third - first)


def is_scanner_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.is_dir()


def read_shape(path: Path) -> Shape:
    content, kind = _content(path), path.suffix.lower()[1:]
    try:
        _require_few(declared_count(content, kind))
        shape = _parse(content, kind)
    except Refusal, MemoryError:
        raise
    except Exception as error:  # trimesh's parsers raise whatever the damage happens to cause.
        raise Refusal(Cause.NOT_A_SHAPE) from error
    if not np.ptp(shape.vertices, axis=0).any():
        raise Refusal(Cause.NOT_A_SHAPE)
    return shape


def _content(path: Path) -> bytes:
    try:
        if not (path.is_file() and is_scanner_file(path)):  # Opening a pipe would wait for ever.
            raise Refusal(Cause.NOT_A_SHAPE if path.exists() else Cause.NO_FILE)
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise _too_large()
        return path.read_bytes()
    except OSError as error:
        raise Refusal(Cause.UNREADABLE, {"reason": error.strerror}) from error


def _parse(content: bytes, kind: str) -> Shape:
    import trimesh

    # Given bytes with no name and no resolver, trimesh has nowhere to look for materials, textures or buffers.
    scene = trimesh.load_scene(io.BytesIO(content), file_type=kind, process=False, skip_materials=True)
    placed = [(matrix, scene.geometry[name]) for matrix, name in map(scene.graph.get, scene.graph.nodes_geometry)]
    pieces = [(matrix, each.vertices, getattr(each, "faces", np.empty((0, 3), int))) for matrix, each in placed]
    # Counted again before they are copied, since one face of the file can be many triangles.
    _require_few(
        sum(max(len(faces), len(vertices) // 3) if len(faces) else len(vertices) for _, vertices, faces in pieces)
    )
    starts = np.cumsum([0, *(len(vertices) for _, vertices, _ in pieces)])
    vertices = np.vstack([np.asarray(own) @ matrix[:3, :3].T + matrix[:3, 3] for matrix, own, _ in pieces])
    faces = np.vstack([np.reshape(own, (-1, 3)) + start for (*_, own), start in zip(pieces, starts, strict=False)])
    finite = np.isfinite(vertices).all(axis=1)  # Depth cameras write NaN for a pixel that they could not measure.
    if not finite.any():
        raise Refusal(Cause.NOT_A_SHAPE)
    faces = np.asarray(faces, int)
    return Shape(vertices[finite], (np.cumsum(finite) - 1)[faces[finite[faces].all(axis=1)]])


def _require_few(count: int) -> None:
    if count > MOST_ELEMENTS:
        raise _too_large()


def _too_large() -> Refusal:
    return Refusal(Cause.SHAPE_TOO_LARGE, {"megabytes": MOST_MEGABYTES, "count": MOST_ELEMENTS})
