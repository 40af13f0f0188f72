"""The named sets of takes."""

from dataclasses import replace

from .spec import draw_take

_ULTRA_WIDE = {"width": 1080, "height": 1920, "focal_px": 800.0, "k1": -0.015}
_FULL_HD = {"width": 1080, "height": 1920, "focal_px": 1500.0}

HARD = {
    "landscape": (
        "The phone is held sideways.",
        {"phone": _FULL_HD | {"width": 1920, "height": 1080, "rotation_tag": False}, "walk": {"distance_m": 3.1}},
    ),
    "ultra-wide": (
        "A close walk with the ultra-wide lens.",
        {"phone": _ULTRA_WIDE, "walk": {"distance_m": 1.15, "phone_height_m": 1.15}},
    ),
    "cane": ("The subject holds a cane.", {"setting": {"extra": "cane"}, "stance": {"arm_deg": 25, "arm_sink_deg": 0}}),
    "chair": (
        "The subject holds the back of a chair.",
        {"setting": {"extra": "chair"}, "stance": {"arm_deg": 30, "arm_sink_deg": 0}},
    ),
    "helper": ("A second person stands in view.", {"setting": {"extra": "helper"}}),
    "poster": ("A life-size poster of a person hangs in view.", {"setting": {"extra": "poster"}}),
    "cropped": (
        "The head or the feet leave some frames.",
        {"phone": _FULL_HD, "walk": {"distance_m": 1.65, "aim_wander_deg": 6.0}},
    ),
    "stabilised": (
        "Stabilisation shifts the picture and the focus breathes.",
        {"phone": {"stabilisation_px": 12.0, "focus_breathing": 0.005}},
    ),
    "fumbling": (
        "The phone points at the floor for two seconds at either end.",
        {"walk": {"fumble_s": 2.0}, "phone": {"seconds": 16.0}},
    ),
    "short-walk": ("The walk covers 330 degrees.", {"walk": {"degrees": 330.0}}),
    "two-laps": ("Two laps.", {"walk": {"degrees": 725.0, "walk_s": 55.0}, "phone": {"seconds": 22.0}}),
    "big-hair": ("Hair stands 6 cm above the skull.", {"subject": {"hair": "full", "hair_cm": 6.0}}),
}
FAULTY = {
    "half-circle": (
        "The walk stops half way.",
        {"walk": {"degrees": 180.0, "walk_s": 15.0}, "phone": {"seconds": 6.0}},
    ),
    "turns": ("The phone stays put and the person turns.", {"stance": {"action": "turns"}, "walk": {"degrees": 0.0}}),
    "shuffles": ("The person turns 35 degrees during the walk.", {"stance": {"action": "shuffles"}}),
    "steps": ("The person steps 15 cm during the walk.", {"stance": {"action": "steps"}}),
    "bends": ("The person bends forward for a third of the walk.", {"stance": {"action": "bends"}}),
    "zooms": ("The zoom changes by 30% during the walk.", {"phone": {"zoom": 1.3}}),
    "arms-down": (
        "The arms rest against the trunk.",
        {"stance": {"arm_deg": 4.0, "elbow_deg": 5.0, "arm_sink_deg": 0.0, "clear_arms": False}},
    ),
    "empty-room": ("Nobody is there.", {"setting": {"extra": "nobody"}, "phone": {"seconds": 8.0}}),
}
_BARE = {"room": "bare", "floor": "plain", "floor_gloss": 0.2}
# Seeds go by position among the cases, so a new one goes last.
PROPS = {
    "sheet": (
        "The marker sheet lies on the plain floor of a bare room.",
        {"setting": _BARE | {"extra": "sheet"}, "phone": _FULL_HD},
    ),
    "sheet-small": (
        "The marker sheet was printed at 94%.",
        {"setting": {"extra": "sheet-small"}, "phone": _FULL_HD},
    ),
    "mirror": ("A wall mirror shows the subject.", {"setting": {"extra": "mirror"}}),
}
_MAY_REFUSE = {*FAULTY, "sheet-small"}
_STEADINESS = {
    "restless": 8404,
    "arms-out": 8402,
    "long-legs": 8401,
    "bare-slim": 8400,
    "bare-blurred": 8408,
    "bare-heavy": 8411,
}
"""These seeds were among the unseen until a change was tuned on them."""


def changed(take, **parts):
    """The take with some fields of its parts replaced: changed(take, walk={"degrees": 180})."""
    return replace(take, **{part: replace(getattr(take, part), **fields) for part, fields in parts.items()})


def tuning():
    return [draw_take(f"tuning-{i:02}", 1200 + i) for i in range(12)]


def development():
    """More subjects to tune on, for faults too rare to show among twelve."""
    return [draw_take(f"development-{i:02}", 6000 + i) for i in range(60)]


def unseen():
    """Once a change has been tuned on these, move the seeds on."""
    seeds = [seed + 60 * (seed in _STEADINESS.values()) for seed in range(8400, 8460)]
    return [draw_take(f"unseen-{i:02}", seed) for i, seed in enumerate(seeds)]


def steadiness():
    """For tuning how little the form of a file, and so the choice of frames, matters."""
    return [draw_take(name, seed) for name, seed in _STEADINESS.items()]


def repeats():
    """Second takes of unseen subjects, with another stance, room, phone and walk."""
    return [
        replace(draw_take(f"{first.name}-again", first.seed + 1000, first.subject), repeat_of=first.name)
        for first in unseen()[:56:7]
    ]


def cases():
    takes = []
    for i, (name, (about, parts)) in enumerate((HARD | FAULTY | PROPS).items()):
        # One difficulty at a time, so that a failure names its cause.
        take = changed(draw_take(name, 3000 + i), setting={"room": "furnished", "floor": "tiles", "floor_gloss": 0.0})
        takes.append(replace(changed(take, **parts), about=about, may_refuse=name in _MAY_REFUSE))
    return takes


def sample():
    take = changed(
        draw_take("sample", 78),
        subject={"age": 42, "stature_cm": 168.0, "bmi": 26.0, "skin_tone": 3, "outfit": "shorts", "stoop_deg": 0.0}
        | {"hair": "bun", "hair_cm": 0.6},
        stance={"arm_deg": 38.0, "elbow_deg": 12.0, "leg_deg": 4.5, "slump_deg": 2.0}
        | {"sway_mm": 3.0, "breath_mm": 1.5},
        walk={"degrees": 375.0, "start_deg": -10.0, "distance_m": 2.05, "phone_height_m": 1.2, "walk_s": 20.0}
        | {"shake_deg": 0.1},
        phone=_FULL_HD
        | {"exposure_ms": 5.0, "readout_ms": 5.0, "softness_px": 0.6, "noise": 0.0, "rotation_tag": False}
        | {"crf": 28, "seconds": 20.0, "fps": 24, "polished": True},
        setting={"room": "furnished", "floor": "planks", "floor_gloss": 0.08, "skin_gloss": 0.07}
        | {"brightness": 1.03, "side_light": 0.35, "warmth": 0.015},
    )
    return [replace(take, about="The bundled sample.")]


SETS = {each.__name__: each for each in (tuning, development, cases, unseen, repeats, steadiness, sample)}
