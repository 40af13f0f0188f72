"""What a tilt costs a scanner's mesh that has no floor: `python -m tests.benchmarks.tilted_scanner MESH...`.

Each mesh is in metres, with Z up and facing -Y, as the simulator writes them. The simulator may leave heels or toes
a few millimetres in the air, which no patient does, so each is first rocked until it stands on both.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import trimesh
from scipy.optimize import brentq
from scipy.spatial.transform import Rotation
from threadpoolctl import threadpool_limits

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.sites import MAIN_SITES
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.scanner_worker import scan_file
from tests.scanner_files import save
from tests.simulator.tape import UP, Tape

TILTS_DEGREES = {"Upright": (0, 0, 0), "Tilted by 2°": (2, 0, 0), "Oblique": (130, 25, 70)}


def main():
    print("| Mesh | Rocked by |", " | ".join(TILTS_DEGREES), "|\n|---|" + "--:|" * (1 + len(TILTS_DEGREES)))
    for name in sys.argv[1:]:
        mesh = trimesh.load_mesh(name)
        mesh.vertices, degrees = _on_heels_and_toes(mesh.vertices)
        errors = " | ".join(f"{_worst_error_cm(mesh, tilt):+.2f} cm" for tilt in TILTS_DEGREES.values())
        print(f"| {Path(name).stem} | {degrees:+.1f}° | {errors} |", flush=True)


def _on_heels_and_toes(vertices):
    def rocked(points, degrees):
        return Rotation.from_euler("x", degrees, degrees=True).apply(np.array(points))

    feet = vertices[vertices[:, 2] < 0.04]
    is_heel = feet[:, 1] > (feet[:, 1].min() + feet[:, 1].max()) / 2
    degrees = brentq(lambda d: rocked(feet[is_heel], d)[:, 2].min() - rocked(feet[~is_heel], d)[:, 2].min(), -5, 5)
    return rocked(vertices, degrees) - rocked(feet, degrees)[:, 2].min() * UP, degrees


def _worst_error_cm(mesh, tilt):
    """Of the waists and hip, each against the standing mesh's exact girth at the reported level."""
    tilted = Rotation.from_euler("xyz", tilt, degrees=True).apply(np.array(mesh.vertices))
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        file = save(Path(folder, "scan.ply"), tilted, mesh.faces)
        girths = measure(scan_file(file, Subject(100 * mesh.bounds[1, 2]), Meter(lambda _: None))).girths
    found = [girths[site] for site in MAIN_SITES if site in girths]
    return max((each.girth_cm - 100 * _trunk_girth_m(mesh, each.slice.height_m) for each in found), key=abs)


def _trunk_girth_m(mesh, height_m):
    """Below the armpits, the arms are pieces of their own."""
    below = np.flatnonzero(mesh.triangles[..., 2].min(axis=1) < height_m)
    trunk = max(trimesh.graph.connected_components(mesh.face_adjacency, nodes=below), key=len)
    return Tape(mesh.vertices, mesh.faces[trunk]).girth(height_m * UP)


if __name__ == "__main__":
    main()
