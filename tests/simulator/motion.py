"""How a standing person moves: sway, breath, head and arms, and the moves that spoil a take."""

import numpy as np

from .anatomy import ARM_BONES, Shape, anatomy
from .body import SIDES, turn


def ramp(x, start, end):
    """Rises smoothly from 0 at start to 1 at end."""
    share = np.clip((x - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


class Wobble:
    """A smooth random function of time, with RMS 1 and frequencies inside a band."""

    def __init__(self, rng, low_hz, high_hz):
        self._rates = 2 * np.pi * np.geomspace(low_hz, high_hz, 4) * rng.uniform(0.85, 1.15, 4)
        self._phases = rng.uniform(0, 2 * np.pi, 4)
        sizes = self._rates**-0.5
        self._sizes = sizes * np.sqrt(2) / np.linalg.norm(sizes)

    def __call__(self, seconds):
        return self._sizes @ np.sin(self._rates * seconds + self._phases)


class Motion:
    def __init__(self, body, take):
        rng = np.random.default_rng([take.seed, 3])
        self._body, self._stance, self._duration = body, take.stance, take.walk.walk_s
        self._lean_x, self._lean_y, self._bow, self._twist, self._head = (Wobble(rng, 0.04, 0.4) for _ in range(5))
        self._breath_rate, self._breath_phase = 2 * np.pi * rng.uniform(0.2, 0.33), rng.uniform(0, 2 * np.pi)
        self._normals = anatomy().normals(body.vertices)
        level = anatomy().template[:, 2]
        ribs_and_belly = ramp(level, 0.53, 0.61) * ramp(level, 0.82, 0.72) * (1 - anatomy().share(ARM_BONES))
        forward = 0.25 + 0.75 * np.clip(-self._normals[:, 1], 0, 1)
        self._breath = self._normals * (ribs_and_belly * forward * take.stance.breath_mm / 1000)[:, None]

    def at(self, seconds):
        """Vertices and normals, that long into the real walk."""
        stance, progress = self._stance, np.clip(seconds / self._duration, 0, 1)
        bow_deg = 0.04 * stance.sway_mm * self._bow(seconds)
        if stance.action == "bends":
            bow_deg += 25 * ramp(progress, 0.3, 0.38) * ramp(progress, 0.72, 0.64)
        turns = {
            "spine04": turn("x", bow_deg) * turn("z", 0.06 * stance.sway_mm * self._twist(seconds)),
            "neck02": turn("z", stance.head_turn_deg * self._head(seconds) / 2),
        }
        for side, sign in SIDES:
            turns["upperarm01" + side] = turn("y", sign * stance.arm_sink_deg * (progress - 0.5))
        breathing = self._body.vertices + self._breath * np.sin(self._breath_rate * seconds + self._breath_phase)
        bent, rotations = anatomy().bend(Shape(breathing, self._body.joints), turns)
        lean = np.array([0.6 * self._lean_x(seconds), self._lean_y(seconds), 0]) * stance.sway_mm / 1000
        above_ankles = np.clip(bent.vertices[:, 2:] - 0.08, 0, None)
        vertices = bent.vertices + lean * above_ankles / above_ankles.max()
        normals = np.einsum("vij,vj->vi", rotations, self._normals)
        midway = ramp(progress, 0.45, 0.52)
        if stance.action == "steps":
            vertices += midway * np.array([0.09, -0.12, 0])
        spin = turn("z", {"turns": 370 * progress, "shuffles": 35 * midway}.get(stance.action, 0))
        return spin.apply(vertices), spin.apply(normals)
