"""The WHO, IDF and NICE screening categories, each only for the site and the people that it was made for."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from body2vec_desktop.anthropometry.indices import Estimate, bmi, indices
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.subject import Sex

ADULT_YEARS = 18
_NICE_RATIO_BMI_LIMIT = 35
_BMI_ROUNDING = 0.05


class Background(StrEnum):
    EUROPEAN = auto()
    SOUTH_ASIAN = auto()
    CHINESE = auto()
    JAPANESE = auto()
    OTHER_ASIAN = auto()
    MIDDLE_EASTERN = auto()
    BLACK_AFRICAN = auto()
    AFRICAN_CARIBBEAN = auto()
    SOUTH_OR_CENTRAL_AMERICAN = auto()
    OTHER = auto()


class Condition(StrEnum):
    """A reason not to interpret a visit's girths or weight."""

    PREGNANCY = auto()
    ASCITES = auto()
    LARGE_HERNIA = auto()
    STOMA = auto()
    OTHER = auto()


class Rule(StrEnum):
    WHO_WAIST = auto()
    WHO_WAIST_TO_HIP = auto()
    IDF_WAIST = auto()
    NICE_WAIST_TO_HEIGHT = auto()
    WHO_BMI = auto()
    NICE_BMI = auto()


class Category(StrEnum):
    NOT_INCREASED = auto()
    INCREASED = auto()
    SUBSTANTIALLY_INCREASED = auto()
    BELOW_CUT_OFF = auto()
    AT_OR_ABOVE_CUT_OFF = auto()
    BELOW_RANGE = auto()
    HEALTHY = auto()
    HIGH = auto()
    UNDERWEIGHT = auto()
    HEALTHY_WEIGHT = auto()
    OVERWEIGHT = auto()
    OBESITY_1 = auto()
    OBESITY_2 = auto()
    OBESITY_3 = auto()


class Withheld(StrEnum):
    CONDITION = auto()
    AGE_UNKNOWN = auto()
    UNDER_18 = auto()
    SEX_UNKNOWN = auto()
    BACKGROUND_UNKNOWN = auto()
    NO_CUT_OFF_FOR_BACKGROUND = auto()
    NO_MIDPOINT_WAIST = auto()
    NO_HIP = auto()
    NO_BMI = auto()
    BMI_35_OR_MORE = auto()


@dataclass(frozen=True)
class Person:
    age_years: int | None
    sex: Sex | None
    background: Background | None = None
    condition: Condition | None = None
    height_cm: float | None = None
    weight_kg: float | None = None


@dataclass(frozen=True)
class Finding:
    estimate: Estimate
    category: Category
    cut_offs: tuple[float, ...]
    """The one or two that bound the category."""
    straddled: tuple[float, ...]
    """The cut-offs inside the 95% interval."""

    @property
    def borderline(self) -> bool:
        return bool(self.straddled)


Outcome = Finding | Withheld

_WHO_WAIST_BANDS = (Category.NOT_INCREASED, Category.INCREASED, Category.SUBSTANTIALLY_INCREASED)
_TWO_BANDS = (Category.BELOW_CUT_OFF, Category.AT_OR_ABOVE_CUT_OFF)
_NICE_RATIO_BANDS = (Category.BELOW_RANGE, Category.HEALTHY, Category.INCREASED, Category.HIGH)
_BMI_BANDS = (
    Category.UNDERWEIGHT,
    Category.HEALTHY_WEIGHT,
    Category.OVERWEIGHT,
    Category.OBESITY_1,
    Category.OBESITY_2,
    Category.OBESITY_3,
)
_WHO_WAIST_CM = {Sex.MALE: (94, 102), Sex.FEMALE: (80, 88)}
_WHO_WAIST_TO_HIP = {Sex.MALE: (0.90,), Sex.FEMALE: (0.85,)}
_IDF_WOMEN_CM = 80
_IDF_MEN_CM = {
    Background.EUROPEAN: 94,
    Background.BLACK_AFRICAN: 94,
    Background.MIDDLE_EASTERN: 94,
    Background.SOUTH_ASIAN: 90,
    Background.CHINESE: 90,
    Background.SOUTH_OR_CENTRAL_AMERICAN: 90,
}
_NICE_WAIST_TO_HEIGHT = (0.4, 0.5, 0.6)
_GENERAL_BMI = (18.5, 25, 30, 35, 40)
_LOWERED_BMI = (18.5, 23, 27.5, 32.5, 37.5)
_GENERAL_BMI_BACKGROUNDS = (Background.EUROPEAN, Background.SOUTH_OR_CENTRAL_AMERICAN, Background.OTHER)


