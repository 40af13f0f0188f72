"""Each arm as two tubes. Carving cannot part an arm from the chest, so it is traced back from the hand."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from body2vec_desktop.anthropometry.slices import plane_square_to
from body2vec_desktop.reconstruction.carving import Carving
from body2vec_desktop.reconstruction.stretches import LIMB_UNROUNDNESS, SHOULDER_X, SHOULDER_Z
from body2vec_desktop.reconstruction.tangents import Tangents
from body2vec_desktop.reconstruction.tube import DIRECTIONS, Tube, TubeFit, stations
from body2vec_desktop.reconstruction.tube_fitting import fit_tube

# Shares of stature.
_UPPER_ARM, _FOREARM, _LONGEST_ARM = 0.165, 0.12, 0.45
_DEEPEST = 0.035
"""A point further inside than this is no likelier to be in an arm."""

_HARMONICS, _EVENNESS, _WAVINESS = 3, 6, 0.05
"""Its inner side is hidden at mid-arm, so the stretch above the elbow speaks for it."""
_USUAL_TAPER = (0, 0.5, 0.78, 1), (0.08, 0, -0.035, -0.18)
"""From shoulder to elbow. An arm is nearly even until it narrows to the elbow, so that slope must not be carried up."""
_RAY_WEIGHT = 0.5
_SHOULDER_SHARE, _OUTER_SIDE = 0.48, 0.6
"""Along this share of the upper arm only the side that faces this far outward is the arm's, and not the chest's."""
_VIEW_SD_M = (0.004, 0.002, 0.0005)
"""An arm swings and sinks apart from the trunk's sway."""
_CARVING_LOSS = 1.17
"""An arm sinks during the walk, so its carving is thinner than it is."""
_TAPER = 0.06
_NEAREST_ELBOW = 1.3
"""From the midline, in shoulder joints' distances. Any nearer, it would be sought in the trunk."""
_LEAST_RADIUS_M = 0.02
_ELBOW_STEP_M, _CENTRING_M = 0.008, 0.04
_HAND_REACH_M = 0.05


@dataclass(frozen=True, eq=False)
class Arm:
    shoulder: np.ndarray
    """Where usual proportions put the joint."""
    upper: TubeFit
    """Its stations run from the shoulder joint."""
    fore: TubeFit
    hand: np.ndarray
    """The carving's vertices past the forearm."""
    is_fitted: bool = False
    """Whether the upper arm follows the outlines, and is more than a guess from the carving."""

    @property
    def skin(self) -> np.ndarray:
        return np.r_[self.upper.skin, self.fore.skin, self.hand]

    def fitted(self, carving: Carving, tangents: Tangents) -> Arm:
        upper, fore = (fit_tube(each.tube, each.support, tangents) for each in (self.upper, self.fore))
        if upper:
            # The carving may misplace the elbow by centimetres, and the unseen part of the fit would follow its aim.
            depth_m = upper.series[-1, 0] / _CARVING_LOSS
            again = _upper_arm(carving, self.shoulder, upper.centres[-1], depth_m, upper.tube.stations_m)
            upper = fit_tube(again.tube, again.support, tangents)
        return replace(self, upper=upper or self.upper, fore=fore or self.fore, is_fitted=upper is not None)

    def beyond(self, points: np.ndarray) -> np.ndarray:
        """Roughly how far outside the two tubes, whose ends are rounded."""
        distances = []
        for fit in (self.upper, self.fore):
            along, (first, last) = fit.tube.local(points)[:, 2], fit.tube.stations_m[[0, -1]]
            radius_m = np.interp(along, fit.tube.stations_m, fit.series[:, 0])
            distances.append(np.hypot(fit.beyond(points) + radius_m, along - along.clip(first, last)) - radius_m)
        return np.minimum(*distances)

    def may_be_hand(self, points: np.ndarray) -> np.ndarray:
        x, y, along = self.fore.tube.local(points).T
        past_m = along - self.fore.tube.stations_m[-1]
        return (past_m > -0.02) & (np.hypot(x, y) < _HAND_REACH_M + past_m / 4)


def find_arm(carving: Carving, on_arm: np.ndarray, stature_m: float) -> Arm | None:
    """`on_arm` is the carving's vertices that stand off to one side. None where they reach no further than an elbow."""
    if not len(on_arm):
        return None
    shoulder = _shoulder(carving, np.sign(on_arm[:, 0].mean()), stature_m)
    reach = np.linalg.norm(on_arm - shoulder, axis=1) / stature_m
    reach[reach > _LONGEST_ARM] = 0
    if reach.max() < _UPPER_ARM + _FOREARM / 2:
        return None
    fingertip = on_arm[reach.argmax()]
    elbow = _centred(carving, _elbow(carving, shoulder, fingertip, stature_m), fingertip - shoulder)
    wrist = elbow + _FOREARM * stature_m * (fingertip - elbow) / np.linalg.norm(fingertip - elbow)
    wrist = _centred(carving, wrist, fingertip - elbow)

    # Only near the elbow is the upper arm sure to be carved free.
    depth_m = float(carving.depth_at(elbow[None])[0])
    fore = _tube(elbow, wrist, stations(0, _FOREARM * stature_m))
    return Arm(
        shoulder,
        _upper_arm(carving, shoulder, elbow, depth_m, stations(0.02 * stature_m, _UPPER_ARM * stature_m)),
        _round(fore, _CARVING_LOSS * np.minimum(_depths_along(carving, fore), depth_m)),
        on_arm[fore.local(on_arm)[:, 2] > fore.stations_m[-1]],
    )


