"""Carves the body and fits it back out to the outlines, part by part."""

from dataclasses import dataclass

import numpy as np

from body2vec_desktop.anthropometry.slices import plane_square_to
from body2vec_desktop.core.body import TRUNK_AND_LEGS, Body, Part, edges_of
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.view import View
from body2vec_desktop.reconstruction.carving import carve
from body2vec_desktop.reconstruction.parts import label_parts
from body2vec_desktop.reconstruction.stance import Stance
from body2vec_desktop.reconstruction.tangents import clear_of, tangents_of
from body2vec_desktop.reconstruction.tube import STATION_SPACING_M, Tube, TubeFit, fit_tube, moved_onto

_ARMS = (Part.LEFT_ARM, Part.RIGHT_ARM)
_NECK_TILT = np.radians(15)


@dataclass(frozen=True, eq=False)
class Figure:
    body: Body
    fits: dict[Part, TubeFit]
    """The trunk, and whichever of the legs, upper arms and neck could be fitted."""
    crotch_m: float


class _Surface:
    def __init__(self, vertices: np.ndarray, faces: np.ndarray, labels: np.ndarray, views: list[View]) -> None:
        self.vertices, self.labels, self.views = vertices, labels, views
        self.edges, self.tangents = edges_of(faces), tangents_of(views)

    def refit(self, tube: Tube, members: np.ndarray, hidden_by: tuple[Part, ...]) -> TubeFit | None:
        edges = self.edges[members[self.edges].all(axis=1)]
        tangents = clear_of(self.tangents, self.views, self.vertices[np.isin(self.labels, hidden_by)])
        if fit := fit_tube(tube, self.vertices, edges, tangents, len(self.views)):
            self.vertices = moved_onto(fit, self.vertices, edges)
        return fit


def build_figure(stance: Stance, stature_m: float) -> Figure:
    carving = carve(stance.views, stature_m, 0.01)
    np.maximum(carving.field, -carving.axis(2), out=carving.field)
    vertices, faces, _ = carving.surface()
    parts = label_parts(carving, vertices, stature_m)
    labels = parts.labels
    surface = _Surface(vertices, faces, labels, stance.views)

    fits = {}
    for leg, other in ((Part.LEFT_LEG, Part.RIGHT_LEG), (Part.RIGHT_LEG, Part.LEFT_LEG)):
        fits[leg] = surface.refit(_upright(0.08 * stature_m, 0.47 * stature_m, 5), labels == leg, (other, *_ARMS))
    trunk = fits[Part.TRUNK] = surface.refit(_upright(*parts.clear_range_m, 12), np.isin(labels, TRUNK_AND_LEGS), _ARMS)
    if not trunk:
        raise Refusal(Cause.UNCLEAR_OUTLINE)
    for arm in _ARMS:
        if tube := _upper_arm(vertices[labels == arm], stature_m):
            fits[arm] = surface.refit(tube, labels == arm, tuple(part for part in Part if part != arm))
    fits[Part.HEAD] = surface.refit(_neck(vertices, stature_m), labels == Part.HEAD, _ARMS)
    body = Body(
        surface.vertices.astype(np.float32), faces, labels, trunk.tube.stations_m, trunk.girth_sd_m, stance.scale_sd
    )
    return Figure(body, {part: fit for part, fit in fits.items() if fit}, parts.crotch_m)


def _stations(low_m: float, high_m: float) -> np.ndarray:
    return np.arange(np.ceil(low_m / STATION_SPACING_M), np.floor(high_m / STATION_SPACING_M) + 1) * STATION_SPACING_M


def _upright(low_m: float, high_m: float, harmonics: int) -> Tube:
    return Tube(np.zeros(3), np.eye(3), _stations(low_m, high_m), harmonics)


def _upper_arm(arm: np.ndarray, stature_m: float) -> Tube | None:
    """Stations run from the shoulder joint, which lies on the arm's axis a tenth of stature from the midline."""
    if not len(arm):
        return None
    shoulder = np.array([np.sign(arm[:, 0].mean()) * 0.1 * stature_m, 0, 0.8 * stature_m])
    distance = np.linalg.norm(arm - shoulder, axis=1) / stature_m
    rings = [arm[np.abs(distance - share) < 0.01] for share in np.linspace(0.08, 0.16, 5)]
    if min(map(len, rings)) < 12:
        return None
    centres = np.array([(ring.min(axis=0) + ring.max(axis=0)) / 2 for ring in rings])
    axis = np.polyfit(np.arange(len(centres)), centres, 1)[0]
    axis /= np.linalg.norm(axis)
    origin = centres.mean(axis=0) + (shoulder - centres.mean(axis=0)) @ axis * axis
    return Tube(origin, plane_square_to(axis), _stations(0.07 * stature_m, 0.15 * stature_m), 3)


def _neck(vertices: np.ndarray, stature_m: float) -> Tube:
    around = vertices[(np.abs(vertices[:, 2] / stature_m - 0.85) < 0.005) & (np.abs(vertices[:, 0]) < 0.1)]
    origin = np.array([0, around[:, 1].max(initial=-0.1) - 0.06, 0.85 * stature_m])
    axis = np.array([0, -np.sin(_NECK_TILT), np.cos(_NECK_TILT)])
    return Tube(origin, plane_square_to(axis), _stations(-0.02 * stature_m, 0.025 * stature_m), 4)
