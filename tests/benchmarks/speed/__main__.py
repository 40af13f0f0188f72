"""`python -m tests.benchmarks.speed`: prints Markdown tables, and exits with 1 if a row misses its target or fails.

The window's rows need a screen; `xvfb-run -a -s "-screen 0 1920x1080x24"` gives one.
"""

import argparse
import sys
import tempfile
import traceback
from pathlib import Path

from body2vec_desktop.bremnet.weights import missing_models
from body2vec_desktop.gui.models.files import SAMPLE_VIDEO, sample_subject
from tests.benchmarks.speed import command_line, inputs, window
from tests.benchmarks.speed.bench import Bench
from tests.benchmarks.speed.table import hardware, print_cells, print_heading

TABLES = {
    "Inputs": {"prepare": command_line.prepare},
    "A whole scan": {"ratio": command_line.ratio, "avx2": command_line.avx2},
    "Time by stage": {"stages": command_line.stages},
    "The window": {"start": window.start, "job": window.job, "review": window.review},
    "The command line": {
        "help": command_line.help_text,
        "pdf": command_line.pdf,
        "refusal": command_line.refusal,
        "mesh": command_line.mesh,
        "long": command_line.ten_times,
        "4k": command_line.four_k,
    },
}
NAMES = [name for groups in TABLES.values() for name in groups]


def parse():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.speed", description=__doc__)
    add = parser.add_argument
    add("--video", type=Path, metavar="FILE", help="an MP4 or MOV of one lap; the bundled sample by default")
    add("--height-cm", type=float, metavar="H")
    add("--only", nargs="+", choices=NAMES, metavar="NAME", help=f"any of {', '.join(NAMES)}")
    add("--work", type=Path, metavar="DIR", help="keeps the inputs made from the video, and its scan, for later runs")
    arguments = parser.parse_args()
    if (arguments.video is None) != (arguments.height_cm is None):
        parser.error("--video and --height-cm go together")
    if arguments.video and not arguments.video.is_file():
        parser.error(f"{arguments.video} is not a file")
    if arguments.only == ["prepare"] and not arguments.work:
        parser.error("prepare needs --work, to keep what it makes")
    if missing_models():
        parser.error("the models are not downloaded yet: measure a video once first")
    return arguments


def all_met(name, rows):
    """A group that fails is reported, and the others still run."""
    met = True
    try:
        for row in rows:
            print_cells(row.cells())
            met &= not row.missed
    except Exception as fault:
        details = getattr(fault, "log", None) or traceback.format_exc()
        print(details, file=sys.stderr)
        print_cells((name, "", "", "**failed**", details.strip().splitlines()[-1]))
        return False
    return met


def main():
    arguments, met = parse(), True
    video = (arguments.video or SAMPLE_VIDEO).resolve()
    chosen = {*(arguments.only or NAMES[1:])}
    if "ratio" in chosen:
        chosen.add("stages")
    print(f"`{video.name}`: {inputs.describe(video)}.\n\n{hardware()}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(video, arguments.height_cm or sample_subject().height_cm, Path(arguments.work or scratch))
        for title, groups in TABLES.items():
            if names := [name for name in groups if name in chosen]:
                print_heading(title)
            for name in names:
                met &= all_met(name, groups[name](bench))
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
