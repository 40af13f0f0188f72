"""What the headings of a study's table mean, and how the cells under them are read."""

import re
from dataclasses import dataclass
from enum import StrEnum

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import TRUNK_SITES, Site
from body2vec_desktop.core.subject import Sex
from body2vec_desktop.core.typed_values import (
    CM_PER_INCH,
    KG_PER_POUND,
    parse_girth_cm,
    parse_height_cm,
    parse_weight_kg,
)


class Kind(StrEnum):
    SUBJECT = "subject"
    FILE = "file"
    SCANNER = "scanner"
    HEIGHT = "height"
    WEIGHT = "weight"
    SEX = "sex"
    OBSERVER = "observer"
    TAPE = "tape"
    LEVEL = "level"


_OTHER_NAMES = {
    "id": Kind.SUBJECT,
    "subject id": Kind.SUBJECT,
    "video": Kind.FILE,
    "mesh": Kind.SCANNER,
    "scanner mesh": Kind.SCANNER,
    "stature": Kind.HEIGHT,
}
_NAMES = {kind.value: kind for kind in Kind if kind not in (Kind.TAPE, Kind.LEVEL)} | _OTHER_NAMES
_CM_IN = {"cm": 1, "mm": 0.1, "m": 100, "in": CM_PER_INCH, "inches": CM_PER_INCH}
_KG_IN = {"kg": 1, "lb": KG_PER_POUND, "lbs": KG_PER_POUND}
_SEXES = {"f": Sex.FEMALE, "female": Sex.FEMALE, "woman": Sex.FEMALE, "m": Sex.MALE, "male": Sex.MALE, "man": Sex.MALE}
BLANKS = ("", "-", "na", "n/a", "#n/a", "nan", "null")


@dataclass(frozen=True)
class Column:
    heading: str
    kind: Kind
    unit: str | None = None
    site: Site | None = None
    observer: str = ""

    def sex(self, cell: str) -> Sex:
        if cell.casefold() not in _SEXES:
            raise InvalidValue("Write female or male, or leave it empty.")
        return _SEXES[cell.casefold()]

    def number(self, cell: str) -> float:
        """In centimetres or kilograms. A cell's own unit comes before the heading's."""
        parse = {Kind.HEIGHT: parse_height_cm, Kind.WEIGHT: parse_weight_kg}.get(self.kind, parse_girth_cm)
        if not re.fullmatch(r"[0-9]{1,4}([.,][0-9]+)?([eE][+-]?0?[0-9])?", cell):
            return parse(cell)
        value = float(cell.replace(",", "."))  # With as many decimals as a formula left.
        if self.kind is Kind.WEIGHT:
            return parse(f"{value * _KG_IN[self.unit or 'kg']:.2f} kg")
        unit = self.unit or ("m" if self.kind is Kind.HEIGHT and value < 3 else "cm")
        return parse(f"{value * _CM_IN[unit]:.2f} cm")


def words_of(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", heading.casefold())


def column_named(heading: str) -> Column | None:
    """None for a column that the study does not use."""
    words = words_of(heading)
    units = _KG_IN if words[:1] == ["weight"] else _CM_IN
    # Of `hip_m_cm`, the m is an observer; of `hip_m`, it would be the unit.
    unit = next((each for each in units if each in words[1:]), None)
    if unit:
        words.remove(unit)
    if kind := _NAMES.get(" ".join(words)):
        return Column(heading, kind, unit)
    kind = Kind.LEVEL if "level" in words else Kind.TAPE
    words = [word for word in words if word != kind.value]
    for site in TRUNK_SITES if kind is Kind.LEVEL else Site:
        name = site.value.split("_")
        if words[: len(name)] == name and _is_observer(rest := words[len(name) :]):
            return Column(heading, kind, unit, site, " ".join(rest))
    return None


def _is_observer(words: list[str]) -> bool:
    """`hip_2`, `hip_AB` or `hip_observer_2`; but `hip_height` or `hip_notes` is no reading of the hip."""
    return re.fullmatch(r"|\w{1,2}|(obs|observer) ?\w+", " ".join(words)) is not None
