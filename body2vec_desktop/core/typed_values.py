"""Heights, weights, girths and dates as people type them: `1,65`, `165`, `5'5"`, `11 st 4`."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from enum import StrEnum

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.subject import HEIGHT_RANGE_CM, WEIGHT_RANGE_KG
from body2vec_desktop.core.translation import tr

CM_PER_INCH = 2.54
KG_PER_POUND = 0.45359237
GIRTH_RANGE_CM = (10, 300)
BODY_FAT_RANGE_PERCENT = (2, 75)
EARLIEST_DAY = date(1900, 1, 1)

# Three decimals are left out: `1,650` could as well be a thousands mark.
_NUMBER = r"([0-9]{1,3}(?:[.,][0-9]{1,2})?)"
_INCH = r"(?:\"|''|in|inch|inches|pulg|pulgadas?)"
_FOOT = r"(?:'|ft|foot|feet|pies?)"
_POUND = r"(?:lbs?|pounds?|libras?)"
_PLAIN_QUOTES = str.maketrans("\u2018\u2019\u2032\u00b4`\u201c\u201d\u2033", "'''''\"\"\"")


class Units(StrEnum):
    METRIC = "metric"
    IMPERIAL = "imperial"


class Ambiguous(InvalidValue):
    """The text can be read in more than one way. `choices` maps each way of writing it plainly to its value."""

    def __init__(self, choices: dict[str, float]) -> None:
        super().__init__(tr("Do you mean {choices}? Type it with its unit.", choices=tr(" or ").join(choices)))
        self.choices = choices


def parse_height_cm(text: str, units: Units = Units.METRIC) -> float:
    """A bare number is taken only where no other reading is likely; else `Ambiguous` offers the readings."""
    typed = _tidy(text)
    if found := _numbers(rf"{_NUMBER} ?{_FOOT}(?: ?{_NUMBER} ?(?:{_INCH}|')?)?", typed):
        feet, inches = found
        if feet % 1:
            raise _feet_or_decimal(typed)
        height = (12 * feet + inches) * CM_PER_INCH if inches < 12 else 0
    elif found := _numbers(r"([12]) ?m ?([0-9]{2})(?: ?cm)?", typed):
        height = 100 * found[0] + found[1]
    elif found := _numbers(_NUMBER, typed):
        height = _bare_height_cm(found[0], typed, units)
    else:
        height = _length_with_unit_cm(typed)
    hint = tr("Enter the measured height, {low} to {high} cm, such as 165, 1.65 or 5'5\".", **_ends(HEIGHT_RANGE_CM))
    return _within(height, HEIGHT_RANGE_CM, hint)


def parse_weight_kg(text: str, units: Units = Units.METRIC) -> float:
    """A bare number is in the clinic's units."""
    typed = _tidy(text)
    weight = 0.0
    if found := _numbers(_NUMBER, typed):
        weight = found[0] * (1 if units is Units.METRIC else KG_PER_POUND)
    elif found := _numbers(rf"{_NUMBER} ?(?:kgs?|kilos?)", typed):
        weight = found[0]
    elif found := _numbers(rf"{_NUMBER} ?{_POUND}", typed):
        weight = found[0] * KG_PER_POUND
    elif (found := _numbers(rf"{_NUMBER} ?(?:st|stone)(?: ?{_NUMBER} ?{_POUND}?)?", typed)) and found[1] < 14:
        weight = (14 * found[0] + found[1]) * KG_PER_POUND
    hint = tr("Enter the measured weight, {low} to {high} kg, such as 72.5 kg or 160 lb.", **_ends(WEIGHT_RANGE_KG))
    return _within(weight, WEIGHT_RANGE_KG, hint)


def parse_girth_cm(text: str, units: Units = Units.METRIC) -> float:
    """A bare number is in the clinic's units."""
    typed = _tidy(text)
    found = _numbers(_NUMBER, typed)
    girth = found[0] * (1 if units is Units.METRIC else CM_PER_INCH) if found else _length_with_unit_cm(typed)
    return checked_girth_cm(girth)


