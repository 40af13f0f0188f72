"""How many triangles or points a file says it has. Parsing too many would take minutes, or all the memory."""

import json
import re
from collections import Counter

_PLY_HEADER_BYTES = 65536
_STL_HEADER_BYTES, _STL_TRIANGLE_BYTES = 84, 50
_GLB_POINTS_MODE = 0


def declared_count(content: bytes, kind: str) -> int:
    """A damaged file may raise anything."""
    return {"ply": _in_ply, "stl": _in_stl, "obj": _in_obj, "glb": _in_glb}[kind](content)


def _in_ply(content: bytes) -> int:
    header = content[:_PLY_HEADER_BYTES].partition(b"end_header")[0]
    return max(map(int, re.findall(rb"element\s+\S+\s+(\d{1,30})", header)), default=0)


def _in_stl(content: bytes) -> int:
    count = int.from_bytes(content[_STL_HEADER_BYTES - 4 : _STL_HEADER_BYTES], "little")
    is_binary = len(content) == _STL_HEADER_BYTES + count * _STL_TRIANGLE_BYTES
    return count if is_binary else 0  # As text, the limit on bytes is the tighter one.


def _in_obj(content: bytes) -> int:
    faces, vertices = content.count(b"\nf "), content.count(b"\nv ")
    return max(faces, vertices // 3) if faces else vertices


def _in_glb(content: bytes) -> int:
    """A small file can use the same numbers in any number of meshes, and place each mesh any number of times."""
    description = json.loads(content[20 : 20 + int.from_bytes(content[12:16], "little")])
    counts = [accessor["count"] for accessor in description["accessors"]]
    placings = Counter(node.get("mesh") for node in description.get("nodes", ()))
    total = 0
    for number, mesh in enumerate(description["meshes"]):
        for piece in mesh["primitives"]:
            positions = piece["attributes"]["POSITION"]
            corners = max(counts[positions], counts[piece.get("indices", positions)])
            total += max(1, placings[number]) * corners // (1 if piece.get("mode") == _GLB_POINTS_MODE else 3)
    return max(total, max(counts) // 3)
