"""The report's numbers: who was measured, the girths, the indices and the categories."""

from body2vec_desktop.anthropometry.categories import (
    Finding,
    Outcome,
    Rule,
    bmi_categories,
    girth_categories,
    reason_for_no_category,
)
from body2vec_desktop.anthropometry.indices import TAPE_SD_CM
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.sites import LevelSource, Site
from body2vec_desktop.core.translation import tr
from body2vec_desktop.records.model import Method
from body2vec_desktop.records.visit_record import VisitRecord
from body2vec_desktop.report import figures, sentences, wording
from body2vec_desktop.report.blocks import Block, Facts, Paragraph, Section, Table, Tiles, small

NONE = "\u2013"


def overview(record: VisitRecord) -> Section:
    blocks: list[Block] = [Facts(facts(record))]
    if tiles := _tiles(record):
        blocks.append(Tiles(tiles))
    return Section("", [*blocks, Paragraph(sentences.limits(record.visit), "notice")], whole=False)


def scan_girths(record: VisitRecord) -> Section | None:
    if record.scan is None:
        return None
    measured, units = measure(record.scan), record.settings.units
    estimates = record.visit.girths_cm(Method.of(record.scan))
    rows, caveats = [], []
    for site, girth in measured.girths.items():
        lengths = [figures.length(value, units) for value in (girth.ellipse_cm, girth.height_cm)]
        name = wording.SITE_NAMES[site]
        if girth.caveat:
            caveats.append(f"* {name}: {wording.CAVEATS[girth.caveat]}.")
            name += " *"
        rows.append([name, figures.girth(estimates[site], units), *lengths, wording.LEVEL_SOURCES[girth.level_source]])
    for site, why in measured.omitted.items():
        rows.append([wording.SITE_NAMES[site], NONE, NONE, NONE, wording.OMISSIONS[why]])
    header = [tr("Site"), tr("Girth"), tr("Ellipse"), tr("Above the floor"), tr("Level")]
    explanation = tr(
        "The girth is the line that a tape would follow; ± is its 95% interval, including doubt about the level. "
        "The ellipse is for comparison."
    )
    title = tr("Girths from a scanner file") if record.scan.scanner else tr("Girths by video scan")
    return Section(title, [Table(header, rows, "LrrrL"), small(*caveats, explanation)])


def tape_girths(record: VisitRecord) -> Section | None:
    visit, units = record.visit, record.settings.units
    if not visit.tape:
        return None
    rows = [
        [
            wording.SITE_NAMES[site],
            figures.girth(girth, units),
            "; ".join(figures.length(each.girth_cm, units) for each in visit.tape if each.site == site),
        ]
        for site, girth in visit.girths_cm(Method.TAPE).items()
    ]
    explanation = tr(
        "The girth is the mean of the readings; ± is a 95% interval from an assumed observer error of {sd}.",
        sd=figures.length(TAPE_SD_CM, units),
    )
    table = Table([tr("Site"), tr("Girth"), tr("Readings")], rows, "LrL")
    return Section(tr("Girths by tape"), [table, small(explanation)])


def indices(record: VisitRecord) -> Section | None:
    rows = []
    for method in record.visit.methods:
        for site in record.waist_sites(method):
            found = record.indices(site, method)
            ratios = [figures.ratio(each) if each else NONE for each in (found.waist_to_hip, found.waist_to_height)]
            absi = NONE if found.absi is None else figures.number(found.absi, 4)
            bri = NONE if found.bri is None else figures.number(found.bri)
            rows.append([wording.SITE_NAMES[site], wording.METHODS[method], *ratios, absi, bri])
    if not rows:
        return None
    header = [tr("Site"), tr("Method"), tr("Waist-to-hip"), tr("Waist-to-height"), tr("ABSI"), tr("BRI")]
    explanation = tr(
        "A Body Shape Index (ABSI) and the Body Roundness Index (BRI) were derived on the waist at the iliac crest, "
        "so have no category."
    )
    return Section(tr("Ratios and indices"), [Table(header, rows, "llRRRR"), small(explanation)])


