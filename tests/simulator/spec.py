"""What a take shows, as plain values, and how an ordinary one is drawn from a seed."""

from dataclasses import dataclass

import numpy as np

# Albedo in sRGB, from very light to very dark.
SKIN_TONES = {
    1: (238, 200, 180),
    2: (226, 180, 152),
    3: (204, 156, 120),
    4: (170, 120, 86),
    5: (126, 84, 58),
    6: (84, 56, 42),
}
BMI_BANDS = ((17, 20), (20, 25), (25, 30), (30, 35), (35, 45), (45, 60))
OUTFITS_THAT_HIDE_THE_NAVEL = ("leggings", "vest", "scrubs")


@dataclass(frozen=True)
class Subject:
    seed: int
    sex: str
    age: int
    stature_cm: float
    bmi: float
    skin_tone: int
    outfit: str  # underwear, shorts, leggings, vest or scrubs
    hair: str  # bald, short, full or bun
    hair_cm: float
    stoop_deg: float  # fixed, so the stadiometer sees it too

    @property
    def navel_shows(self):
        return self.outfit not in OUTFITS_THAT_HIDE_THE_NAVEL


@dataclass(frozen=True)
class Stance:
    arm_deg: float  # out from hanging
    elbow_deg: float
    leg_deg: float
    slump_deg: float  # only while filmed, so it costs height that the stadiometer read
    sway_mm: float  # RMS at the crown, front to back
    breath_mm: float  # amplitude at the belly's front
    arm_sink_deg: float
    head_turn_deg: float
    clear_arms: bool = True  # raise the arms further until they are clear of waist and hip
    action: str = "stands"  # or turns, shuffles, steps, bends


@dataclass(frozen=True)
class Walk:
    degrees: float
    start_deg: float
    clockwise: bool
    distance_m: float
    phone_height_m: float
    walk_s: float  # how long the walk would really take; sets sway, breaths, blur and rolling shutter
    shake_deg: float
    aim_wander_deg: float = 1.0
    fumble_s: float = 0.0


@dataclass(frozen=True)
class Phone:
    width: int
    height: int
    focal_px: float
    k1: float
    exposure_ms: float
    readout_ms: float
    softness_px: float
    noise: float
    crf: int
    rotation_tag: bool
    stabilisation_px: float = 0.0
    focus_breathing: float = 0.0
    zoom: float = 1.0
    seconds: float = 12.0
    fps: int = 15
    polished: bool = False  # smooth edges in the room and a slow encoder, at several times the cost


@dataclass(frozen=True)
class Setting:
    room: str  # furnished, sparse or bare
    floor: str  # tiles, planks, speckled or plain
    floor_gloss: float
    skin_gloss: float
    brightness: float
    side_light: float
    warmth: float
    extra: str = ""  # cane, chair, helper, poster, mirror, sheet, sheet-small or nobody


@dataclass(frozen=True)
class Take:
    name: str
    seed: int
    subject: Subject
    stance: Stance
    walk: Walk
    phone: Phone
    setting: Setting
    about: str = "The filming protocol, with everyday variation."
    may_refuse: bool = False
    repeat_of: str | None = None


def _uniform(rng, low, high):
    return round(float(rng.uniform(low, high)), 3)


def draw_subject(seed):
    """Consecutive seeds step through sex, BMI band and skin tone, so that small cohorts are balanced too."""
    rng = np.random.default_rng([seed, 0])
    female = seed % 2 == 0
    low, high = BMI_BANDS[seed // 2 % 6]
    age = int(rng.integers(18, 86))
    hair = str(rng.choice(["short", "full", "bun"] if female else ["short", "short", "full", "bald"]))
    return Subject(
        seed=seed,
        sex="female" if female else "male",
        age=age,
        stature_cm=round(float(np.clip(rng.normal(162 if female else 176, 7.5), 145, 200)), 1),
        bmi=_uniform(rng, low if female else max(low, 18.5), high),
        skin_tone=1 + (seed // 2 + seed // 12 + 3 * (seed % 2)) % 6,
        outfit=str(rng.choice(["underwear", "shorts", "leggings", "vest"], p=[0.45, 0.35, 0.1, 0.1])),
        hair=hair,
        hair_cm=0.0 if hair == "bald" else round(rng.uniform(0.3, 1.5 if hair == "full" else 0.9), 1),
        stoop_deg=_uniform(rng, 0, 3 + max(0, age - 50) * 0.35),
    )


def draw_take(name, seed, subject=None):
    """A take that follows the filming protocol."""
    subject = subject or draw_subject(seed)
    rng = np.random.default_rng([seed, 1])
    width, height = (720, 1280) if rng.random() < 0.25 else (1080, 1920)
    focal_by_height = rng.uniform(0.68, 0.9)
    room = str(rng.choice(["furnished", "sparse", "bare"], p=[0.5, 0.3, 0.2]))
    floor = "plain" if room == "bare" else str(rng.choice(["tiles", "planks", "speckled"]))
    stance = Stance(
        arm_deg=_uniform(rng, 25, 55),
        elbow_deg=_uniform(rng, 5, 25),
        leg_deg=_uniform(rng, 2, 6),
        slump_deg=_uniform(rng, 0, 4),
        sway_mm=_uniform(rng, 3, 10),
        breath_mm=_uniform(rng, 1, 3.5),
        arm_sink_deg=_uniform(rng, 0, 5),
        head_turn_deg=_uniform(rng, 1, 7),
    )
    walk = Walk(
        degrees=_uniform(rng, 345, 400),
        start_deg=_uniform(rng, -40, 40) if rng.random() < 0.6 else _uniform(rng, -180, 180),
        clockwise=bool(rng.random() < 0.5),
        distance_m=round(subject.stature_cm / 100 * focal_by_height / rng.uniform(0.6, 0.76), 2),
        phone_height_m=_uniform(rng, 1.0, 1.5),
        walk_s=_uniform(rng, 25, 35),
        shake_deg=_uniform(rng, 0.1, 0.4),
    )
    phone = Phone(
        width=width,
        height=height,
        focal_px=round(focal_by_height * height, 1),
        k1=_uniform(rng, -0.02, 0.04),
        exposure_ms=_uniform(rng, 5, 25),
        readout_ms=_uniform(rng, 4, 16),
        softness_px=_uniform(rng, 0.5, 0.9),
        noise=_uniform(rng, 0.8, 3),
        crf=int(rng.integers(20, 28)),
        rotation_tag=bool(rng.random() < 0.5),
    )
    setting = Setting(
        room=room,
        floor=floor,
        floor_gloss=_uniform(rng, 0.15, 0.3) if floor == "plain" else _uniform(rng, 0, 0.15) * (rng.random() < 0.5),
        skin_gloss=_uniform(rng, 0.02, 0.16),
        brightness=_uniform(rng, 0.8, 1.03),
        side_light=_uniform(rng, 0.1, 0.7),
        warmth=_uniform(rng, -0.04, 0.07),
    )
    return Take(name, seed, subject, stance, walk, phone, setting)
