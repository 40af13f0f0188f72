"""Studies rendered takes by each method, and prints the paper's tables beside ours. Safe to stop and run again."""

import argparse
import sys
from pathlib import Path

from tests.simulator.files import render_missing
from tests.simulator.sets import SETS

from .studies import METHODS, study
from .tables import report


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.paper", description=__doc__)
    parser.add_argument("--takes", type=Path, required=True, help="holds one folder for each of the simulator's sets")
    parser.add_argument(
        "--results", type=Path, required=True, help="gets a folder for each method; delete one to redo it"
    )
    parser.add_argument("--count", type=int, default=5, help="how many takes, up to 12 (default: %(default)s)")
    arguments = parser.parse_args()
    # Every fifth, so that sex and BMI vary.
    takes, folder = SETS["unseen"]()[::5][: arguments.count], arguments.takes.resolve() / "unseen"
    render_missing(takes, folder)
    truth_files = [folder / f"{take.name}.json" for take in takes]
    command = [sys.executable, "-m", "body2vec_desktop"]
    print(report({method: study(command, method, truth_files, arguments.results / method) for method in METHODS}))


if __name__ == "__main__":
    main()