def reason_for_no_category(person: Person) -> Withheld | None:
    """What rules out every category for this person."""
    if person.condition:
        return Withheld.CONDITION
    if person.age_years is None:
        return Withheld.AGE_UNKNOWN
    if person.age_years < ADULT_YEARS:
        return Withheld.UNDER_18
    return None if person.sex else Withheld.SEX_UNKNOWN


def girth_categories(person: Person, girths_cm: Mapping[Site, Estimate]) -> dict[Rule, Outcome]:
    """`girths_cm` come from one method. Every rule was made for the midpoint waist, and no other stands in for it."""
    waist = girths_cm.get(Site.WAIST_MIDPOINT)
    reason = reason_for_no_category(person)
    if reason or waist is None or person.sex is None:
        rules = (Rule.WHO_WAIST, Rule.WHO_WAIST_TO_HIP, Rule.IDF_WAIST, Rule.NICE_WAIST_TO_HEIGHT)
        return dict.fromkeys(rules, reason or Withheld.NO_MIDPOINT_WAIST)
    ratios = indices(waist, girths_cm.get(Site.HIP), person.height_cm, person.weight_kg)
    to_hip = ratios.waist_to_hip
    return {
        Rule.WHO_WAIST: _place(waist, _WHO_WAIST_CM[person.sex], _WHO_WAIST_BANDS, above_only=True),
        Rule.WHO_WAIST_TO_HIP: _place(to_hip, _WHO_WAIST_TO_HIP[person.sex], _TWO_BANDS) if to_hip else Withheld.NO_HIP,
        Rule.IDF_WAIST: _idf_waist(person, waist),
        Rule.NICE_WAIST_TO_HEIGHT: _nice_waist_to_height(person, ratios.waist_to_height),
    }


def bmi_categories(person: Person) -> dict[Rule, Outcome]:
    value = bmi(person.height_cm, person.weight_kg)
    reason = reason_for_no_category(person)
    if reason or value is None:
        return dict.fromkeys((Rule.WHO_BMI, Rule.NICE_BMI), reason or Withheld.NO_BMI)
    # A BMI that prints as a cut-off is borderline, whichever side of it the hidden digits fall.
    estimate = Estimate(value, _BMI_ROUNDING)
    nice = _GENERAL_BMI if person.background in _GENERAL_BMI_BACKGROUNDS else _LOWERED_BMI
    return {
        Rule.WHO_BMI: _place(estimate, _GENERAL_BMI, _BMI_BANDS),
        Rule.NICE_BMI: _place(estimate, nice, _BMI_BANDS) if person.background else Withheld.BACKGROUND_UNKNOWN,
    }


def _idf_waist(person: Person, waist: Estimate) -> Outcome:
    if person.background is None:
        return Withheld.BACKGROUND_UNKNOWN
    if person.background not in _IDF_MEN_CM:
        return Withheld.NO_CUT_OFF_FOR_BACKGROUND
    return _place(waist, (_IDF_MEN_CM[person.background] if person.sex is Sex.MALE else _IDF_WOMEN_CM,), _TWO_BANDS)


def _nice_waist_to_height(person: Person, ratio: Estimate | None) -> Outcome:
    mass_index = bmi(person.height_cm, person.weight_kg)
    if ratio is None or mass_index is None:
        return Withheld.NO_BMI
    if mass_index >= _NICE_RATIO_BMI_LIMIT:
        return Withheld.BMI_35_OR_MORE
    return _place(ratio, _NICE_WAIST_TO_HEIGHT, _NICE_RATIO_BANDS)


def _place(
    estimate: Estimate, cut_offs: tuple[float, ...], bands: tuple[Category, ...], above_only: bool = False
) -> Finding:
    # Rounded so that a quotient which equals a cut-off is not put below it by floating point.
    value = round(estimate.value, 9)
    band = (bisect_left if above_only else bisect_right)(cut_offs, value)
    straddled = tuple(cut for cut in cut_offs if abs(cut - value) <= estimate.uncertainty)
    return Finding(estimate, bands[band], cut_offs[max(band - 1, 0) : band + 1], straddled)
