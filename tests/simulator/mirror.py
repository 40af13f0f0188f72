"""A mirror on a wall, which shows the room and the people in it."""

from dataclasses import replace

import numpy as np

from .render import Canvas, panel_mesh
from .room import Panel
from .surfaces import px

_FRAME_M = 0.03
_REFLECTANCE = 0.88


def mirror_backing():
    """The picture to hang; what the glass leaves uncovered is its frame."""
    return np.full((px(2.0), px(1.8), 3), 70, np.float32)


class Mirror:
    def __init__(self, backing, size):
        right, down = (side / np.linalg.norm(side) * _FRAME_M for side in (backing.across, backing.down))
        self._normal = np.cross(down, right) / _FRAME_M**2
        corner = backing.corner + right + down + 0.01 * self._normal
        glass = Panel(corner, backing.across - 2 * right, backing.down - 2 * down, backing.picture)
        self._corners = corner + np.array([[0, 0], [0, 1], [1, 0], [1, 1]]) @ [glass.across, glass.down]
        self._glass, self._view, self._size = panel_mesh(glass, ("GLOSSY",)), Canvas(size), size

    def look(self, meshes, camera, uniforms):
        """Draws what the glass shows. `meshes` leave out the wall that it hangs on."""
        in_front = (self._corners - camera.centre) @ camera.camera_from_world[2] > 0
        seen = replace(camera, k1=0.0).project(self._corners[in_front])
        low, high = seen.min(axis=0, initial=1e4) - 60, seen.max(axis=0, initial=-1e4) + 60
        low, high = (np.clip(p, 0, self._size).astype(int) for p in (low, high))
        if (high <= low).any():
            return
        flip = np.eye(3) - 2 * np.outer(self._normal, self._normal)
        behind = self._corners[0] + flip @ (camera.centre - self._corners[0])
        self._view.clear((*low.tolist(), *(high - low).tolist()))
        self._view.draw(
            meshes,
            replace(camera, camera_from_world=camera.camera_from_world @ flip, centre=behind),
            uniforms | {"floor_gloss": 0},
        )

    def draw(self, canvas, camera, uniforms):
        self._view.texture.use(1)
        canvas.draw([self._glass], camera, uniforms | {"floor_gloss": _REFLECTANCE})
