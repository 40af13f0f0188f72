"""Renders what is missing, measures each take once, and prints the errors as Markdown. Safe to stop and run again."""

import argparse
import shlex
import sys
from pathlib import Path

from tests.simulator.files import render_missing
from tests.simulator.sets import SETS

from .plot import bland_altman
from .runs import run_once
from .tables import report


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.accuracy", description=__doc__)
    parser.add_argument(
        "--set",
        nargs="+",
        default=["unseen", "repeats", "cases"],
        help=f"any of {', '.join(SETS)}, or another folder of takes inside --takes (default: %(default)s)",
    )
    parser.add_argument("--takes", type=Path, required=True, help="holds one folder for each set")
    parser.add_argument("--results", type=Path, required=True, help="keeps results; use a new one for new code")
    parser.add_argument("--limit", type=int, help="only the first takes of each set")
    parser.add_argument("--command", type=shlex.split, default=[str(Path(sys.executable).with_name("body2vec"))])
    arguments = parser.parse_args()
    runs = {}
    for name in arguments.set:
        folder = arguments.takes / name
        if name in SETS:
            takes = SETS[name]()[: arguments.limit]
            render_missing(takes, folder)
            truth_files = [folder / f"{take.name}.json" for take in takes]
        elif not (truth_files := sorted(folder.glob("*.json"))[: arguments.limit]):
            parser.error(f"{name} is not a set, and {folder} holds no takes")
        runs[name] = [run_once(arguments.command, path, arguments.results / name) for path in truth_files]
    cases, repeats = runs.pop("cases", []), runs.pop("repeats", [])
    others = [run for group in runs.values() for run in group]
    cohort = [run for run in others if not run.truth["may_refuse"]]
    print(report(cohort, repeats, cases + [run for run in others if run.truth["may_refuse"]]))
    if any(run.measured for run in cohort):
        bland_altman(cohort, arguments.results / "bland-altman.png")


if __name__ == "__main__":
    main()
