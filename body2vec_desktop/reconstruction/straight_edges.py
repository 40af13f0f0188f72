"""A room's level and plumb edges say which way the phone faced. Unlike matched points, they never drift."""

from dataclasses import dataclass, replace
from itertools import accumulate

import cv2
import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from body2vec_desktop.core.camera import Camera, Lens
from body2vec_desktop.reconstruction.robust import cauchy_weights
from body2vec_desktop.reconstruction.walk import Walk
from body2vec_desktop.video.frames import Frame

_SIDE_PX = 960
_LEAST_ROOM_POINTS = 100
_PATIENT_REACH = 0.4
"""As a share of the phone's distance."""
_LEAST_LENGTH, _BESIDE_PATIENT = 0.04, 0.03
"""Lengths in a picture are shares of its longer side."""
_TENTH_SD, _LEAST_SD = np.radians([0.08, 0.04])
"""Of the plane through an edge: for one a tenth of the picture long, and for any."""
_STEP_SD = np.radians(0.15)
"""Of the turn from one frame to the next, as the points give it. Now and then it is wrong by ten degrees."""
_ZOOM_SD, _K1_SD, _OUT_OF_SQUARE_SD = 0.03, 0.03, np.radians(1)
_TURN_STEP, _ROUGH_REACH = np.radians([0.5, 2])
_JUMP_COST = 0.06
_REACHES = np.radians([4, 3, 2, 1.5, 1, 0.7, 0.5, 0.3, 0, 0, 0, 0])
_LEAST_FITTING_SHARE, _LEAST_FITTING_LENGTH = 0.5, 0.5
"""Of all the edges' length, and in an average frame."""
_NUDGE = 1e-4


@dataclass(frozen=True, eq=False)
class Facings:
    lens: Lens
    camera_from_room: dict[int, np.ndarray]
    """By frame. The room's Z is up."""


def room_is_bare(walk: Walk) -> bool:
    """Whether some view shows so few points away from the patient that they cannot hold it. `walk` is levelled."""
    points = walk.room_points[~_on_patient(walk)]
    size = (walk.lens.width, walk.lens.height)
    in_view = ((np.abs(camera.project(points) / size - 0.5) < 0.5).all(axis=1) for camera in walk.cameras.values())
    return int(min(map(np.count_nonzero, in_view))) < _LEAST_ROOM_POINTS


def find_edges(frame: Frame) -> np.ndarray:
    """(n, 2, 2): both ends of each, at the frame's working size."""
    grey = frame.grey(_SIDE_PX)
    # Half the usual threshold, for pale walls.
    found = cv2.createLineSegmentDetector(quant=1.0).detect(grey)[0]
    ends = np.empty((0, 2, 2)) if found is None else found.reshape(-1, 2, 2)
    return frame.working_pixels(ends, grey)


def facings_by_edges(walk: Walk, edges: dict[int, np.ndarray]) -> Facings | None:
    """Turns each camera of a levelled walk until the edges follow the room's axes. None if too few of them do."""
    fit = _Fit(walk, _clear_of_patient(walk, edges))
    if not len(fit.lengths):
        return None
    fit.settle()
    if fit.turn_strays():
        fit.settle()
    fitting = fit.lengths[np.abs(fit.misses(fit.planes(fit.changes))[0]) < 3 * fit.sd].sum()
    if fitting < max(_LEAST_FITTING_SHARE * fit.lengths.sum(), _LEAST_FITTING_LENGTH * len(walk.cameras)):
        return None
    return Facings(fit.lens(fit.changes), dict(zip(walk.cameras, fit.rotations(fit.changes), strict=True)))


def _on_patient(walk: Walk) -> np.ndarray:
    return np.hypot(*walk.room_points[:, :2].T) < _PATIENT_REACH * np.median(np.hypot(*walk.centres[:, :2].T))


def _lengths(ends: np.ndarray, lens: Lens) -> np.ndarray:
    return np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1) / max(lens.width, lens.height)


def _clear_of_patient(walk: Walk, edges: dict[int, np.ndarray]) -> list[np.ndarray]:
    """Each camera's long edges. A leg or a hem is nearly plumb or level, and would be taken for the room's."""
    patient, kept = walk.room_points[_on_patient(walk)], []
    for frame, camera in walk.cameras.items():
        ends = edges[frame][_lengths(edges[frame], walk.lens) > _LEAST_LENGTH]
        apart_px = KDTree(camera.project(patient)).query(np.linspace(ends[:, 0], ends[:, 1], 5))[0]
        kept.append(ends[(apart_px > _BESIDE_PATIENT * max(walk.lens.width, walk.lens.height)).sum(axis=0) >= 2])
    return kept


