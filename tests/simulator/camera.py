"""The phone's path and lens. OpenCV's axes on the upright picture, whose top left corner is (0, 0)."""

from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

from .motion import Wobble, ramp
from .tape import UP


@dataclass(frozen=True)
class Camera:
    camera_from_world: np.ndarray
    centre: np.ndarray
    focal_px: float
    principal_px: np.ndarray
    k1: float = 0.0
    # A fixed point p, in the camera's axes, moves at spin x p + drift each second.
    spin: np.ndarray = field(default_factory=lambda: np.zeros(3))
    drift: np.ndarray = field(default_factory=lambda: np.zeros(3))

    def project(self, points, seconds_later=0.0):
        local = (points - self.centre) @ self.camera_from_world.T
        local = local + seconds_later * (np.cross(self.spin, local) + self.drift)
        ideal = local[..., :2] / local[..., 2:]
        return ideal * (1 + self.k1 * (ideal**2).sum(axis=-1, keepdims=True)) * self.focal_px + self.principal_px


def facing(forward):
    """The rotation of a level camera that looks along `forward`."""
    axes = np.array([np.cross(forward, UP), np.cross(forward, np.cross(forward, UP)), forward])
    return axes / np.linalg.norm(axes, axis=1, keepdims=True)


class CameraPath:
    def __init__(self, take):
        rng = np.random.default_rng([take.seed, 4])
        self._walk, self._phone, self._stature = take.walk, take.phone, take.subject.stature_cm / 100
        self._radius, self._rise, self._pace, self._focus = (Wobble(rng, 0.03, 0.15) for _ in range(4))
        self._aim = [Wobble(rng, 0.05, 0.25) for _ in range(3)]
        self._shake = [Wobble(rng, 0.5, 2.2) for _ in range(3)]
        self._shift = [Wobble(rng, 0.3, 1.5) for _ in range(2)]
        self._step_rate = 2 * np.pi * rng.uniform(1.2, 1.7)

    def times(self):
        """The real time of each frame. The video is the real walk sped up; fumbling lies outside 0 to walk_s."""
        video_s = np.arange(round(self._phone.seconds * self._phone.fps)) / self._phone.fps
        return (video_s - self._walk.fumble_s) * self._walk.walk_s / (video_s[-1] - 2 * self._walk.fumble_s)

    def at(self, seconds):
        phone, step = self._phone, 1e-3
        rotation, centre = self._pose(seconds)
        next_rotation, next_centre = self._pose(seconds + step)
        zoom = 1 + (phone.zoom - 1) * ramp(seconds / self._walk.walk_s, 0.4, 0.55)
        shift = phone.stabilisation_px * np.array([wobble(seconds) for wobble in self._shift])
        return Camera(
            rotation,
            centre,
            focal_px=phone.focal_px * zoom * (1 + phone.focus_breathing * self._focus(seconds)),
            principal_px=np.array([phone.width, phone.height]) / 2 + shift,
            k1=phone.k1,
            spin=Rotation.from_matrix(next_rotation @ rotation.T).as_rotvec() / step,
            drift=rotation @ (centre - next_centre) / step,
        )

    def _pose(self, seconds):
        walk = self._walk
        progress = np.clip(seconds / walk.walk_s, 0, 1)
        progress += 0.012 * self._pace(seconds) * np.sin(np.pi * progress)
        bearing = np.radians(walk.start_deg + (-1 if walk.clockwise else 1) * walk.degrees * progress)
        walking = float(walk.degrees > 0)
        radius = walk.distance_m * (1 + 0.03 * walking * self._radius(seconds))
        height = walk.phone_height_m + walking * (
            0.03 * self._rise(seconds) + 0.008 * np.sin(self._step_rate * seconds)
        )
        centre = np.array([radius * np.sin(bearing), -radius * np.cos(bearing), height])
        # Aiming half way between the rays to crown and feet centres the person in the picture.
        rays = np.array([[0, 0, 0], [0, 0, self._stature]]) - centre
        level = facing((rays / np.linalg.norm(rays, axis=1, keepdims=True)).sum(axis=0))
        error_deg = np.array([walk.aim_wander_deg, 1.0, 1.0]) * [wobble(seconds) for wobble in self._aim]
        shake = np.array([wobble(seconds) for wobble in self._shake])
        fumbling = (ramp(seconds, 0, -2.5) + ramp(seconds - walk.walk_s, 0, 2.5)) * (walk.fumble_s > 0)
        error_deg += walk.shake_deg * shake + fumbling * (np.array([55, 20, 25]) + 7 * shake)
        return Rotation.from_rotvec(error_deg, degrees=True).as_matrix() @ level, centre