def _upper_arm(
    carving: Carving, shoulder: np.ndarray, elbow: np.ndarray, depth_m: float, along_m: np.ndarray
) -> TubeFit:
    """A fit's start, for an elbow that lies this deep in the carving."""
    shoulder = _under_the_skin(carving, shoulder, elbow, depth_m + _TAPER * along_m[-1] / 2)
    usual_taper = gaussian_filter1d(np.interp(along_m / along_m[-1], *_USUAL_TAPER), 1, mode="nearest")
    tube = _tube(shoulder, elbow, along_m)
    outward = np.sign(shoulder[0]) * tube.tube_from_world[:2, 0]
    faces_in = DIRECTIONS @ outward < _OUTER_SIDE * np.linalg.norm(outward)
    buried = np.outer(along_m < _SHOULDER_SHARE * along_m[-1], faces_in)
    tube = replace(tube, usual_taper=usual_taper, buried=buried, ray_weight=_RAY_WEIGHT)
    return _round(tube, _CARVING_LOSS * depth_m + _TAPER * (along_m[-1] - along_m))


def _shoulder(carving: Carving, side: float, stature_m: float) -> np.ndarray:
    """Beside the root of the neck, so that it moves forward with a stoop."""
    level = np.abs(carving.axis(2) - SHOULDER_Z * stature_m).argmin()
    filled = (carving.field[np.abs(carving.axis(0)) < 0.06 * stature_m, :, level] < 0).sum(axis=0)
    y = np.average(carving.axis(1), weights=filled + 1e-9)
    return np.array([side * SHOULDER_X * stature_m, y, SHOULDER_Z * stature_m])


def _elbow(carving: Carving, shoulder: np.ndarray, fingertip: np.ndarray, stature_m: float) -> np.ndarray:
    """The place an upper arm's length from the shoulder at which both bones lie deepest in the carving."""
    length_m, frame = _UPPER_ARM * stature_m, plane_square_to(fingertip - shoulder)
    flat = _disc(0.75 * length_m, _ELBOW_STEP_M)
    elbows = shoulder + np.c_[flat, np.sqrt(length_m**2 - np.square(flat).sum(axis=1))] @ frame
    shares = np.linspace(0, 1, 12)[:, None, None]
    bones = np.r_[elbows + 0.25 * shares[::3] * (shoulder - elbows), elbows + 0.6 * shares * (fingertip - elbows)]
    thinness = (1 / carving.depth_at(bones).clip(0.002, _DEEPEST * stature_m)).sum(axis=0)
    return elbows[np.where(elbows[:, 0] / shoulder[0] > _NEAREST_ELBOW, thinness, np.inf).argmin()]


def _centred(carving: Carving, joint: np.ndarray, axis: np.ndarray) -> np.ndarray:
    """Moved square to the limb, to its deepest point nearby."""
    frame = plane_square_to(axis)
    places = joint + _disc(_CENTRING_M, _ELBOW_STEP_M / 2) @ frame[:2]
    return places[carving.depth_at(places + np.linspace(-0.02, 0.02, 3)[:, None, None] * frame[2]).sum(axis=0).argmax()]


def _disc(radius_m: float, step_m: float) -> np.ndarray:
    across = np.arange(-radius_m, radius_m, step_m)
    square = np.stack(np.meshgrid(across, across), axis=-1).reshape(-1, 2)
    return square[np.linalg.norm(square, axis=1) < radius_m]


def _under_the_skin(carving: Carving, shoulder: np.ndarray, elbow: np.ndarray, radius_m: float) -> np.ndarray:
    """The shoulder, moved square to the arm until the arm's middle lies this deep under its outer side."""
    outward = np.cross(elbow - shoulder, [0, np.sign(shoulder[0]), 0])
    shoulders = shoulder + np.outer(np.arange(-0.02, 0.06, 0.002), outward / np.linalg.norm(outward))
    deep_enough = carving.depth_at((shoulders + elbow) / 2) >= radius_m
    return shoulders[deep_enough][-1] if deep_enough.any() else shoulder


def _tube(start: np.ndarray, end: np.ndarray, stations_m: np.ndarray) -> Tube:
    frame = plane_square_to(end - start)
    tube = Tube(start, frame, stations_m, _HARMONICS, LIMB_UNROUNDNESS)
    return replace(tube, evenness=_EVENNESS, waviness=_WAVINESS, view_sd_m=_VIEW_SD_M)


def _depths_along(carving: Carving, tube: Tube) -> np.ndarray:
    return carving.depth_at(tube.origin + np.outer(tube.stations_m, tube.tube_from_world[2]))


def _round(tube: Tube, radii_m: np.ndarray) -> TubeFit:
    series = np.pad(radii_m.clip(_LEAST_RADIUS_M)[:, None], ((0, 0), (0, 2 * tube.harmonics)))
    return TubeFit(tube, series, np.full(len(series), np.inf), np.inf, np.empty(0))
