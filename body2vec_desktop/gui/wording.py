"""Numbers, times and the patient's details, in the user's language."""

import math
from datetime import datetime

from PySide6.QtCore import QDateTime, QLocale

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.translation import tr


def problem_and_advice(refusal: Refusal) -> tuple[str, str]:
    problem, advice = (tr(text, **refusal.details) for text in refusal.cause.value)
    return problem, advice


def number(value: float, decimals: int = 1) -> str:
    return QLocale().toString(float(value), "f", decimals)


def length(value_cm: float) -> str:
    return tr("{number} cm", number=number(value_cm))


def moment(when: datetime) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(when.timestamp())), "d MMM yyyy, HH:mm")


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def subject_details(subject: Subject) -> str:
    from body2vec_desktop.report.wording import SEXES

    details = [length(subject.height_cm)]
    if subject.weight_kg is not None:
        details.append(tr("{number} kg", number=number(subject.weight_kg)))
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
