"""What is typed into the form, as values. Each raises `InvalidValue` with the sentence to show."""

import re

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.subject import HEIGHT_RANGE_CM, WEIGHT_RANGE_KG
from body2vec_desktop.core.translation import tr


def read_name(text: str) -> str:
    if not text.strip():
        raise InvalidValue(tr("Enter a name or ID to put on the report."))
    return text.strip()


def read_height_cm(text: str) -> float:
    advice = tr("Enter the measured height in centimetres, {low} to {high}.")
    return _read_number(text, "cm", HEIGHT_RANGE_CM, advice)


def read_weight_kg(text: str) -> float | None:
    advice = tr("Enter kilograms, {low} to {high}, or leave this empty.")
    return _read_number(text, "kg", WEIGHT_RANGE_KG, advice) if text.strip() else None


def _read_number(text: str, unit: str, bounds: tuple[int, int], advice: str) -> float:
    low, high = bounds
    match = re.fullmatch(rf"(\d+(?:[.,]\d*)?)\s*(?:{unit})?", text.strip(), re.IGNORECASE)
    if not match or not low <= (value := float(match[1].replace(",", "."))) <= high:
        raise InvalidValue(advice.format(low=low, high=high))
    return value
