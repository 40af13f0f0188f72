"""`body2vec measure`."""

import argparse
import importlib
import json
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from body2vec_desktop.cli.output import require_writable_folder
from body2vec_desktop.core.method import Method
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.subject import Sex, Subject

if TYPE_CHECKING:
    from body2vec_desktop.core.sites import Site


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "measure a walk round a patient, and save the report"
    parser = commands.add_parser("measure", help=summary, description=summary)
    add = parser.add_argument
    add("input", type=Path, metavar="INPUT", help="a video, a folder of photos, or a PLY, OBJ, STL or GLB scan")
    add("--height-cm", type=float, required=True, metavar="H", help="the measured height; every girth scales with it")
    add("--sex", choices=[sex.value for sex in Sex])
    add("--weight-kg", type=float, metavar="W")
    add("--name", default="", metavar="TEXT", help="the name or ID to print on the report")
    add(
        "--level",
        action="append",
        default=[],
        metavar="SITE=HEIGHT_CM",
        help="take a girth at this height above the floor, as in waist_midpoint=104; may be repeated",
    )
    add_method(parser)
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for the report and the measurements")
    add("--json", action="store_true", help="print measurements.json in place of the summary")
    parser.set_defaults(run=run)


def add_method(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        choices=[method.value for method in Method],
        default=Method.SILHOUETTE.value,
        help="for research only: paper is the published recipe, and raw its control with no masks",
    )


def run(arguments: argparse.Namespace) -> None:
    from body2vec_desktop.cli.progress import showing_progress
    from body2vec_desktop.pipeline.run import run_scan

    sex = Sex(arguments.sex) if arguments.sex else None
    subject = Subject(arguments.height_cm, arguments.name, sex, arguments.weight_kg)
    levels_m = dict(_parse_level(text, subject) for text in arguments.level)
    require_writable_folder(arguments.out)
    if (body := arguments.out / "body.ply").exists() and arguments.input.exists() and body.samefile(arguments.input):
        raise InvalidValue(f"The result would replace {arguments.input}. Give another --out.")

    with showing_progress() as show, ThreadPoolExecutor() as meanwhile:
        meanwhile.submit(importlib.import_module, "body2vec_desktop.report.result_folder")
        scan = run_scan(arguments.input.absolute(), subject, show, method=Method(arguments.method))
    from body2vec_desktop.cli.summary import summarise
    from body2vec_desktop.report.result_folder import write_result

    for site, height_m in levels_m.items():
        scan = scan.with_level(site, height_m)
    result = write_result(scan, arguments.out)
    print(json.dumps(result, indent=2) if arguments.json else f"{summarise(scan)}\n\nSaved in {arguments.out}")


def _parse_level(text: str, subject: Subject) -> tuple[Site, float]:
    from body2vec_desktop.core.sites import TRUNK_SITES, Site

    name, _, number = text.partition("=")
    if name not in TRUNK_SITES:
        raise InvalidValue(f"--level {text}: write SITE=HEIGHT_CM, where SITE is one of {', '.join(TRUNK_SITES)}.")
    try:
        height_cm = float(number)
    except ValueError:
        height_cm = math.nan
    # Loose enough for any trunk: the exact range is known only once the body is built.
    if not 0.3 < height_cm / subject.height_cm < 0.9:
        raise InvalidValue(f"--level {text}: give a height on the trunk, in cm above the floor.")
    return Site(name), height_cm / 100
