"""The printed marker sheet, which gives the scale and the floor without the patient's stature.

A few frames are searched for its markers. That places it well enough to look straight down on it from every frame,
and there each marker's whole pattern is fitted. Only centres are used, since blur moves corners inward.
"""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from body2vec_desktop.core.camera import Camera
from body2vec_desktop.core.sheet_layout import CELL_MM, CENTRES_MM, DICTIONARY, MARKER_CELLS, white_cells
from body2vec_desktop.reconstruction.robust import cauchy_weights
from body2vec_desktop.reconstruction.walk import Walk, circle_degrees, nearest_point
from body2vec_desktop.video.frames import Frame

_LAYOUT_M = np.c_[CENTRES_MM * (1, -1), np.zeros(len(CENTRES_MM))] / 1000
"""Z out of the printed side."""
_SEARCHED_FRAMES = 21
_FIRST_TRY_STRIDE = 3
_LEAST_DIP = np.sin(np.radians(12))
"""No marker can be read at a flatter slant, so the picture above that is not searched."""
_LEAST_SIGHTINGS = 3
_LEAST_VIEWS = 10
_LEAST_ARC_DEGREES = 90
_MOST_TILT_DEGREES = 12
_MOST_MISS_M = 0.006
_MOST_DEFORMATION_M = 0.0012
_MOST_MISSING_SHARE = 0.15
_MOST_MISFIT = 0.008
_LEAST_LIKENESS = 0.7
_CELL_PX = 8
_TOP_VIEW_M_PER_PX = CELL_MM / 1000 / _CELL_PX
_REACH_PX = _CELL_PX
_RIM_PX = _CELL_PX // 4
_PRINTER_SD = 0.002
"""An allowance: a ruler on the check line shows an error of about twice this."""
_WALK_SD = 0.003
"""An allowance for errors of lens and path that enlarge the sheet evenly, and so leave no misfit."""


@dataclass(frozen=True, eq=False)
class SheetPose:
    normal: np.ndarray
    """Of unit length, out of the printed side."""
    point: np.ndarray
    """The sheet's middle."""
    metres_per_unit: float
    relative_sd: float
    """Of `metres_per_unit`, if the sheet was printed at actual size. The sheet alone cannot tell that."""


@dataclass(frozen=True, eq=False)
class _Fit:
    axes: np.ndarray
    """The layout's X, Y and Z in the walk's frame, as rows."""
    middle: np.ndarray
    metres_per_unit: float
    misfit: float
    """How far the centres lie from the layout's, as a share of their distance from the middle."""

    def place(self, layout_m: np.ndarray) -> np.ndarray:
        return self.middle + layout_m @ self.axes / self.metres_per_unit


def sheet_pose(centres: np.ndarray) -> SheetPose:
    fit = _fit_layout(centres)
    # A bowed or stretched sheet errs as a whole, so its misfit does not average out over the markers.
    relative_sd = float(np.linalg.norm([fit.misfit, _PRINTER_SD, _WALK_SD]))
    return SheetPose(fit.axes[2], fit.middle, fit.metres_per_unit, relative_sd)


def find_sheet(frames: list[Frame], walk: Walk) -> np.ndarray | None:
    """The markers' centres in the frame of `walk`, which is levelled, in the layout's order.

    None if there is no sheet, or it is seen too poorly, does not lie flat, or was moved.
    """
    views = [(frame, walk.cameras[frame.index]) for frame in frames if frame.index in walk.cameras]
    rough = _search(views)
    if rough is None or rough.axes[2, 2] < np.cos(np.radians(_MOST_TILT_DEGREES)):
        return None
    # Only views of all the markers count: an error in one camera then moves them together and spares the scale.
    seen = [(camera.centre, rays) for frame, camera in views if (rays := _aim(frame, camera, rough)) is not None]
    if len(seen) < _LEAST_VIEWS:
        return None
    origins, rays = (np.array(part) for part in zip(*seen, strict=True))
    if circle_degrees(origins - rough.middle) < _LEAST_ARC_DEGREES:
        return None
    centres = _triangulate(origins, rays)
    fit = _fit_layout(centres)
    misses = _misses(centres, origins[:, None], rays)
    # A turn of the sheet shows in how its markers' misses differ, which a camera's error hardly touches.
    was_turned = _was_moved(misses - misses.mean(axis=1, keepdims=True), fit, _MOST_DEFORMATION_M)
    return None if fit.misfit > _MOST_MISFIT or _was_moved(misses, fit) or was_turned else centres


