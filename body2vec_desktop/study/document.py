"""A study as a PDF, in the layout of the patient's report."""

from collections import Counter
from dataclasses import astuple
from datetime import date

from body2vec_desktop import __version__
from body2vec_desktop.core.method import PAPERS_ERRORS, Cloud
from body2vec_desktop.core.subject import Sex
from body2vec_desktop.records.model import Paper
from body2vec_desktop.report.blocks import Block, Facts, Paragraph, Picture, Pictures, Section, Table, small
from body2vec_desktop.report.figures import number
from body2vec_desktop.report.pdf import typeset
from body2vec_desktop.report.wording import SCAN_METHODS, SITE_NAMES
from body2vec_desktop.study import statistics
from body2vec_desktop.study.agreement import ISO_LARGE_GIRTH_CM, Agreement, agreements, between_observers
from body2vec_desktop.study.charts import bland_altman_chart, regression_chart
from body2vec_desktop.study.cohort import Cohort, Outcome, Result, Source

_SITES = SITE_NAMES.english
_SOURCES = {Source.VIDEO: "Video", Source.SCANNER: "Scanner"}
_VERDICTS = {True: "Met", False: "Not met", None: "\u2013"}
_NONE = "\u2013"
_FEW_PEOPLE = 30
_CLOUDS = {
    Cloud.SCANNED: "LiDAR meshes",
    Cloud.UNMASKED: "Clouds from unmasked video",
    Cloud.MASKED: "Clouds from masked video",
}
_NOT_BLIND = {
    Result.HAND_CORRECTED: (
        "Corrected by hand",
        "By hand",
        "Whoever corrected these could have known the tape values. They are not blind, and get no verdict.",
    ),
    Result.NEAREST_TO_TAPE: (
        "The paper's waist: the slice nearest to the tape value",
        "Not blind",
        "Each of these slices was picked because it agrees with the tape. They are not blind, and get no verdict. "
        "They stand here only to be compared with the paper's Table 4.",
    ),
}


def render_study(cohort: Cohort, paper: Paper = Paper.A4) -> bytes:
    every = agreements(cohort)
    found = {result: [each for each in every if each.result is result] for result in Result}
    sections = [_people(cohort), _takes(cohort), *_results(found[Result.AUTOMATIC], "Automatic"), _observers(cohort)]
    for result, (title, kind, warning) in _NOT_BLIND.items():
        if found[result]:
            sections += [Section(title, [Paragraph(warning, "notice")]), *_results(found[result], kind)]
    document: dict[str, object] = {
        "paper": paper,
        "title": "Agreement with tape",
        "clinic": "",
        "logo": None,
        "identity": ["Study report"],
        "day": date.today(),
        "status": f"People: {len(cohort.people)}",
        "draft": False,
        "footer": f"body2vec {__version__} · Not a certified medical device",
        "sections": [section for section in (*sections, _paper(), _method()) if section],
    }
    return typeset("report.typ", document)


def _people(cohort: Cohort) -> Section:
    sexes, bmis = Counter(each.sex for each in cohort.people), [each.bmi for each in cohort.people if each.bmi]
    facts = [
        ("Method", SCAN_METHODS.english[cohort.method]),
        ("People", str(len(cohort.people))),
        ("Female / male / not given", f"{sexes[Sex.FEMALE]} / {sexes[Sex.MALE]} / {sexes[None]}"),
        ("BMI", f"{number(min(bmis))} to {number(max(bmis))}" if bmis else "Not given"),
        ("Rows left out as faulty", str(len(cohort.bad_lines))),
    ]
    blocks: list[Block] = [Facts(facts)]
    if len(cohort.people) < _FEW_PEOPLE:
        blocks.append(Paragraph("With so few people this is a pilot: read the intervals, not the verdicts.", "notice"))
    return Section("", blocks)


def _takes(cohort: Cohort) -> Section:
    takes = [take for person in cohort.people for take in person.takes]
    rows = []
    for source in Source:
        if counts := Counter(take.outcome for take in takes if take.source is source):
            refused, read = counts[Outcome.REFUSED], counts[Outcome.REFUSED] + counts[Outcome.MEASURED]
            rate = _percent(statistics.proportion(refused, read)) if read else _NONE
            refusals = [str(refused), rate] if cohort.refusals_known else [_NONE, "Not recorded"]
            rows.append([_SOURCES[source], str(counts[Outcome.MEASURED]), str(counts[Outcome.FAILED]), *refusals])
    blocks: list[Block] = [Table(["Source", "Measured", "Missing or failed", "Refused", "Refusal rate"], rows, "Lrrrr")]
    if reasons := Counter(take.reason for take in takes if take.outcome is not Outcome.MEASURED):
        blocks.append(Table(["Why there is no result", "Takes"], [[r, str(n)] for r, n in reasons.most_common()], "Lr"))
    return Section("Takes", blocks, whole=False)


