"""What the clinician says about the person who was filmed."""

from dataclasses import dataclass
from enum import StrEnum

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import QT_TR_NOOP, tr

HEIGHT_RANGE_CM = (100, 250)
WEIGHT_RANGE_KG = (15, 400)
_WRONG_HEIGHT = QT_TR_NOOP("A height of {value:g} cm cannot be right. Enter the measured height, {low} to {high} cm.")
_WRONG_WEIGHT = QT_TR_NOOP("A weight of {value:g} kg cannot be right. Enter the measured weight, {low} to {high} kg.")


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
        _require_within(self.height_cm, HEIGHT_RANGE_CM, _WRONG_HEIGHT)
        if self.weight_kg is not None:
            _require_within(self.weight_kg, WEIGHT_RANGE_KG, _WRONG_WEIGHT)

    @property
    def stature_m(self) -> float:
        return self.height_cm / 100


def _require_within(value: float, bounds: tuple[int, int], complaint: str) -> None:
    low, high = bounds
    if not low <= value <= high:
        raise InvalidValue(tr(complaint, value=value, low=low, high=high))
