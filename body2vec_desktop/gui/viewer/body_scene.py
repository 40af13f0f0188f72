"""The only module that touches PyVista. It is slow to import and needs OpenGL, so it is loaded last."""

import numpy as np
import pyvista as pv
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from pyvistaqt import QtInteractor

from body2vec_desktop.core.scan import Scan
from body2vec_desktop.gui.models.orbit import Orbit
from body2vec_desktop.gui.theme import colours

_EYE_DISTANCE_M = 20


class BodyScene:
    def __init__(self, parent: QWidget) -> None:
        self.widget = QtInteractor(parent, auto_update=False, multi_samples=0)
        self.widget.setAcceptDrops(False)
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.camera.enable_parallel_projection()

    def load(self, scan: Scan) -> None:
        plotter, body = self.widget, scan.body
        surface = pv.PolyData.from_regular_faces(body.vertices, body.faces)
        surface = surface.compute_normals(cell_normals=False, consistent_normals=False)
        normals = surface.point_normals
        if np.einsum("ij,ij", normals, body.vertices) < 0:
            normals = surface.point_data.active_normals = -normals
        cloud = pv.PolyData(body.vertices)
        cloud.point_data.active_normals = normals
        lit = {"render": False, "reset_camera": False, "ambient": 0.22, "diffuse": 0.85}
        self._cloud = plotter.add_mesh(cloud, name="cloud", style="points", **lit)
        self._surface = plotter.add_mesh(surface, name="surface", **lit)
        for actor in (self._cloud, self._surface):
            actor.prop.interpolation = "phong"
        path = pv.lines_from_points(scan.camera_path)
        self._path = plotter.add_mesh(path, name="path", lighting=False, render=False, reset_camera=False)

    def draw(self, orbit: Orbit, *, surface: bool, path: bool) -> None:
        c, camera, ratio = colours(), self.widget.camera, self.widget.devicePixelRatioF()
        self.widget.set_background(c.card)
        self._cloud.visibility, self._surface.visibility, self._path.visibility = not surface, surface, path
        self._cloud.prop.color = self._surface.prop.color = c.body
        self._cloud.prop.point_size = 2 * ratio
        self._path.prop.color, self._path.prop.line_width = c.accent, 2 * ratio
        _, up, toward = orbit.view_from_world
        camera.focal_point, camera.position, camera.up = orbit.target, orbit.target + _EYE_DISTANCE_M * toward, up
        camera.parallel_scale = orbit.span_m / 2
        camera.clipping_range = 0.5 * _EYE_DISTANCE_M, 1.5 * _EYE_DISTANCE_M
        self.widget.update()

    def close(self) -> None:
        self.widget.close()