def categories(record: VisitRecord) -> Section:
    title, person = tr("Screening categories"), record.person
    if reason := reason_for_no_category(person):
        return Section(title, [Paragraph(f"{wording.WITHHELD[reason]}.")])
    rows = []
    for method in record.visit.methods:
        girths = record.visit.girths_cm(method)
        if Site.WAIST_MIDPOINT in girths or method is record.visit.methods[0]:
            found = girth_categories(person, girths)
            rows += [_category_row(record, rule, wording.METHODS[method], outcome) for rule, outcome in found.items()]
    rows += [_category_row(record, rule, "", outcome) for rule, outcome in bmi_categories(person).items()]
    notes = [
        tr("The waist rules use the waist at the midpoint, which they were made for."),
        tr("Borderline means that the interval includes a cut-off. These categories screen; they do not diagnose."),
    ]
    midpoint = record.scan.levels.get(Site.WAIST_MIDPOINT) if record.scan else None
    if midpoint and midpoint.source is LevelSource.ESTIMATED:
        notes.insert(1, tr("In the scan that level was estimated, not felt for."))
    header = [tr("Rule"), tr("Method"), tr("Value"), tr("Category"), tr("Nearest cut-offs")]
    return Section(title, [Table(header, rows, "llrLr"), small(*notes)])


def notes(record: VisitRecord) -> Section | None:
    text = record.visit.notes.strip()
    return Section(tr("Notes"), [Paragraph(text)], whole=False) if text else None


def _category_row(record: VisitRecord, rule: Rule, method: str, outcome: Outcome) -> list[str]:
    units = record.settings.units
    category = sentences.category(rule, outcome, units)
    if not isinstance(outcome, Finding):
        return [wording.RULES[rule], method, NONE, category]
    cut_offs = sentences.cut_offs(rule, outcome.cut_offs, units)
    return [wording.RULES[rule], method, sentences.rule_value(rule, outcome, units), category, cut_offs]


def facts(record: VisitRecord) -> list[tuple[str, str]]:
    patient, visit, units = record.patient, record.visit, record.settings.units
    age, height = patient.age_on(visit.day), record.height_cm
    known = {
        tr("Name") if patient.name and patient.id else tr("Name or ID"): patient.name or patient.id or NONE,
        tr("ID"): patient.name and patient.id,
        tr("Birth date"): tr("{day} (age {age})", day=patient.birth_date, age=age) if patient.birth_date else "",
        tr("Sex"): wording.SEXES[patient.sex] if patient.sex else "",
        tr("Date"): visit.day.isoformat(),
        tr("Height") if height == visit.height_cm else tr("Height used"): height and figures.height(height, units),
        tr("Height on the day"): visit.height_cm != height
        and visit.height_cm
        and figures.height(visit.height_cm, units),
        tr("Weight"): visit.weight_kg and figures.weight(visit.weight_kg, units),
        tr("Body fat, as entered"): visit.body_fat_percent and f"{figures.number(visit.body_fat_percent)}%",
        tr("Ethnic background"): patient.background and wording.BACKGROUNDS[patient.background],
        tr("Operator"): visit.operator,
        tr("Clothing"): visit.clothing,
        tr("Consent to film"): {True: tr("Given"), False: tr("Not given"), None: ""}[visit.consent_to_film],
        tr("Reason not to interpret"): visit.condition and wording.CONDITIONS[visit.condition],
    }
    return [(label, str(value)) for label, value in known.items() if value]


def _tiles(record: VisitRecord) -> list[tuple[str, str, str]]:
    """From one method only: the scan if there is one."""
    units, tiles = record.settings.units, []
    for method in record.visit.methods[:1]:
        girths, waists = record.visit.girths_cm(method), record.waist_sites(method)[:1]
        for site in (site for site in (*waists, Site.HIP) if site in girths):
            below = f"± {figures.length(girths[site].uncertainty, units)} · {wording.METHODS[method]}"
            tiles.append((wording.SITE_NAMES[site], figures.length(girths[site].value, units), below))
        for site in waists:
            for label, ratio in sentences.ratios(record.indices(site, method)):
                tiles.append((label, figures.number(ratio.value, 2), f"± {figures.ratio_uncertainty(ratio)}"))
    if record.bmi:
        tiles.append((tr("BMI"), figures.number(record.bmi), "kg/m²"))
    return tiles
