"""The paper's 1 cm slices of a standing cloud, an ellipse on each, and those ellipses as a body."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from body2vec_desktop.anthropometry.ellipse import Ellipse, fit_ellipse
from body2vec_desktop.core.body import Body, Part
from body2vec_desktop.core.scan import SLICE_M

REGION = (0.45, 0.68)
"""The shares of the stature that are sliced."""
_LEAST_POINTS = 12
_WIDEST_GAP_DEGREES = 100
_FLATTEST = 2.2
"""Width over depth. A slice beyond it has an arm in it."""
_ARM_BAND_M = 0.04
_SURELY_TRUNK = 0.05
"""Of the stature, either side of the middle."""
_THINNED_OUT = 0.35
_CORNERS = 120
_SCALE_SD = 0.01


@dataclass(frozen=True, eq=False)
class FittedSlice:
    height_m: float
    points: np.ndarray
    ellipse: Ellipse

    @property
    def on_unit_circle(self) -> np.ndarray:
        """The points as complex numbers, squeezed so that the ellipse is the unit circle."""
        along_axes = (self.points - self.ellipse.centre) @ [1, 1j] * np.exp(-1j * self.ellipse.angle)
        return along_axes.real / self.ellipse.semi_major_m + 1j * along_axes.imag / self.ellipse.semi_minor_m

    @property
    def perimeter_sd_m(self) -> float:
        """Half the points' scatter. It does not average out: shading and hems give false points inside the skin."""
        return self.ellipse.perimeter_m * float(np.abs(self.on_unit_circle).std()) / 2

    @property
    def rings_a_trunk(self) -> bool:
        bearings = np.sort(np.angle(self.on_unit_circle, deg=True))
        goes_round = np.diff(bearings, append=bearings[0] + 360).max() <= _WIDEST_GAP_DEGREES
        return bool(goes_round) and self.ellipse.semi_major_m <= _FLATTEST * self.ellipse.semi_minor_m


def fit_slices(points: np.ndarray, stature_m: float, of_a_person: bool) -> list[FittedSlice]:
    """Upward, and only those that hold an ellipse. A person faces -Y; their arms are left out of each slice."""
    fitted = []
    low, high = (share * stature_m / SLICE_M for share in REGION)
    for height_m in (np.arange(math.floor(low), math.ceil(high)) + 0.5) * SLICE_M:
        above_m = np.abs(points[:, 2] - height_m)
        inside = points[above_m < SLICE_M / 2, :2]
        if of_a_person:
            across = points[above_m < _ARM_BAND_M, 0]
            right, left = -_trunk_reach(-across, stature_m), _trunk_reach(across, stature_m)
            inside = inside[(inside[:, 0] > right) & (inside[:, 0] < left)]
        if len(inside) >= _LEAST_POINTS and (ellipse := fit_ellipse(inside)).semi_minor_m > SLICE_M:
            fitted.append(FittedSlice(float(height_m), inside, ellipse))
    return [each for each in fitted if each.rings_a_trunk or not of_a_person]


def _trunk_reach(across: np.ndarray, stature_m: float) -> float:
    """How far toward +X the trunk goes: to the bottom of the first deep dip in the points' density."""
    counts, edges = np.histogram(across, np.arange(0, 0.4 * stature_m, 0.01))
    # Inner thighs and a navel crowd the middle, so the dip is judged against what lies beyond that.
    start = round(100 * _SURELY_TRUNK * stature_m)
    density = gaussian_filter1d(counts.astype(float), 1)[start:]
    at_a_dip = (density <= _THINNED_OUT * np.maximum.accumulate(density)) & (np.diff(density, append=math.inf) >= 0)
    return float(edges[1 + start + at_a_dip.argmax()]) if at_a_dip.any() else math.inf


def stack_of_discs(slices: list[FittedSlice], method_sd_m: float) -> Body:
    """A closed disc for each ellipse, so that whatever measures a body reads the ellipses' perimeters."""
    ring = np.arange(_CORNERS)
    after, fan = np.roll(ring, -1), ring[1:-1]
    sides = np.r_[np.c_[ring, after, after + _CORNERS], np.c_[ring, after + _CORNERS, ring + _CORNERS]]
    lid = np.c_[np.zeros_like(fan), fan, fan + 1]
    disc = np.r_[sides, lid[:, ::-1], lid + _CORNERS]
    vertices = np.concatenate(
        [
            np.c_[each.ellipse.outline(_CORNERS), np.full(_CORNERS, each.height_m + side * SLICE_M / 2)]
            for each in slices
            for side in (-1, 1)
        ]
    )
    return Body(
        vertices=vertices.astype(np.float32),
        faces=np.concatenate([disc + 2 * _CORNERS * place for place in range(len(slices))]).astype(np.int32),
        parts=np.full(len(vertices), Part.TRUNK, np.uint8),
        trunk_heights_m=np.array([each.height_m for each in slices]),
        trunk_girth_sd_m=np.hypot(method_sd_m, [each.perimeter_sd_m for each in slices]),
        scale_sd=_SCALE_SD,
    )
