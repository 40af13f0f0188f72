"""A subject of the right stature and BMI, standing as they are filmed."""

import numpy as np
from scipy.optimize import brentq
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from .anatomy import ARM_BONES, Shape, anatomy
from .tape import volume

KG_PER_LITRE = 0.98
SIDES = ((".L", 1), (".R", -1))
_ARM_GAP_M = 0.04


def turn(axis, degrees):
    return Rotation.from_euler(axis, degrees, degrees=True)


def standing_body(subject, stance):
    """The body at the middle of its sway and breath, without hair, with its soles on z = 0."""

    def sized(fatness):
        shape = anatomy().shape(subject, fatness)
        at_stadiometer = _posed(shape, leg_deg=0, stoop_deg=subject.stoop_deg, arm_deg=40, elbow_deg=10)
        scale = subject.stature_cm / 100 / at_stadiometer.vertices[:, 2].max()
        return Shape(shape.vertices * scale, shape.joints * scale), at_stadiometer.vertices * scale

    def excess_bmi(fatness):
        kg = volume(sized(fatness)[1], anatomy().skin_faces) * 1000 * KG_PER_LITRE
        return kg / (subject.stature_cm / 100) ** 2 - subject.bmi

    shape = sized(brentq(excess_bmi, -1.2, 6.0, xtol=0.002))[0]
    for arm_deg in np.arange(stance.arm_deg, 85, 3):
        body = _posed(shape, stance.leg_deg, subject.stoop_deg + stance.slump_deg, arm_deg, stance.elbow_deg)
        if arm_gap(body) >= (_ARM_GAP_M if stance.clear_arms else 0.004):
            break
    return body


def arm_gap(body):
    """The least distance between the arms and the trunk, at waist height and below."""
    arm = anatomy().share(ARM_BONES)
    low = body.vertices[:, 2] < 0.67 * body.vertices[:, 2].max()
    arms = body.vertices[low & (arm > 0.9)]
    return KDTree(body.vertices[low & (arm < 0.1)]).query(arms)[0].min(initial=np.inf)


def arm_angle_deg(body):
    out, _, up = _limb(body, "upperarm01.L", "lowerarm01.L")
    return np.degrees(np.arctan2(out, -up))


def _limb(shape, top, bottom):
    along = anatomy().joint(shape, bottom) - anatomy().joint(shape, top)
    return along / np.linalg.norm(along)


def _posed(shape, leg_deg, stoop_deg, arm_deg, elbow_deg):
    turns = {bone: turn("x", stoop_deg / 2) for bone in ("spine02", "spine01")}
    turns["head"] = turn("x", -0.7 * stoop_deg)
    out, _, up = _limb(shape, "upperleg01.L", "foot.L")
    spread = leg_deg - np.degrees(np.arctan2(out, -up))
    lift = arm_deg - arm_angle_deg(shape)
    for side, sign in SIDES:
        turns["upperleg01" + side] = turn("y", -sign * spread)
        turns["foot" + side] = turn("y", sign * spread)
        turns["upperarm01" + side] = turn("y", -sign * lift)
        upper, fore = (
            _limb(shape, "upperarm01" + side, "lowerarm01" + side),
            _limb(shape, "lowerarm01" + side, "wrist" + side),
        )
        hinge = np.cross(upper, fore)
        flexion = np.radians(elbow_deg) - np.arccos(upper @ fore)
        turns["lowerarm01" + side] = Rotation.from_rotvec(hinge / np.linalg.norm(hinge) * flexion)
    bent = anatomy().bend(shape, turns)[0]
    floor = [0, 0, bent.vertices[:, 2].min()]
    return Shape(bent.vertices - floor, bent.joints - floor)
