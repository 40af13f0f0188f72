"""What the clinician says about the person who was filmed."""

from dataclasses import dataclass
from enum import StrEnum

from body2vec_desktop.core.refusal import InvalidValue

HEIGHT_RANGE_CM = (100, 250)
WEIGHT_RANGE_KG = (15, 400)


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


@dataclass(frozen=True)
class Subject:
    height_cm: float
    name: str = ""
    sex: Sex | None = None
    weight_kg: float | None = None

    def __post_init__(self) -> None:
        _require_within("height", self.height_cm, HEIGHT_RANGE_CM, "cm")
        if self.weight_kg is not None:
            _require_within("weight", self.weight_kg, WEIGHT_RANGE_KG, "kg")

    @property
    def stature_m(self) -> float:
        return self.height_cm / 100


def _require_within(quantity: str, value: float, bounds: tuple[int, int], unit: str) -> None:
    low, high = bounds
    if not low <= value <= high:
        raise InvalidValue(
            f"A {quantity} of {value:g} {unit} cannot be right. Enter the measured {quantity}, {low} to {high} {unit}."
        )