def parse_body_fat_percent(text: str) -> float:
    found = _numbers(rf"{_NUMBER} ?%?", _tidy(text))
    return checked_body_fat_percent(found[0] if found else 0)


def parse_day(text: str) -> date:
    """Year first, or last where only one order of day and month makes a date. It cannot lie in the future."""
    typed, readings = _tidy(text), set()
    orders = []
    if match := re.fullmatch(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})", typed):
        orders = [match.group(1, 2, 3)]
    elif match := re.fullmatch(r"([0-9]{1,2})[-/. ]([0-9]{1,2})[-/. ]([0-9]{4})", typed):
        orders = [match.group(3, 2, 1), match.group(3, 1, 2)]
    for order in orders:
        with suppress(ValueError):
            readings.add(date(*map(int, order)))
    if len(readings) > 1:
        choices = tr(" or ").join(map(str, sorted(readings)))
        raise InvalidValue(tr("Do you mean {choices}? Type it as year-month-day.", choices=choices))
    if not readings or not EARLIEST_DAY <= min(readings) <= date.today():
        raise InvalidValue(tr("Enter a date up to today as year-month-day, such as 1980-05-17."))
    return readings.pop()


def checked_girth_cm(girth_cm: float) -> float:
    hint = tr("Enter the tape reading, {low} to {high} cm, such as 84.5 cm or 33 in.", **_ends(GIRTH_RANGE_CM))
    return _within(girth_cm, GIRTH_RANGE_CM, hint)


def checked_body_fat_percent(percent: float) -> float:
    hint = tr("Enter the body fat as a percentage, {low} to {high}.", **_ends(BODY_FAT_RANGE_PERCENT))
    return _within(percent, BODY_FAT_RANGE_PERCENT, hint)


def _bare_height_cm(number: float, typed: str, units: Units) -> float:
    if number < 3:
        return 100 * number
    if number < 8:
        raise _feet_or_decimal(typed)
    if number >= HEIGHT_RANGE_CM[0]:
        return number
    if units is Units.IMPERIAL:
        return number * CM_PER_INCH
    # Among centimetres, 65 is as likely a slip for 165, or the weight in the wrong box, as it is inches.
    readings = {f"{number:g} in": number * CM_PER_INCH, f"{100 + number:g} cm": 100 + number}
    if HEIGHT_RANGE_CM[0] <= number * CM_PER_INCH <= HEIGHT_RANGE_CM[1]:
        raise Ambiguous(readings)
    return number


def _feet_or_decimal(typed: str) -> Ambiguous:
    """5.5 may be five feet five or five and a half feet."""
    feet, _, decimals = re.findall(_NUMBER, typed)[0].replace(",", ".").partition(".")
    inches = [int(decimals or 0), round(12 * float(f"0.{decimals}0"), 1)]
    return Ambiguous({f"{feet}'{each:g}\"": (12 * int(feet) + each) * CM_PER_INCH for each in inches if each < 12})


def _length_with_unit_cm(typed: str) -> float:
    for unit, cm in (("cms?", 1), ("m", 100), (_INCH, CM_PER_INCH)):
        if found := _numbers(rf"{_NUMBER} ?{unit}", typed):
            return found[0] * cm
    return 0


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN_QUOTES)).lower().split()).removesuffix(".")


def _numbers(pattern: str, typed: str) -> list[float]:
    match = re.fullmatch(pattern, typed)
    return [float(group.replace(",", ".")) for group in match.groups("0")] if match else []


def _ends(bounds: tuple[int, int]) -> dict[str, int]:
    return {"low": bounds[0], "high": bounds[1]}


def _within(value: float, bounds: tuple[int, int], hint: str) -> float:
    if not bounds[0] <= value <= bounds[1]:
        raise InvalidValue(hint)
    return round(value, 2)
