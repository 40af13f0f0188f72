"""What the report, the note and the window say about a visit, so that all three say the same."""

from body2vec_desktop.anthropometry.categories import Finding, Outcome, Rule
from body2vec_desktop.anthropometry.change import REPEATS_NEEDED, Change, ErrorSource
from body2vec_desktop.anthropometry.indices import TAPE_SD_CM, Estimate, Indices
from body2vec_desktop.core import method
from body2vec_desktop.core.translation import tr
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.records.follow_up import Comparison, Trend
from body2vec_desktop.records.model import Method, Patient, Visit
from body2vec_desktop.report import figures
from body2vec_desktop.report.wording import CATEGORIES, WITHHELD

WAIST_RULES = (Rule.WHO_WAIST, Rule.IDF_WAIST)
BMI_RULES = (Rule.WHO_BMI, Rule.NICE_BMI)


def identity(patient: Patient) -> list[str]:
    """The name, ID and birth date that are known. An ID that stands alone may be a name, so it gets no label."""
    parts = (
        [patient.name, tr("ID {id}", id=patient.id)] if patient.name and patient.id else [patient.name or patient.id]
    )
    return [part for part in (*parts, patient.birth_date and tr("Born {day}", day=patient.birth_date)) if part]


def limits(visit: Visit) -> str:
    not_certified = tr("body2vec is not a certified medical device, and gives no diagnosis.")
    if visit.scan is None:
        return not_certified
    shown_on = tr(
        "The scan's accuracy has been shown on rendered bodies only, and not yet on patients. "
        "Check with a tape any value that a decision rests on."
    )
    return f"{shown_on} {not_certified}"


def for_research(measured_by: method.Method) -> str:
    if measured_by is method.Method.RAW:
        return tr(
            "For research only: this is the raw control of the paper's recipe. With no masks the cloud holds the "
            "room, so these are not the patient's girths."
        )
    return tr(
        "For research only: this is the paper's recipe, which can be out by 10 cm or more. "
        "Do not use it for a patient's care."
    )


def status(visit: Visit) -> str:
    if visit.review is None:
        return tr("Draft: not reviewed")
    return tr("Reviewed by {reviewer} on {day}", reviewer=visit.review.reviewer, day=visit.review.at.date())


def ratios(indices: Indices) -> list[tuple[str, Estimate]]:
    """Those that are known, with their names."""
    named = ((tr("Waist-to-hip"), indices.waist_to_hip), (tr("Waist-to-height"), indices.waist_to_height))
    return [(name, ratio) for name, ratio in named if ratio]


def rule_value(rule: Rule, finding: Finding, units: Units) -> str:
    if rule in WAIST_RULES:
        return figures.girth(finding.estimate, units)
    return figures.number(finding.estimate.value) if rule in BMI_RULES else figures.ratio(finding.estimate)


def cut_offs(rule: Rule, values: tuple[float, ...], units: Units) -> str:
    if rule not in WAIST_RULES:
        return " / ".join(map(figures.shortest, values))
    lengths = (figures.shortest(round(figures.in_units(value, units), 1)) for value in values)
    return f"{' / '.join(lengths)} {figures.length_unit(units)}"


def category(rule: Rule, outcome: Outcome, units: Units) -> str:
    if not isinstance(outcome, Finding):
        return WITHHELD[outcome]
    name = CATEGORIES[outcome.category]
    if not outcome.borderline:
        return name
    return tr("{category}; borderline at {cut_off}", category=name, cut_off=cut_offs(rule, outcome.straddled, units))


def amount(change: Change, units: Units) -> str:
    return f"{figures.length(change.change_cm, units, signed=True)} ({figures.number(change.percent, signed=True)}%)"


def verdict(change: Change, units: Units) -> str:
    error = figures.length(change.error_cm, units)
    if change.exceeds_error:
        return tr("Larger than the error of {error}", error=error)
    return tr("Within the error of {error}", error=error)


def error_source(trend: Trend, change: Change, units: Units) -> str:
    if change.error_source is ErrorSource.THESE_SCANS:
        return tr("The error is that of these two scans, which is larger than usual.")
    if trend.clinic_repeatability:
        return tr(
            "The error comes from this clinic's own repeat scans ({count} occasions).",
            count=trend.clinic_repeatability.repeats,
        )
    sd = figures.length(TAPE_SD_CM, units)
    if trend.method is Method.TAPE:
        return tr("The tape's error is assumed: {sd} a reading, which the ANSUR survey allows its observers.", sd=sd)
    return tr(
        "The scan's error is assumed to be a tape's ({sd} a reading) until this clinic has scanned a patient twice in "
        "a day, by this method, on {needed} occasions.",
        sd=sd,
        needed=REPEATS_NEEDED,
    )


def cautions(comparison: Comparison, units: Units) -> list[str]:
    """What else could explain the change."""
    earlier, later = comparison.earlier, comparison.later
    said = []
    if comparison.heights_differ and earlier.scaled_by_cm and later.scaled_by_cm:
        said.append(
            tr(
                "The two scans are scaled by different heights ({earlier}, then {later}), which changes every girth.",
                earlier=figures.height(earlier.scaled_by_cm, units),
                later=figures.height(later.scaled_by_cm, units),
            )
        )
    elif comparison.heights_differ:
        said.append(
            tr("One scan keeps its file's unit and the other is scaled by the height, which changes every girth.")
        )
    for visit in (earlier.visit, later.visit):
        if visit.condition:
            said.append(tr("A reason not to interpret is recorded on {day}.", day=visit.day))
    if earlier.visit.review is None:
        said.append(tr("The visit of {day} is a draft.", day=earlier.visit.day))
    return said


def change_in_words(comparison: Comparison, units: Units) -> str:
    return tr(
        "Since {day}: {then} to {now}, {amount}. {verdict}.",
        then=figures.length(comparison.earlier.girth_cm.value, units),
        now=figures.length(comparison.later.girth_cm.value, units),
        amount=amount(comparison.change, units),
        day=comparison.earlier.visit.day,
        verdict=verdict(comparison.change, units),
    )


def same_levels() -> str:
    return tr(
        "Scans are compared at the first scan's levels, since the navel moves with weight, and an adult's keep to "
        "one height. So a girth can differ a little from that day's own."
    )