def _fit_layout(centres: np.ndarray) -> _Fit:
    middle = centres.mean(axis=0)
    axes = Rotation.align_vectors(centres - middle, _LAYOUT_M)[0].as_matrix().T
    turned = _LAYOUT_M @ axes
    metres_per_unit = float((turned**2).sum() / (turned * (centres - middle)).sum())
    misfit = np.linalg.norm(metres_per_unit * (centres - middle) - turned) / np.linalg.norm(turned)
    return _Fit(axes, middle, metres_per_unit, float(misfit))


def _misses(points: np.ndarray, origins: np.ndarray, rays: np.ndarray) -> np.ndarray:
    """From each ray to its point, square to the ray."""
    reach = points - origins
    return reach - rays * (reach * rays).sum(axis=-1, keepdims=True)


def _was_moved(misses: np.ndarray, fit: _Fit, most_m: float = _MOST_MISS_M) -> bool:
    """Whether too many rays miss by more than an error of their camera explains."""
    return bool((np.linalg.norm(misses, axis=-1) * fit.metres_per_unit > most_m).mean() > _MOST_MISSING_SHARE)


def _triangulate(origins: np.ndarray, rays: np.ndarray) -> np.ndarray:
    """`rays` is (views, markers, 3). A view has one weight for all its markers, by how well it keeps their pattern."""
    across = np.eye(3) - rays[..., :, None] * rays[..., None, :]
    weights = np.ones(len(origins))
    for _ in range(5):
        weighted = across * weights[:, None, None, None]
        centres = np.linalg.solve(weighted.sum(axis=0), np.einsum("vmij,vj->mi", weighted, origins)[..., None])[..., 0]
        misses = _misses(centres, origins[:, None], rays)
        deformation = np.linalg.norm(misses - misses.mean(axis=1, keepdims=True), axis=(1, 2))
        weights = cauchy_weights(deformation, 3 * float(np.median(deformation)) + 1e-12)
    return centres


def _search(views: list[tuple[Frame, Camera]]) -> _Fit | None:
    """The sheet's place, to a few millimetres, from markers read in frames all along the walk."""
    chosen = [views[i] for i in np.linspace(0, len(views) - 1, min(len(views), _SEARCHED_FRAMES)).astype(int)]
    sightings = [each for view in chosen[::_FIRST_TRY_STRIDE] for each in _read_markers(*view)]
    if not sightings:
        return None
    sightings += [each for i, view in enumerate(chosen) if i % _FIRST_TRY_STRIDE for each in _read_markers(*view)]
    markers, origins, rays = (np.array(part) for part in zip(*sightings, strict=True))
    if np.bincount(markers, minlength=len(_LAYOUT_M)).min() < _LEAST_SIGHTINGS:
        return None
    centres = np.array([nearest_point(origins[markers == m], rays[markers == m]) for m in range(len(_LAYOUT_M))])
    fit = _fit_layout(centres)
    return None if _was_moved(_misses(centres[markers], origins, rays), fit) else fit


def _read_markers(frame: Frame, camera: Camera) -> list[tuple[int, np.ndarray, np.ndarray]]:
    """(marker, the camera's centre, the ray to the marker's middle) for each one that can be read."""
    width, height = frame.size()
    grid = np.stack(np.meshgrid(np.linspace(0, width, 25), np.linspace(0, height, 25)), axis=-1).reshape(-1, 2)
    downward = grid[camera.rays(grid)[:, 2] < -_LEAST_DIP].astype(int)
    if len(downward) == 0:
        return []
    (left, top), (right, bottom) = downward.min(axis=0), downward.max(axis=0)
    if left == right or top == bottom:
        return []
    quads, markers, _ = _detector().detectMarkers(_crisp(frame.grey()[top:bottom, left:right]))
    found = []
    for quad, marker in zip(quads, () if markers is None else markers.ravel(), strict=True):
        a, b, c, d = camera.rays(quad[0] + (left, top))
        # Under perspective the middle is where the diagonals cross.
        middle = np.cross(np.cross(a, c), np.cross(b, d))
        found.append((int(marker), camera.centre, middle / np.linalg.norm(middle) * np.sign(middle @ a)))
    return found


