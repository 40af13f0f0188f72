"""`body2vec sheet`."""

import argparse
from pathlib import Path

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import InvalidValue


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "save the marker sheet for the floor, as a PDF to print"
    parser = commands.add_parser("sheet", help=summary, description=summary)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE")
    parser.add_argument("--paper", choices=["a4", "letter"], default="a4")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from body2vec_desktop.records.model import Paper
    from body2vec_desktop.report.marker_sheet import render_sheet

    out = arguments.out
    # The name keeps a slip of the keyboard from replacing a video or a scan.
    if out.is_dir() or out.suffix.lower() != ".pdf":
        raise InvalidValue(f"{out} is not a PDF file's name. Give an --out that ends in .pdf.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(out, render_sheet(Paper[arguments.paper.upper()]))
    except OSError as error:
        raise InvalidValue(f"{out} cannot be saved ({error.strerror}). Give another --out.") from error
    print(f"Saved {out}. Print it at actual size (100%).")
