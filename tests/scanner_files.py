"""The mannequin as scanners would save it."""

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
