"""The only module that touches PyVista. It is slow to import and needs OpenGL, so it is loaded last."""

import numpy as np
import pyvista as pv
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from pyvistaqt import QtInteractor
from vtkmodules.vtkFiltersPoints import vtkPoissonDiskSampler

from body2vec_desktop.core.scan import Scan
from body2vec_desktop.gui.models.orbit import Orbit
from body2vec_desktop.gui.theme import colours

_EYE_DISTANCE_M = 20
_POINT_SPACING_M = 0.008
_LIGHT_IN_VIEW = np.array([-0.36, 0.48, 0.8])
_FAR_SIDE_OPACITY = 0.1


class BodyScene:
    def __init__(self, parent: QWidget) -> None:
        self.widget = QtInteractor(parent, auto_update=False, multi_samples=4)
        self.widget.setAcceptDrops(False)
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.set_background(colours().card)
        self.widget.camera.enable_parallel_projection()

    def load(self, scan: Scan) -> None:
        body = scan.body
        skin = pv.PolyData.from_regular_faces(body.vertices, body.faces)
        normals = skin.compute_normals(cell_normals=False, consistent_normals=False).point_normals
        skin["outward"] = normals * np.sign(np.vdot(normals, body.vertices))
        skin["tint"] = np.zeros((len(normals), 3), np.uint8)
        # All of the points would merge into a surface with a moiré on it.
        sampler = vtkPoissonDiskSampler()
        sampler.SetInputData(skin)
        sampler.SetRadius(_POINT_SPACING_M)
        sampler.Update()
        sampled = pv.wrap(sampler.GetOutput())
        self._points, self._skin = pv.PolyData(sampled.points), skin
        self._points.point_data.update(sampled.point_data)
        self._cloud = self._add(self._points, "cloud", "tint")
        self._surface = self._add(skin, "surface", "tint")
        # A scanner's file has no path.
        self._path = self._add(pv.lines_from_points(scan.camera_path if scan.views else np.zeros((2, 3))), "path")

    def draw(self, orbit: Orbit, *, surface: bool, path: bool) -> None:
        camera, ratio = self.widget.camera, self.widget.devicePixelRatioF()
        self.widget.set_background(colours().card)
        self._cloud.visibility, self._surface.visibility, self._path.visibility = not surface, surface, path
        shown = self._skin if surface else self._points
        shown["tint"] = _shades(shown["outward"], orbit, see_through=not surface)
        spacing_px = _POINT_SPACING_M * self.widget.height() / orbit.span_m
        self._cloud.prop.point_size = ratio * min(max(0.9 * spacing_px, 1), 3.5)
        self._path.prop.color, self._path.prop.line_width = colours().accent, 2 * ratio
        _, up, toward = orbit.view_from_world
        camera.focal_point, camera.position, camera.up = orbit.target, orbit.target + _EYE_DISTANCE_M * toward, up
        camera.parallel_scale = orbit.span_m / 2
        camera.clipping_range = 0.5 * _EYE_DISTANCE_M, 1.5 * _EYE_DISTANCE_M
        self.widget.update()

    def close(self) -> None:
        self.widget.close()

    def _add(self, mesh: pv.PolyData, name: str, tint: str | None = None) -> pv.Actor:
        return self.widget.add_mesh(
            mesh, name=name, scalars=tint, rgb=bool(tint), lighting=False, render=False, reset_camera=False
        )


def _shades(normals: np.ndarray, orbit: Orbit, *, see_through: bool) -> np.ndarray:
    """Lit here, not by VTK, which would draw the cloud's far side dark and make a speckle of the near side."""
    c = colours()
    shadow, lit, background = (np.array(pv.Color(each).int_rgb) for each in (c.body_shadow, c.body_lit, c.card))
    ramp = np.linspace(shadow, lit, 255)
    far_side = background + _FAR_SIDE_OPACITY * ((shadow + lit) / 2 - background)
    facing = np.asarray(normals) @ orbit.view_from_world.T.astype(np.float32)
    steps = (254 * np.clip(facing @ _LIGHT_IN_VIEW, 0, 1) ** 1.5).astype(np.uint8)
    if see_through:
        steps[facing[:, 2] < -0.15] = 255
    return np.vstack([ramp, far_side]).astype(np.uint8)[steps]
