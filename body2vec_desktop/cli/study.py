"""`body2vec study`."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from body2vec_desktop.cli.exits import REFUSED
from body2vec_desktop.cli.measure import add_method
from body2vec_desktop.cli.output import require_writable_folder
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.refusal import InvalidValue

if TYPE_CHECKING:
    from body2vec_desktop.study.cohort import Cohort
    from body2vec_desktop.study.table import Table

_ROW = "{:<24}{:<9}{:<11}{:>7}{:>12}{:>9}{:>8}  {}"


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "measure a cohort, and report its agreement with tape"
    parser = commands.add_parser("study", help=summary, description=summary)
    add = parser.add_argument
    add(
        "table",
        type=Path,
        metavar="TABLE.csv",
        help="columns: subject, file, height_cm, sex, and hip_cm or other sites",
    )
    add("--out", type=Path, required=True, metavar="DIR", help="for the report; give the same one again to resume")
    add_method(parser)
    add("--keep-bodies", action="store_true", help="save each body or cloud as a PLY file, for `body2vec compare`")
    add("--paper", choices=["a4", "letter"], default="a4", help="the size of the report's pages")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from body2vec_desktop.records.model import Paper
    from body2vec_desktop.study.result_files import FILE_NAMES, write_study
    from body2vec_desktop.study.table import read_table

    table, out = read_table(arguments.table), arguments.out
    require_writable_folder(out)
    if any((out / name).exists() and (out / name).samefile(arguments.table) for name in FILE_NAMES):
        raise InvalidValue(f"The results would replace {arguments.table.name}. Give another --out.")
    if table.unused_headings:
        print(f"Columns not used: {', '.join(table.unused_headings)}", file=sys.stderr)
    for line, problem in table.problems.items():
        print(f"Line {line} is left out. {problem}", file=sys.stderr)
    cohort = _measure(table, out, Method(arguments.method), arguments.keep_bodies)
    write_study(cohort, out, Paper[arguments.paper.upper()])
    print(f"{_summary(cohort)}\n\nSaved in {out}")
    if not any(take.automatic for person in cohort.people for take in person.takes):
        print("No file could be measured. Mend the causes given above and run the study again.", file=sys.stderr)
        return REFUSED
    return 0


def _measure(table: Table, out: Path, method: Method, keep_bodies: bool) -> Cohort:
    from tqdm import tqdm

    from body2vec_desktop.study.measuring import StudyProgress, measure_table

    with tqdm(total=1, bar_format="{percentage:3.0f}% |{bar}| {elapsed}", leave=False, disable=None) as bar:

        def show(progress: StudyProgress) -> None:
            bar.update((progress.done + min(1, progress.fraction)) / progress.total - bar.n)
            if take := progress.take:
                said = f"{progress.done} of {progress.total}, line {progress.line}: {take.outcome}. {take.reason}"
                bar.write(said.strip(), file=sys.stderr)

        return measure_table(table, out, show, method=method, keep_bodies=keep_bodies)


def _summary(cohort: Cohort) -> str:
    from body2vec_desktop.report.wording import SCAN_METHODS, SITE_NAMES
    from body2vec_desktop.study.agreement import agreements
    from body2vec_desktop.study.cohort import Result

    lines = [_ROW.format("Site", "Source", "Result", "People", "Abs err cm", "Bias cm", "SD cm", "ISO 20685")]
    for each in agreements(cohort):
        found, verdict = each.differences(), {True: "met", False: "not met", None: "-"}[each.meets_iso]
        numbers = [f"{found.mean_absolute:.2f}", f"{found.bias.value:+.2f}", f"{found.sd:.2f}"] if found else ["-"] * 3
        result = {Result.HAND_CORRECTED: "by hand", Result.NEAREST_TO_TAPE: "not blind"}.get(each.result, "automatic")
        lines.append(_ROW.format(SITE_NAMES[each.site], each.source, result, len(each.pairs), *numbers, verdict))
    if cohort.method.for_research:
        lines.append(f"\n{SCAN_METHODS[cohort.method]}. Not blind: the waist slice nearest to the tape value.")
    return "\n".join(lines)
