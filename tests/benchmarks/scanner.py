"""How long `body2vec measure` takes on a mesh of a million triangles: `python -m tests.benchmarks.scanner`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import trimesh

from tests.mannequin import mannequin_body
from tests.scanner_files import save


def main():
    body = mannequin_body(voxel_m=0.0085)
    vertices, faces = trimesh.remesh.subdivide(*trimesh.remesh.subdivide(body.vertices, body.faces))
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("ply", "stl", "glb", "obj"):
            file = save(Path(folder, f"scan.{suffix}"), vertices, faces)
            command = [sys.executable, "-m", "body2vec_desktop", "measure", file, "--height-cm", "170", "--out", folder]
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            print(f"{suffix}: {len(faces):,} triangles in {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main()