class _Fit:
    """`changes` holds a small turn for each frame, and then four that all share.

    Those are a tilt, since points that misjudge the lens misjudge how far down it looks; the zoom; k1; and how far the
    room is out of square.
    """

    def __init__(self, walk: Walk, edges: list[np.ndarray]) -> None:
        self._lens, self._ends = walk.lens, np.concatenate(edges)
        self._frame = np.repeat(np.arange(len(edges)), [len(each) for each in edges])
        self._rotations = np.array([camera.camera_from_world for camera in walk.cameras.values()])
        self.lengths = _lengths(self._ends, walk.lens)
        self.sd = np.hypot(_TENTH_SD * (0.1 / self.lengths) ** 1.5, _LEAST_SD)
        self.changes = np.zeros(3 * len(edges) + 4)
        # A row for each axis of each step: how much the turns of two neighbours differ.
        self._steps = np.pad(np.kron(np.diff(np.eye(len(edges)), axis=0), np.eye(3)), ((0, 0), (0, 4)))
        self._prior = np.diag(np.r_[np.ones(3 * len(edges) + 1), _ZOOM_SD, _K1_SD, _OUT_OF_SQUARE_SD] ** -2)
        turns = self._rough_turns(np.zeros(len(edges)))
        self._rotations = self._rotations @ Rotation.from_euler("z", -turns.mean()).as_matrix()
        self.changes[2:-4:3] = turns - turns.mean()

    def lens(self, changes: np.ndarray) -> Lens:
        zoom, k1, _ = changes[-3:].tolist()
        return replace(self._lens, focal_px=self._lens.focal_px * (1 + zoom), k1=self._lens.k1 + k1)

    def rotations(self, changes: np.ndarray) -> np.ndarray:
        turns = Rotation.from_rotvec(-changes[:-4].reshape(-1, 3)).as_matrix()
        return Rotation.from_euler("x", changes[-4]).as_matrix() @ self._rotations @ turns

    def planes(self, changes: np.ndarray) -> np.ndarray:
        """The unit normal of the plane through each edge and its camera."""
        rays = Camera(self.lens(changes), np.eye(3), np.zeros(3)).rays(self._ends)
        normals = np.cross(rays[:, 0], rays[:, 1])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        return np.einsum("ni,nij->nj", normals, self.rotations(changes)[self._frame])

    def misses(self, planes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The angle by which each plane misses the nearest of the room's axes, and that axis."""
        axes = np.array([[1, 0, 0], [self.changes[-1], 1, 0], [0, 0, 1]])
        nearest = axes[np.abs(planes @ axes.T).argmin(axis=1)]
        return np.vecdot(planes, nearest), nearest

    def settle(self) -> None:
        for reach in _REACHES:
            self._improve(reach)

    def turn_strays(self) -> bool:
        """A kink may first be put a frame or two from its place. With the lens and the tilts known, that shows."""
        turns = self.changes[2:-4:3]
        astray = self._rough_turns(turns)
        is_stray = np.abs(astray) > _ROUGH_REACH
        turns += astray * is_stray
        return bool(is_stray.any())

    def _improve(self, reach: float) -> None:
        """One Gauss-Newton step, heeding the edges that miss by less than about `reach` beyond their own doubt."""
        planes = self.planes(self.changes)
        misses, axes = self.misses(planes)
        slopes = np.zeros((len(misses), len(self.changes)))
        np.put_along_axis(slopes, 3 * self._frame[:, None] + np.arange(3), np.cross(planes, axes), axis=1)
        for unknown, nudge in zip((-4, -3, -2), _NUDGE * np.eye(len(self.changes))[-4:-1], strict=True):
            slopes[:, unknown] = (np.vecdot(self.planes(self.changes + nudge), axes) - misses) / _NUDGE
        slopes[:, -1] = planes[:, 0] * axes[:, 1]
        sd = np.hypot(self.sd, reach / 6)
        weighted = slopes.T * cauchy_weights(misses, 5 * sd) / sd**2
        step_weights = 1 / (_STEP_SD**2 + (self._steps @ self.changes) ** 2 / 4)
        prior = (self._steps.T * step_weights) @ self._steps + self._prior
        self.changes -= np.linalg.solve(weighted @ slopes + prior, weighted @ misses + prior @ self.changes)

    def _rough_turns(self, so_far: np.ndarray) -> np.ndarray:
        """Each frame's further turn about the vertical, by Viterbi: the most edges suited, with the fewest jumps."""
        turns = np.arange(-np.pi / 4, np.pi / 4, _TURN_STEP)
        turned = self.planes(self.changes) @ Rotation.from_euler("z", -turns[:, None]).as_matrix()
        suited = self.lengths * cauchy_weights(np.abs(turned).min(axis=2), _ROUGH_REACH)
        support = (self._frame == np.arange(len(so_far))[:, None]) @ suited.T
        best, came_from = support[0], []
        for frame_support, jump_so_far in zip(support[1:], np.diff(so_far), strict=True):
            jumps = (jump_so_far + turns[:, None] - turns + np.pi / 4) % (np.pi / 2) - np.pi / 4
            scores = best - _JUMP_COST * np.log1p((jumps / _TURN_STEP) ** 2)
            came_from.append(scores.argmax(axis=1))
            best = scores.max(axis=1) + frame_support
        path = list(accumulate(reversed(came_from), lambda turn, earlier: earlier[turn], initial=best.argmax()))
        return np.unwrap(turns[path[::-1]], period=np.pi / 2)
