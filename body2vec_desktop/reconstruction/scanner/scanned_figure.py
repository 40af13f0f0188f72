"""A scanner's body in the form that the landmarks are found on, with what its noise and holes cost each girth."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from body2vec_desktop.anthropometry.slices import crossings
from body2vec_desktop.core.body import TRUNK_AND_LEGS, Body, Part
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import ScannerFile
from body2vec_desktop.reconstruction.figure import Figure
from body2vec_desktop.reconstruction.parts import label_parts
from body2vec_desktop.reconstruction.scanner.skin import Skin
from body2vec_desktop.reconstruction.scanner.solid import enclosed_by, gap_m
from body2vec_desktop.reconstruction.scanner.standing import Standing
from body2vec_desktop.reconstruction.stretches import leg_tube, neck_tube, upper_arm_tube
from body2vec_desktop.reconstruction.tube import ANGLES, Tube, TubeFit, series_of, stations

_MOST_SCATTER_M = 0.015
_LOWEST_ARMPIT = 0.64
_ARMPIT_WIDENING_M = 0.025
_FIT_SD_M = 0.001
_PATCH_SD = 0.04
"""Assumed: a patch's share of the tape line is known to this fraction of its length."""
_SCANNER_SCALE_SD = 0.003
"""Assumed for a file's own unit."""
_HAIR_AND_POSTURE_SD_M = 0.007


@dataclass(frozen=True, eq=False)
class ScannedFigure:
    figure: Figure
    """Its trunk's standard deviations are those of the fit and the holes."""
    noise_sd_m: float
    """What noise adds to them, at every level alike."""
    file: ScannerFile


def build_scanned_figure(standing: Standing, stature_m: float) -> ScannedFigure:
    gap = gap_m(standing.points, stature_m)
    carving = enclosed_by(standing.points, gap)
    vertices, faces, _ = carving.surface()
    if vertices[:, 2].max() < 0.8 * stature_m or vertices[:, 2].min() > 0.42 * stature_m:
        raise Refusal(Cause.POOR_SURFACE)
    skin = Skin(vertices.astype(float), faces, standing.points, gap)
    skin.vertices[:, 2] = skin.vertices[:, 2].clip(0)
    parts = label_parts(carving, skin.vertices, stature_m)
    labels, (low_m, top_m) = parts.labels, parts.clear_range_m
    top_m = _free_of_arms(skin, labels, low_m, top_m, stature_m)

    is_trunk = np.isin(labels, TRUNK_AND_LEGS)
    trunk = _measured(skin, Tube(np.zeros(3), np.eye(3), stations(low_m, top_m), 12, 1), is_trunk)
    if not trunk or trunk.scatter_m > _MOST_SCATTER_M:
        raise Refusal(Cause.POOR_SURFACE)
    tubes: dict[Part, Tube | None] = {Part.HEAD: neck_tube(skin, labels == Part.HEAD, stature_m)}
    tubes |= dict.fromkeys((Part.LEFT_LEG, Part.RIGHT_LEG), leg_tube(trunk, parts.crotch_m, stature_m))
    tubes |= {arm: upper_arm_tube(skin.vertices[labels == arm], stature_m) for arm in (Part.LEFT_ARM, Part.RIGHT_ARM)}
    fits = {Part.TRUNK: trunk}
    for part, tube in tubes.items():
        if tube and (fit := _measured(skin, tube, labels == part, with_noise=True)):
            fits[part] = fit

    scale_sd = _SCANNER_SCALE_SD if standing.unit else np.hypot(_HAIR_AND_POSTURE_SD_M, 2 * trunk.scatter_m) / stature_m
    body = Body(
        skin.vertices.astype(np.float32), faces, labels, trunk.tube.stations_m, trunk.girth_sd_m, float(scale_sd)
    )
    file = ScannerFile(
        standing.unit, trunk.scatter_m, float(skin.is_patch[is_trunk & trunk.tube.spans(skin.vertices)].mean())
    )
    return ScannedFigure(Figure(body, fits, parts.crotch_m, top_m, False), _noise_sd_m(trunk.scatter_m), file)


def _free_of_arms(skin: Skin, labels: np.ndarray, low_m: float, top_m: float, stature_m: float) -> float:
    """The highest level at which the trunk is clear. The undersides of the arms below it are relabelled as arm."""
    x, _, z = skin.vertices.T
    width_m, is_arm = np.inf, np.zeros(len(z), bool)
    for level_m in stations(_LOWEST_ARMPIT * stature_m, top_m):
        below = (z > low_m - 0.02) & (z < level_m + 0.012)
        edges = skin.edges[below[skin.edges].all(axis=1)]
        links = sparse.coo_array((np.ones(len(edges), bool), edges.T), (len(z),) * 2)
        piece = sparse.csgraph.connected_components(links, directed=False)[1]
        on_trunk = piece == np.bincount(piece).argmax()
        before_m, width_m = width_m, np.ptp(x[on_trunk & (z > level_m - 0.01)])
        if width_m > before_m + _ARMPIT_WIDENING_M:
            top_m = level_m - 0.009
            break
        is_arm = below & ~on_trunk & (z > 0.55 * stature_m)
    labels[is_arm] = np.where(x > 0, Part.LEFT_ARM, Part.RIGHT_ARM)[is_arm]
    return float(top_m)


def _measured(skin: Skin, tube: Tube, members: np.ndarray, with_noise: bool = False) -> TubeFit | None:
    if (support := skin.support(tube, members)) is None:
        return None
    series = series_of(support, tube.harmonics)
    members = members & tube.spans(skin.vertices)
    local, edges = tube.local(skin.vertices), skin.edges[members[skin.edges].all(axis=1)]
    patched = [_patched_share(local, edges, skin.is_patch, station) for station in tube.stations_m]
    scatter_m = skin.scatter_m(members)
    sd_m = np.hypot(_FIT_SD_M, _PATCH_SD * 2 * np.pi * series[:, 0] * patched)
    return TubeFit(tube, series, np.hypot(sd_m, _noise_sd_m(scatter_m) * with_noise), scatter_m, np.empty(0))


def _patched_share(local: np.ndarray, edges: np.ndarray, is_patch: np.ndarray, station_m: float) -> float:
    """How much of a slice, or if that is more of its tape line, lies on patches."""
    points = crossings(local, edges, station_m)
    on_patch = crossings(np.c_[is_patch, is_patch, local[:, 2]], edges, station_m)[:, 0]
    outermost = (points @ [np.cos(ANGLES), np.sin(ANGLES)]).argmax(axis=0)
    return float(max(on_patch.mean(), on_patch[outermost].mean()))


def _noise_sd_m(scatter_m: float) -> float:
    """Noise comes in lumps that no smoothing takes out, so the skin is taken to be unsure by half the scatter."""
    return 2 * np.pi * scatter_m / 2
