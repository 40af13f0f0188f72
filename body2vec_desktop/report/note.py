"""A visit as a few lines of plain text, to paste into a chart."""

from body2vec_desktop import __version__
from body2vec_desktop.anthropometry.categories import Finding, Outcome, Rule, bmi_categories, girth_categories
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.records.model import Method
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report import figures, sentences
from body2vec_desktop.report.wording import CAVEATS, CONDITIONS, LEVEL_SOURCES, METHODS, RULES, SITE_NAMES


def render_note(source: Scan | VisitRecord) -> str:
    """It names the patient first, so that a note pasted into the wrong chart shows."""
    record = VisitRecord.of(source)
    patient, visit = record.patient, record.visit
    who = " ".join(f"{patient.name} {tr('ID {id}', id=patient.id) if patient.id else ''}".split())
    lines = ["; ".join(filter(None, (tr("Body girths, {day}", day=visit.day), who, sentences.status(visit)))) + "."]
    if visit.condition:
        lines.append(f"{tr('Reason not to interpret')}: {CONDITIONS[visit.condition]}.")
    lines.append(_size(record))
    small_print: list[str] = []
    for method in visit.methods:
        lines += _girths(record, method, small_print)
    if visit.scan:
        small_print += [tr("± is a 95% interval. Measured by body2vec {version}.", version=__version__)]
        small_print.append(sentences.limits(visit))
    return "\n".join(filter(None, [*lines, " ".join(dict.fromkeys(small_print))])) + "\n"


def _size(record: VisitRecord) -> str:
    units, weight = record.settings.units, record.visit.weight_kg
    parts = [
        record.height_cm and f"{tr('Height')} {figures.height(record.height_cm, units)}.",
        weight and f"{tr('Weight')} {figures.weight(weight, units)}.",
        record.bmi and f"{tr('BMI')} {figures.number(record.bmi)} kg/m².",
        _findings(record, bmi_categories(record.person)),
    ]
    return " ".join(str(part) for part in parts if part)


def _girths(record: VisitRecord, method: Method, small_print: list[str]) -> list[str]:
    visit, units = record.visit, record.settings.units
    girths, waists = visit.girths_cm(method), record.waist_sites(method)
    findings = _findings(record, girth_categories(record.person, girths))
    sites = [*waists[:1], *([Site.WAIST_MIDPOINT] if findings else []), Site.HIP]
    trends = {trend.site: trend for trend in record.trends if trend.method is method}
    lines = []
    for site in girths if method is Method.TAPE else (site for site in dict.fromkeys(sites) if site in girths):
        how = [METHODS[method]]
        if method.is_scan and record.scan:
            girth = measure(record.scan).girths[site]
            how.append(f"{tr('Level')}: {LEVEL_SOURCES[girth.level_source]}")
            how += [CAVEATS[girth.caveat]] if girth.caveat else []
        line = f"{SITE_NAMES[site]}: {figures.girth(girths[site], units)} ({'; '.join(how)})."
        for comparison in trends[site].changes_at(visit):
            line += f"\n  {sentences.change_in_words(comparison, units)}"
            small_print += [sentences.same_levels()] if method.is_scan else []
            small_print.append(sentences.error_source(trends[site], comparison.change, units))
            small_print += sentences.cautions(comparison, units)
        lines.append(line)
    for site in waists[:1]:
        if ratios := [
            f"{name} {figures.ratio(ratio)}" for name, ratio in sentences.ratios(record.indices(site, method))
        ]:
            lines.append(f"{'; '.join(ratios)} ({SITE_NAMES[site]}; {METHODS[method]}).")
    if findings:
        lines.append(f"{SITE_NAMES[Site.WAIST_MIDPOINT]} ({METHODS[method]}). {findings}")
    return lines


def _findings(record: VisitRecord, outcomes: dict[Rule, Outcome]) -> str:
    return " ".join(
        f"{RULES[rule]}: {sentences.category(rule, outcome, record.settings.units)}."
        for rule, outcome in outcomes.items()
        if isinstance(outcome, Finding)
    )
