"""Numbers, times and the patient's details, in the user's language."""

import math
from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from body2vec_desktop.core.refusal import InvalidValue, Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.report import figures

_units = Units.METRIC


def units() -> Units:
    return _units


def use_units(clinic_units: Units) -> None:
    global _units
    _units = clinic_units


def reason(error: Exception) -> str:
    from body2vec_desktop.records.errors import LibraryError

    if isinstance(error, LibraryError | InvalidValue | Refusal):
        return str(error)
    return f"{error.strerror if isinstance(error, OSError) and error.strerror else repr(error)}."


def bare_length(length_cm: float) -> str:
    return figures.number(figures.in_units(length_cm, _units))


def length(length_cm: float) -> str:
    return figures.length(length_cm, _units)


def height(height_cm: float) -> str:
    return figures.height(height_cm, _units)


def weight(weight_kg: float) -> str:
    return figures.weight(weight_kg, _units)


def moment(when: datetime) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(when.timestamp())), "d MMM yyyy, HH:mm")


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def subject_details(subject: Subject) -> str:
    from body2vec_desktop.report.wording import SEXES

    details = [height(subject.height_cm)]
    if subject.weight_kg is not None:
        details.append(weight(subject.weight_kg))
    if subject.sex:
        details.append(SEXES[subject.sex])
    return " · ".join(details)


def time_left(seconds: float | None) -> str:
    if seconds is None:
        return tr("Working out the time left…")
    if seconds < 5:
        return tr("Nearly done")
    if seconds < 90:
        return tr("About {count} seconds left", count=5 * math.ceil(seconds / 5))
    return tr("About {count} minutes left", count=round(seconds / 60))
