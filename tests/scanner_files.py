"""The mannequin as scanners would save it."""

import json
import struct

import numpy as np
import trimesh

from tests.mannequin import mannequin_body

Y_UP = np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]])


def mannequin_mesh():
    body = mannequin_body()
    return body.vertices.astype(float), body.faces


def mannequin_points(count):
    return trimesh.sample.sample_surface(trimesh.Trimesh(*mannequin_mesh(), process=False), count, seed=0)[0]


def save(path, vertices, faces=None):
    shape = trimesh.PointCloud(vertices) if faces is None else trimesh.Trimesh(vertices, faces, process=False)
    shape.export(path)
    return path


def glb(content=b"", **parts):
    """One triangle from the first 36 bytes of `content`, unless `parts` of the description say otherwise."""
    description = {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": len(content)}],
        "bufferViews": [{"buffer": 0, "byteLength": len(content) or 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "nodes": [{"mesh": 0}],
        "scenes": [{"nodes": [0]}],
    }
    text = json.dumps(description | parts).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(content), b"BIN") + content if content else b""
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
