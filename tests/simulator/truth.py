"""The sites and their true girths, from the standing body's mesh."""

import numpy as np

from .anatomy import ARM_BONES, LEG_BONES, anatomy
from .body import KG_PER_LITRE
from .tape import UP, Tape, volume

# Mean height of the midpoint between tenth rib and iliac crest, over stature, in ANSUR II. Anny has no bones to feel.
_MIDPOINT = {"male": 0.621, "female": 0.630}


def measure(body, subject):
    """The measured part of a take's JSON."""
    model, vertices = anatomy(), body.vertices
    stature, posed_height = subject.stature_cm / 100, vertices[:, 2].max()
    trunk = _tape(body, model.share(ARM_BONES) < 0.5)
    levels = np.arange(round(0.45 * stature * 200), round(0.72 * stature * 200)) / 200
    profile = {z: trunk.girth(z * UP) for z in levels}
    waist_levels = levels[(levels >= 0.58 * stature) & (levels <= 0.68 * stature)]
    narrowest = min(waist_levels, key=profile.get)
    navel = vertices[model.navel, 2]
    hip, hip_is_distinct = seat_level(trunk, 0.44 * stature, 0.59 * stature)
    sites = {
        "waist_navel": _site(trunk, navel * UP, shape_only=not subject.navel_shows),
        "waist_midpoint": _site(trunk, _MIDPOINT[subject.sex] * posed_height * UP, shape_only=True),
        "waist_narrowest": _site(trunk, narrowest * UP, shape_only=narrowest in waist_levels[[0, -1]]),
        "hip": _site(trunk, hip * UP, shape_only=not hip_is_distinct),
        "chest": _site(trunk, vertices[model.bust_point]),
        "neck": min(_along(trunk, body, "neck01", "head", np.linspace(-0.1, 0.7, 33)), key=_girth),
    }
    crotch = vertices[np.abs(model.template[:, 0]) < 1e-4, 2].min()
    for side, name in ((".L", "left"), (".R", "right")):
        leg, arm = (_tape(body, model.share(bones, side) > 0.3) for bones in (LEG_BONES, ARM_BONES))
        hip_joint, knee = (model.joint(body, bone + side)[2] for bone in ("upperleg01", "lowerleg01"))
        below_crotch = (hip_joint - crotch + 0.02) / (hip_joint - knee)
        [sites[f"thigh_{name}"]] = _along(leg, body, "upperleg01" + side, "lowerleg01" + side, [below_crotch])
        calves = _along(leg, body, "lowerleg01" + side, "foot" + side, np.linspace(0.2, 0.55, 36))
        sites[f"calf_{name}"] = max(calves, key=_girth)
        [sites[f"upper_arm_{name}"]] = _along(arm, body, "upperarm01" + side, "lowerarm01" + side, [0.5])
    width, depth, _ = np.ptp(trunk.cut(navel * UP), axis=0)
    litres = volume(vertices, model.skin_faces) * 1000
    return {
        "posed_height_cm": round(posed_height * 100, 2),
        "weight_kg": round(litres * KG_PER_LITRE, 1),
        "bmi": round(litres * KG_PER_LITRE / stature**2, 1),
        "volume_l": round(litres, 2),
        "abdomen_depth_cm": round(depth * 100, 2),
        "abdomen_width_cm": round(width * 100, 2),
        "sites": sites,
        "trunk_girth_cm_by_height_cm": {f"{z * 100:.1f}": round(girth * 100, 2) for z, girth in profile.items()},
    }


def seat_level(tape, low, high):
    """The middle of the band within 5 mm of the rearmost point, and whether that band ends inside the range."""
    levels = np.arange(low, high, 0.001)
    rear = np.array([tape.cut(z * UP)[:, 1].max() for z in levels])
    outside = np.flatnonzero(rear < rear.max() - 0.005)
    first = outside[outside < rear.argmax()].max(initial=-1) + 1
    last = outside[outside > rear.argmax()].min(initial=len(levels)) - 1
    return (levels[first] + levels[last]) / 2, bool(first > 0 and last < len(levels) - 1)


def _tape(body, chosen_vertices):
    faces = anatomy().skin_faces
    return Tape(body.vertices, faces[chosen_vertices[faces].all(axis=1)])


def _site(tape, point, axis=UP, shape_only=False):
    return {
        "girth_cm": round(tape.girth(point, axis) * 100, 2),
        "height_cm": round(point[2] * 100, 2),
        "shape_only": bool(shape_only),
    }


def _along(tape, body, first_joint, last_joint, shares):
    start = anatomy().joint(body, first_joint)
    span = anatomy().joint(body, last_joint) - start
    return [_site(tape, start + share * span, span / np.linalg.norm(span)) for share in shares]


def _girth(site):
    return site["girth_cm"]
