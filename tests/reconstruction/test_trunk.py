from dataclasses import replace

import numpy as np
import pytest

from body2vec_desktop.reconstruction.tangents import Tangents
from body2vec_desktop.reconstruction.trunk import fit_trunk, trunk_tube
from body2vec_desktop.reconstruction.tube import ANGLES
from body2vec_desktop.reconstruction.tube_fitting import fit_tube

TUBE = trunk_tube((0.9, 1.27), 1.7)
SMOOTH = replace(TUBE, overhangs_below_m=0)
CREASE_M, VIEWS = 1.161, 36
CREASE = np.searchsorted(TUBE.stations_m, CREASE_M) - 1


def radius_m(height_m):
    """A belly that narrows upward, and a bust that juts out 3 cm over it."""
    return np.interp(height_m, (0.9, 1.05, CREASE_M, CREASE_M + 0.008, 1.3), (0.2, 0.2, 0.17, 0.2, 0.19))


START = np.repeat(radius_m(TUBE.stations_m)[:, None], len(ANGLES), axis=1)


def rays_of(radius_at):
    """Level rays round a round trunk. Those of the bust's underside are too steep to count, and are left out."""
    view, side, z = (each.ravel() for each in np.meshgrid(np.arange(VIEWS), (-1, 1), np.arange(0.9, 1.28, 0.01)))
    z = z + 0.01 * (view * 0.618 % 1)
    bearing = 2 * np.pi * view / VIEWS
    direction = np.c_[np.cos(bearing), np.sin(bearing), 0 * z]
    normal = side[:, None] * np.cross(direction, (0, 0, 1))
    skin = normal * radius_at(z, view)[:, None] + np.outer(z, (0, 0, 1))
    ones = np.ones(len(z))
    rays = Tangents(view, skin[:, :2], skin - 2 * direction, direction, normal, ones, ones)
    return rays[np.abs(z - CREASE_M - 0.004) > 0.004]


def test_the_fit_reaches_into_the_crease_under_a_bust():
    rays = rays_of(lambda z, _: radius_m(z))
    true_m = 2 * np.pi * radius_m(TUBE.stations_m[CREASE])
    assert fit_tube(SMOOTH, START, rays).girths_m[CREASE] > true_m + 0.02
    assert fit_trunk(TUBE, START, rays).girths_m[CREASE] == pytest.approx(true_m, abs=0.005)


def test_the_fit_does_not_step_on_out_to_an_arms_outline():
    rays = rays_of(lambda z, view: radius_m(z) + 0.03 * (z > CREASE_M) * (view == 4))
    behind_arms = (rays.origin[:, 2] > CREASE_M) & np.isin(rays.view % 18, range(1, 8)) & (rays.view != 4)
    rays = rays[~behind_arms]
    smooth, stepped = (fit_tube(tube, START, rays).girths_m for tube in (SMOOTH, TUBE))
    assert (stepped - smooth).max() > 0.01
    assert (fit_trunk(TUBE, START, rays).girths_m - smooth).max() < 1e-6
