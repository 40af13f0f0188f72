"""BMI, ratios and shape indices, from one method's girths."""

import math
from dataclasses import dataclass

SD_TO_95 = 1.96
TAPE_SD_CM = 1.2
"""Assumed for one tape reading: the observer error that the ANSUR survey allows at the waist and hip."""


@dataclass(frozen=True)
class Estimate:
    value: float
    uncertainty: float
    """Half a 95% interval."""


@dataclass(frozen=True)
class Indices:
    """Of one waist site. Each is None where a value that it needs is unknown."""

    waist_to_hip: Estimate | None
    waist_to_height: Estimate | None
    absi: float | None
    bri: float | None


def bmi(height_cm: float | None, weight_kg: float | None) -> float | None:
    return weight_kg / (height_cm / 100) ** 2 if height_cm and weight_kg else None


def indices(waist_cm: Estimate, hip_cm: Estimate | None, height_cm: float | None, weight_kg: float | None) -> Indices:
    to_hip = _ratio(waist_cm, hip_cm) if hip_cm else None
    if height_cm is None:
        return Indices(to_hip, None, None, None)
    to_height = _ratio(waist_cm, Estimate(height_cm, 0))
    mass_index = bmi(height_cm, weight_kg)
    absi = waist_cm.value / 100 / (mass_index ** (2 / 3) * math.sqrt(height_cm / 100)) if mass_index else None
    bri = 364.2 - 365.5 * math.sqrt(1 - (to_height.value / math.pi) ** 2)
    return Indices(to_hip, to_height, absi, bri)


def _ratio(above: Estimate, below: Estimate) -> Estimate:
    """The errors are taken as independent. Two girths of one scan share its scale, so this errs wide."""
    ratio = above.value / below.value
    return Estimate(ratio, ratio * math.hypot(above.uncertainty / above.value, below.uncertainty / below.value))
