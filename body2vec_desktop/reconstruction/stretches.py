"""Where the tubes lie that are fitted to the legs, the neck and a clear upper arm."""

import numpy as np
from scipy.special import softmax

from body2vec_desktop.anthropometry.proportions import SEAT_BAND, thigh_m
from body2vec_desktop.anthropometry.slices import Slice, crossings, plane_square_to
from body2vec_desktop.reconstruction.parts import NECK_BASE
from body2vec_desktop.reconstruction.surface import Surface
from body2vec_desktop.reconstruction.tube import ANGLES, Contact, Tube, TubeFit, stations

LIMB_UNROUNDNESS = 0.35
SHOULDER_X, SHOULDER_Z = 0.1, 0.805
"""The joint, as shares of stature."""
_HIGHEST_LEG = 0.49
_SEAT_SOFTNESS_M = 0.001
_PAST_THE_THIGH_M = 0.04
"""A fit is least steady at its end, but one that ran on further would follow the buttock."""
_INNER_LEG_SD_M = 0.005
_LEG_EVENNESS = 2
"""At the top of a thigh the buttock, the crotch and a hem all draw edges. A stiffer fit is steadier, but less true."""


def leg_tube(trunk: TubeFit, crotch_m: float, stature_m: float, inward: float | None = None) -> Tube:
    """It ends a little above the thigh's level, as far as that can be foreseen from the seat."""
    heights_m, (low, high) = trunk.tube.stations_m, SEAT_BAND
    rear_m = trunk.support[:, len(ANGLES) // 4]
    rear_m = np.where((heights_m > low * stature_m) & (heights_m < high * stature_m), rear_m, 0)
    # Neither the seat nor the end is rounded to a station, since one station more moves a heavy thigh by 2 mm.
    seat_m = np.average(heights_m, weights=softmax(rear_m / _SEAT_SOFTNESS_M))
    level_m = thigh_m(seat_m, np.interp(seat_m, heights_m, trunk.girths_m), stature_m, crotch_m)
    end_m = min(level_m + _PAST_THE_THIGH_M, _HIGHEST_LEG * stature_m)
    along = end_m + stations(0.08 * stature_m - end_m, 0)
    contacts = () if inward is None else (Contact(inward, _INNER_LEG_SD_M),)
    return Tube(np.zeros(3), np.eye(3), along, 5, LIMB_UNROUNDNESS, contacts, evenness=_LEG_EVENNESS)


def upper_arm_tube(arm: np.ndarray, stature_m: float) -> Tube | None:
    """Stations run from the shoulder joint, which lies on the arm's axis a tenth of stature from the midline."""
    if not len(arm):
        return None
    shoulder = np.array([np.sign(arm[:, 0].mean()) * SHOULDER_X, 0, SHOULDER_Z]) * stature_m
    distance = np.linalg.norm(arm - shoulder, axis=1) / stature_m
    rings = [arm[np.abs(distance - share) < 0.01] for share in np.linspace(0.08, 0.16, 5)]
    if min(map(len, rings)) < 12:
        return None
    centres = np.array([(ring.min(axis=0) + ring.max(axis=0)) / 2 for ring in rings])
    axis = np.polyfit(np.arange(len(centres)), centres, 1)[0]
    axis /= np.linalg.norm(axis)
    origin = centres.mean(axis=0) + (shoulder - centres.mean(axis=0)) @ axis * axis
    return Tube(origin, plane_square_to(axis), stations(0.07 * stature_m, 0.15 * stature_m), 3, LIMB_UNROUNDNESS)


def neck_tube(surface: Surface, is_head: np.ndarray, stature_m: float) -> Tube | None:
    """About the least girth that a tape could find, tilted forward as far as it needs."""
    edges = surface.edges[is_head[surface.edges].all(axis=1)]
    sections = []
    # A stoop carries the neck forward, where a tilted plane passes lower.
    forward = max(0, -float(np.median(surface.vertices[is_head, 1]))) / stature_m if is_head.any() else 0
    for tilt in np.radians([5, 15, 25, 35, 45, 55]):
        tube_from_world = plane_square_to(np.array([0, -np.sin(tilt), np.cos(tilt)]))
        local = surface.vertices @ tube_from_world.T
        for height_m in np.arange(0.835, 0.9 + forward * np.tan(tilt), 0.004) * stature_m:
            station_m = height_m * np.cos(tilt)
            if len(points := crossings(local, edges, station_m)) > 20:
                sections.append(Slice(station_m * tube_from_world[2], tube_from_world, points))
    sections = [each for each in sections if each.in_world(each.points)[:, 2].min() > (NECK_BASE + 0.01) * stature_m]
    if not sections:
        return None
    least = min(sections, key=lambda each: each.girth_m)
    centre = least.in_world(least.tape.mean(axis=0))
    # The jaw, the hair or a shoulder is near in every view.
    return Tube(centre, least.plane_from_world, stations(-0.021, 0.021), 4, 0.6, suspect_within_m=np.inf)
