"""The files that a study writes. Nothing that a user typed goes into them but numbers."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.records.model import Paper
from body2vec_desktop.study.agreement import Agreement, agreements
from body2vec_desktop.study.cohort import Cohort, Result
from body2vec_desktop.study.document import render_study

FILE_NAMES = ("study.pdf", "study.csv", "agreement.csv")
_TAKE_COLUMNS = (
    "person", "line", "sex", "bmi", "source", "take", "outcome", "site", "result", "scan_cm", "uncertainty_cm",
    "tape_cm", "difference_cm", "note", "method", "body_file",
)  # fmt: skip
_AGREEMENT_COLUMNS = (
    "site", "source", "result", "group", "people", "mean_absolute_cm", "sd_absolute_cm", "bias_cm", "bias_low_cm",
    "bias_high_cm", "sd_cm", "lower_limit_cm", "upper_limit_cm", "slope", "intercept_cm", "r_squared", "icc", "icc_low",
    "icc_high", "within_uncertainty", "repeat_people", "repeat_sd_cm", "repeatability_cm", "iso_20685", "method",
)  # fmt: skip
_Row = dict[str, object]


def write_study(cohort: Cohort, folder: Path, paper: Paper = Paper.A4) -> None:
    statistics = (row | {"method": cohort.method} for each in agreements(cohort) for row in _agreement_rows(each))
    contents = (
        render_study(cohort, paper),
        _csv(_TAKE_COLUMNS, _take_rows(cohort)),
        _csv(_AGREEMENT_COLUMNS, statistics),
    )
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, content in zip(FILE_NAMES, contents, strict=True):
        write_atomically(folder / name, content)


def _csv(columns: tuple[str, ...], rows: Iterable[_Row]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows(
        {key: round(cell, 3) if isinstance(cell, float) else cell for key, cell in r.items()} for r in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _take_rows(cohort: Cohort) -> Iterator[_Row]:
    for number, person in enumerate(cohort.people, 1):
        for index, take in enumerate(person.takes):
            about: _Row = {"person": number, "line": take.line, "sex": person.sex, "bmi": person.bmi}
            about |= {"source": take.source, "outcome": take.outcome, "note": take.reason}
            about |= {"method": cohort.method, "body_file": take.body_file}
            about["take"] = sum(each.source is take.source for each in person.takes[: index + 1])
            if not (take.automatic or take.corrected):
                yield about
            for result in Result:
                for site, girth in person.girths_cm(take, result).items():
                    tape = person.tape_cm(site)
                    scan = {"scan_cm": girth.value, "uncertainty_cm": girth.uncertainty}
                    against = {"tape_cm": tape, "difference_cm": tape and girth.value - tape}
                    yield {**about, "site": site, "result": result, **scan, **against}
    for line in cohort.bad_lines:
        yield {"line": line, "outcome": "left_out"}


def _agreement_rows(agreement: Agreement) -> Iterator[_Row]:
    whole: _Row = {"people": len(agreement.pairs), "within_uncertainty": agreement.covered}
    whole["iso_20685"] = {True: "met", False: "not_met", None: None}[agreement.meets_iso]
    if line := agreement.regression:
        whole |= {"slope": line.slope, "intercept_cm": line.intercept, "r_squared": line.r_squared}
    if icc := agreement.icc:
        whole |= {"icc": icc.value, "icc_low": icc.low, "icc_high": icc.high}
    if again := agreement.repeats:
        whole |= {"repeat_people": again.people, "repeat_sd_cm": again.sd, "repeatability_cm": again.coefficient}
    for group, found in {"All": agreement.differences(), **agreement.by_group()}.items():
        row: _Row = {"site": agreement.site, "source": agreement.source, "result": agreement.result}
        if found:
            row |= {"people": found.count, "mean_absolute_cm": found.mean_absolute, "sd_absolute_cm": found.sd_absolute}
            row |= {"bias_cm": found.bias.value, "bias_low_cm": found.bias.low, "bias_high_cm": found.bias.high}
            row |= {"sd_cm": found.sd, "lower_limit_cm": found.lower_limit.value}
            row |= {"upper_limit_cm": found.upper_limit.value}
        yield row | {"group": group} | (whole if group == "All" else {})
