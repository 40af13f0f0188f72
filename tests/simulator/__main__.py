"""Renders the takes of the named sets that a folder does not hold yet."""

import argparse
from pathlib import Path

from .files import render_missing
from .sets import SETS

parser = argparse.ArgumentParser(prog="python -m tests.simulator", description=__doc__)
parser.add_argument("sets", nargs="+", choices=SETS)
parser.add_argument("--takes", type=Path, required=True, help="gets one folder for each set")
arguments = parser.parse_args()
for name in arguments.sets:
    render_missing(SETS[name](), arguments.takes / name)
