"""`body2vec export`."""

import argparse
from pathlib import Path

from body2vec_desktop.core.refusal import InvalidValue

FORMATS = ("pdf", "csv", "fhir", "note", "ply", "stl")


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "save a result of `measure` in another format"
    parser = commands.add_parser("export", help=summary, description=summary)
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="the folder that `body2vec measure` wrote")
    add("--format", choices=FORMATS, required=True)
    add("--out", type=Path, required=True, metavar="FILE")
    add("--paper", choices=["a4", "letter"], default="a4")
    add("--units", choices=["metric", "imperial"], default="metric", help="for pdf and note; the rest are metric")
    add("--no-pictures", action="store_true", help="leave the body and its slices out of the PDF")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from dataclasses import replace

    from body2vec_desktop.core.typed_values import Units
    from body2vec_desktop.records.model import Paper, Settings
    from body2vec_desktop.records.scan_file import SCAN_FILE_NAME, load_scan
    from body2vec_desktop.records.visit_record import VisitRecord
    from body2vec_desktop.report.export import Format, export

    scan_file, out = arguments.folder / SCAN_FILE_NAME, arguments.out
    if not scan_file.is_file():
        raise InvalidValue(
            f"{arguments.folder} holds no {SCAN_FILE_NAME}. Give a folder that `body2vec measure` wrote."
        )
    if out.is_dir() or out.resolve() == scan_file.resolve():
        raise InvalidValue(f"{out} is a folder, or the scan itself. Give another --out.")
    settings = Settings(
        paper=Paper[arguments.paper.upper()], units=Units(arguments.units), body_pictures=not arguments.no_pictures
    )
    record = replace(VisitRecord.of(load_scan(scan_file)), settings=settings)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        export(record, Format(arguments.format), out)
    except OSError as error:
        raise InvalidValue(f"{out} cannot be saved ({error.strerror}). Give another --out.") from error
    print(f"Saved {out}")