def _results(found: list[Agreement], kind: str) -> list[Section]:
    errors, limits, groups, repeats, charts = [], [], [], [], []
    for each in found:
        name = [_SITES[each.site], _SOURCES[each.source]]
        if again := each.repeats:
            repeats.append([*name, str(again.people), number(again.sd, 2), number(again.coefficient, 2)])
        if not (all_ := each.differences()):
            errors.append([*name, str(len(each.pairs)), "Too few people"])
            continue
        absolute = [number(all_.mean_absolute, 2), number(all_.sd_absolute, 2)]
        icc = _interval(each.icc, 3, signed=False) if each.icc else _NONE
        errors.append([*name, str(all_.count), *absolute, f"{each.covered} of {all_.count}", icc])
        span = f"{number(all_.lower_limit.value, 2, True)} to {number(all_.upper_limit.value, 2, True)}"
        limits.append([*name, _interval(all_.bias), number(all_.sd, 2), span, _VERDICTS[each.meets_iso]])
        for index, (group, some) in enumerate(each.by_group().items()):
            groups.append([*(("", "") if index else name), group, str(some.count), _interval(some.bias)])
        charts.append(Section(f"{kind}: {name[0].lower()}, {name[1].lower()}", [_charts(each, all_)]))
    tables = {
        "absolute error, cm": (["People", "Mean", "SD", "Tape within ±", "ICC (95% CI)"], errors),
        "scan \u2212 tape, cm": (["Bias (95% CI)", "SD", "Limits of agreement", "ISO 20685"], limits),
        "repeat takes, cm": (["People", "Within-person SD", "Repeatability"], repeats),
        "bias by sex and BMI, cm": (["Group", "People", "Bias (95% CI)"], groups),
    }
    sections = [
        Section(
            f"{kind}: {title}",
            [
                Table(
                    ["Site", "Source", *header],
                    rows,
                    "Ll" + "".join("l" if each == "Group" else "r" for each in header),
                )
            ],
            len(rows) < 30,
        )
        for title, (header, rows) in tables.items()
        if rows
    ]
    return sections + charts or [Section(kind, [Paragraph("No site has both a scan and a tape reading.")])]


def _charts(agreement: Agreement, found: statistics.Differences) -> Pictures:
    caption = "Too few people for a regression"
    if line := agreement.regression:
        formula = f"{number(line.slope, 3)} \u00d7 tape {number(line.intercept, 2, True)} cm"
        caption = f"Scan = {formula}, R² {number(line.r_squared, 3)}\nDashed: equality"
    limits = f"Lower limit {_interval(found.lower_limit)}\nUpper limit {_interval(found.upper_limit)}"
    regression = Picture(regression_chart(agreement), "Regression", caption)
    return Pictures([regression, Picture(bland_altman_chart(agreement, found), "Bland-Altman", limits)], 2)


def _observers(cohort: Cohort) -> Section | None:
    found = between_observers(cohort).items()
    rows = [[_SITES[site], str(each.people), number(each.sd, 2), number(each.coefficient, 2)] for site, each in found]
    header = ["Site", "People", "Technical error", "Two observers agree within"]
    return Section("The tape itself, between observers, cm", [Table(header, rows, "Lrrr")]) if rows else None


def _paper() -> Section:
    rows = [[name, *map(number, astuple(PAPERS_ERRORS[cloud]))] for cloud, name in _CLOUDS.items()]
    table = Table(["Source", "Hip, mean", "Hip, SD", "Waist, mean", "Waist, SD"], rows, "Lrrrr")
    note = (
        "Table 4 of Trujillo-Jiménez et al., J. Imaging 6(9):94, 2020, on 60 people. Its waist slice was the one "
        "nearest to the tape value, so its waist figures are not blind."
    )
    return Section("For comparison: the paper's absolute error, cm", [table, small(note)])


def _method() -> Section:
    method = small(
        "Each person counts once: their first take that gave the girth, against the mean of the observers' readings.",
        "Automatic results were made without the tape values.",
        "\u201cTape within ±\u201d counts the tape values inside the scan's own stated uncertainty.",
        "The ICC is two-way, for absolute agreement of single readings.",
        "The limits of agreement are the bias ± 1.96 SD, and repeatability is 2.77 within-person SDs.",
        "The ISO 20685-1 test of a large girth is met when the bias's 95% interval lies within",
        f"{ISO_LARGE_GIRTH_CM} cm of zero; it is one test from that standard, and no certificate.",
        "The refusal rate is of the takes that could be read, with Wilson's 95% interval.",
    )
    return Section("Method", [method])


def _interval(interval: statistics.Interval, decimals: int = 2, signed: bool = True) -> str:
    value, low, high = (number(each, decimals, signed) for each in (interval.value, interval.low, interval.high))
    return f"{value} ({low} to {high})"


def _percent(share: statistics.Interval) -> str:
    return f"{share.value:.0%} ({share.low:.0%} to {share.high:.0%})"
