"""A subject's hair, clothes and skin marks."""

import numpy as np

from .anatomy import ARM_BONES, Shape, anatomy
from .motion import ramp
from .spec import SKIN_TONES

MOLE_COUNT = 24
_CLOTH_COLOURS = (
    (28, 30, 34),
    (34, 48, 92),
    (120, 122, 128),
    (228, 226, 222),
    (140, 38, 52),
    (32, 104, 112),
    (196, 160, 134),
    (84, 120, 176),
)
_HAIR_COLOURS = ((30, 24, 22), (62, 42, 30), (112, 76, 44), (178, 146, 96))
_HEAD_CENTRE = np.array([0, -0.033, 0.948])
# On the template: heights of the waistband and the hem, and the lower edge of a top.
_OUTFITS = {
    "underwear": (0.565, 0.485, 0.695),
    "shorts": (0.58, 0.42, 0.68),
    "leggings": (0.645, 0.09, 0.69),
    "vest": (0.58, 0.41, 0.57),
    "scrubs": (0.6, 0.05, 0.55),
}


def _inside_hairline(subject):
    _, y, z = anatomy().template.T
    hairline = np.interp(y, [-0.085, -0.06, -0.048, -0.018, -0.008, 0.02], [0.974, 0.968, 0.946, 0.948, 0.918, 0.905])
    return z - hairline - (subject.hair == "bald")


def with_hair(body, subject):
    """The body with its scalp pushed out into hair, `hair_cm` thick at the crown."""
    from_centre = anatomy().template - _HEAD_CENTRE
    outward = from_centre / np.linalg.norm(from_centre, axis=1, keepdims=True)
    thickness = np.full(len(outward), subject.hair_cm / 100)
    if subject.hair == "full":
        thickness += 0.014 * ramp(outward[:, 2], 0.8, 0.1)
    if subject.hair == "bun":
        thickness += 0.045 * ramp(outward @ [0, 0.98, 0.2], 0.8, 0.96)
    offset = outward * (thickness * ramp(_inside_hairline(subject), -0.002, 0.014))[:, None]
    return Shape(body.vertices + offset, body.joints)


def cover(subject):
    """For each vertex, how far inside the lower garment, the top and the hair it lies; negative is outside."""
    x, y, z = np.abs(anatomy().template[:, 0]), *anatomy().template.T[1:]
    arm = anatomy().share(ARM_BONES)
    waistband, hem, top_edge = _OUTFITS[subject.outfit]
    if subject.outfit == "underwear":
        hem = 0.462 + 0.45 * x * ramp(y, 0.03, -0.03) if subject.sex == "female" else 0.445
    lower = np.minimum.reduce([waistband - z, z - hem, 0.5 - arm])
    if subject.outfit == "scrubs":
        top = np.minimum.reduce([z - top_edge, 0.825 + 0.4 * x - z, 0.85 - z, np.where(arm > 0.5, 0.17 - x, 1)])
    elif subject.sex == "female" or subject.outfit == "vest":
        neckline = np.hypot(x, 0.75 * (z - 0.85)) - 0.052
        armhole = np.interp(z, [0.745, 0.765, 0.79, 0.85], [0.14, 0.098, 0.08, 0.074]) - x
        top = np.minimum.reduce([z - top_edge, neckline, 0.87 - z, armhole, 0.04 * (0.5 - arm)])
    else:
        top = np.full(len(z), -1.0)
    return np.column_stack([lower, top, _inside_hairline(subject)])


def paint(body, subject):
    """The uniforms of the shader that paints the skin texture."""
    rng = np.random.default_rng([subject.seed, 5])
    model, vertices = anatomy(), body.vertices
    x, y, z = model.template.T
    belly = np.flatnonzero((y < -0.05) & (np.abs(x) < 0.07) & (z > 0.57) & (z < 0.7))
    belly = belly[np.linalg.norm(vertices[belly] - vertices[model.navel], axis=1) > 0.03]
    elsewhere = np.flatnonzero((np.abs(x) < 0.18) & (z > 0.3) & (z < 0.82))
    moles = np.concatenate([rng.choice(belly, 4), rng.choice(elsewhere, MOLE_COUNT - 4)])
    mole_radii = rng.uniform(0.001, 0.0038, MOLE_COUNT) * (rng.random(MOLE_COUNT) < 0.6) + 1e-6
    up = vertices[model.above_navel] - vertices[model.below_navel]
    slit = rng.uniform(0.55, 1.1) if subject.bmi < 30 else rng.uniform(0.9, 1.8)
    radius = rng.uniform(0.006, 0.009) * np.interp(subject.bmi, [20, 50], [1, 1.4])
    greyness = ramp(subject.age + rng.normal(0, 8), 45, 80)
    hair = np.array(_HAIR_COLOURS[rng.integers(4 if subject.skin_tone < 3 else 2)])
    lower, top = np.array(_CLOTH_COLOURS)[rng.integers(len(_CLOTH_COLOURS), size=2)] / 255
    return {
        "skin": np.array(SKIN_TONES[subject.skin_tone]) / 255 * rng.uniform(0.97, 1.03, 3),
        "hair": (hair + greyness * (170 - hair)) / 255,
        "lower_colour": lower,
        "top_colour": top if rng.random() < 0.4 else lower,
        "stripes": rng.uniform(0.15, 0.4) * (rng.random() < 0.25),
        "navel": vertices[model.navel],
        "navel_up": up / np.linalg.norm(up),
        "navel_radii": radius * np.array([slit, 1 / slit]) ** 0.7,
        "navel_depth": rng.uniform(0.3, 0.7),
        "navel_hood": rng.uniform(0, 1),
        "nipple": model.template[model.bust_point],
        "moles": np.column_stack([vertices[moles], mole_radii]),
    }


def openness(vertices, normals):
    """Ambient occlusion: how much of the room each vertex sees, with sampled faces standing in as discs."""
    corners = vertices[anatomy().skin_faces].astype(np.float32)
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    sizes = np.linalg.norm(areas, axis=1)
    count = 1500
    picked = np.searchsorted(np.cumsum(sizes), (np.arange(count) + 0.5) * sizes.sum() / count)
    discs, disc_normals = corners[picked].mean(axis=1), areas[picked] / sizes[picked, None]
    points, normals = vertices.astype(np.float32), normals.astype(np.float32)
    toward = np.maximum(normals @ discs.T - (normals * points).sum(axis=1)[:, None], 0)
    back = np.maximum(points @ disc_normals.T - (disc_normals * discs).sum(axis=1), 0)
    squared = (points**2).sum(axis=1)[:, None] + (discs**2).sum(axis=1) - 2 * points @ discs.T + 0.025**2
    hidden = (toward * back / squared**2).sum(axis=1) * sizes.sum() / count / np.pi
    return 1 - 0.85 * np.clip(hidden, 0, 0.9)
