"""`body2vec mask`."""

import argparse
import re
import sys
from pathlib import Path

from body2vec_desktop.cli.output import require_writable_folder


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "save the person's mask in each frame or photo as a PNG"
    parser = commands.add_parser("mask", help=summary, description=summary)
    add = parser.add_argument
    add("input", type=Path, metavar="INPUT", help="a video, a photo or a folder of photos")
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for the PNGs")
    add("--frames", type=_frame_numbers, metavar="0,95", help="only these frames, from 0, at measuring quality")
    add("--chroma", action="store_true", help="save the person on green, in place of white on black")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from body2vec_desktop.cli.progress import showing_progress
    from body2vec_desktop.pipeline.mask_files import write_masks

    require_writable_folder(arguments.out)
    with showing_progress() as show:
        written = write_masks(arguments.input, arguments.out, arguments.frames, arguments.chroma, show)
    if empty := written.without_person:
        print(f"Nobody was found in {len(empty)} of them, starting with {empty[0]}.", file=sys.stderr)
    print(f"Saved {written.count} PNG{'s' * (written.count != 1)} in {arguments.out}")


def _frame_numbers(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d+\s*(,\s*\d+\s*)*", text):
        raise argparse.ArgumentTypeError("give frame numbers with commas between them, such as 0,95")
    return [int(number) for number in text.split(",")]