def _crisp(grey: np.ndarray) -> np.ndarray:
    """Blur mixes light, so white bleeds into black. Squaring goes back to light, where sharpening can undo some."""
    light = cv2.multiply(grey, grey, scale=1 / 255)
    return cv2.addWeighted(light, 2.5, cv2.GaussianBlur(light, (0, 0), 2), -1.5, 0)


def _detector() -> cv2.aruco.ArucoDetector:
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 15
    # Blurred markers have round corners, and cells that are clear only in the middle.
    settings.polygonalApproxAccuracyRate = 0.06
    settings.perspectiveRemovePixelPerCell, settings.perspectiveRemoveIgnoredMarginPerCell = 8, 0.3
    settings.minMarkerDistanceRate = 0.05
    ours = cv2.aruco.Dictionary(DICTIONARY.bytesList[: len(_LAYOUT_M)], DICTIONARY.markerSize, 2)
    return cv2.aruco.ArucoDetector(ours, settings)


def _aim(frame: Frame, camera: Camera, rough: _Fit) -> np.ndarray | None:
    """The rays to the markers' centres, if this frame shows them all."""
    side = MARKER_CELLS * _CELL_PX + 2 * (_RIM_PX + _REACH_PX)
    steps = (np.arange(side) - (side - 1) / 2) * _TOP_VIEW_M_PER_PX
    patch_m = np.stack([*np.meshgrid(steps, -steps), np.zeros((side, side))], axis=-1)
    pixels = camera.project(rough.place(_LAYOUT_M[:, None, None] + patch_m)).astype(np.float32)
    markers_px = pixels[:, _REACH_PX:-_REACH_PX, _REACH_PX:-_REACH_PX]
    if (markers_px < 0).any() or (markers_px > np.subtract(frame.size(), 1)).any():
        return None
    grey, shifts = frame.grey(), []
    for marker, source in enumerate(pixels):
        top_view = cv2.remap(grey, source[..., 0], source[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        if (shift := _shift_px(top_view.astype(np.float32), marker)) is None:
            return None
        shifts.append((shift[0], -shift[1], 0))
    rays = rough.place(_LAYOUT_M + _TOP_VIEW_M_PER_PX * np.array(shifts)) - camera.centre
    return rays / np.linalg.norm(rays, axis=1, keepdims=True)


def _shift_px(top_view: np.ndarray, marker: int) -> np.ndarray | None:
    """How far right of and below the top view's middle the marker lies."""
    pattern, solver = _pattern(marker)
    _, likeness, _, corner = cv2.minMaxLoc(cv2.matchTemplate(top_view, pattern, cv2.TM_CCOEFF_NORMED))
    if likeness < _LEAST_LIKENESS:
        return None
    shift = np.array(corner, float) - _REACH_PX
    for _ in range(3):
        window = cv2.getRectSubPix(top_view, pattern.shape, (shift + (len(top_view) - 1) / 2).tolist())
        contrast, *slopes = solver @ window.ravel()
        shift -= np.array(slopes) / contrast
    return shift if np.abs(shift).max() < _REACH_PX else None


@cache
def _pattern(marker: int) -> tuple[np.ndarray, np.ndarray]:
    """The marker, softened, and the matrix that takes a picture of it to its contrast and its slopes in x and y."""
    cells = np.pad(white_cells(marker), 1, constant_values=True)
    soft = cv2.GaussianBlur(np.kron(cells, np.ones((_CELL_PX, _CELL_PX))), (0, 0), _CELL_PX / 4)
    down, right = np.gradient(soft)
    # Blur in any direction, and white that bleeds into black, get terms of their own so as not to pass for a shift.
    others = [np.ones_like(soft), soft * (1 - soft), *np.gradient(right), np.gradient(down, axis=0)]
    inner = slice(_CELL_PX - _RIM_PX, _RIM_PX - _CELL_PX)
    design = np.stack([term[inner, inner].ravel() for term in (soft, right, down, *others)], axis=1)
    return soft[inner, inner].astype(np.float32), np.linalg.pinv(design)[:3]
