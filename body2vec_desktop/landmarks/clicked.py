"""The level of a point that the clinician clicks on a frame: the navel, or a sticker."""

import numpy as np

from body2vec_desktop.anthropometry.measurements import trunk_profile
from body2vec_desktop.core.body import Body
from body2vec_desktop.core.view import View

_STEP_M = 0.001


def level_under(body: Body, view: View, x: float, y: float) -> float | None:
    """The height at which the pixel's ray first meets a tape line; None where it misses the trunk."""
    centre, direction = view.camera.centre, view.camera.rays(np.array([x, y]))
    along = np.hypot(*centre[:2]) + np.arange(-0.6, 0.8, _STEP_M)
    points = centre + along[:, None] * direction
    points -= view.sway_at(points[:, 2])
    inside = np.zeros(len(points), bool)
    for section in trunk_profile(body):
        near = np.abs(points[:, 2] - section.height_m) <= 0.6 * (body.trunk_heights_m[1] - body.trunk_heights_m[0])
        sides = np.roll(section.tape, -1, axis=0) - section.tape
        offsets = points[near, None, :2] - section.tape
        turn = sides[:, 0] * offsets[..., 1] - sides[:, 1] * offsets[..., 0]
        inside[near] |= (turn >= 0).all(axis=1) | (turn <= 0).all(axis=1)
    return float(np.clip(points[inside.argmax(), 2], *body.trunk_range_m)) if inside.any() else None
