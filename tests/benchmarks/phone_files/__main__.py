"""Stores one video in every way, measures each, and holds its girths against the original's. Safe to stop and rerun."""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from body2vec_desktop.core.sites import MAIN_SITES

from .variants import VARIANTS

_MOST_CM = 0.5


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.phone_files", description=__doc__)
    parser.add_argument("video", type=Path)
    parser.add_argument("--height-cm", required=True)
    parser.add_argument("--inputs", type=Path, required=True, help="keeps the variants; use a new one for a new video")
    parser.add_argument("--results", type=Path, required=True, help="keeps results; use a new one for new code")
    parser.add_argument("--only", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--command", type=shlex.split, default=[sys.executable, "-m", "body2vec_desktop"])
    arguments = parser.parse_args()

    original = _measured(arguments, arguments.video, "original")
    print("| File | Waists and hip | Other girths | Left and right | Holds |\n|---|--:|--:|---|---|")
    holds = []
    for key in arguments.only:
        variant = VARIANTS[key]
        try:
            cells, held = _compare(original, _measured(arguments, _stored(arguments, variant), key), variant)
        except subprocess.CalledProcessError as error:
            cells, held = [error.stderr.strip().rpartition("\n")[2], "", ""], False
        print("|", " | ".join([variant.about, *cells, "Yes" if held else "**No**"]), "|", flush=True)
        holds.append(held)
    return not all(holds)


def _stored(arguments, variant):
    path = arguments.inputs / variant.name
    if not path.exists():
        arguments.inputs.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=arguments.inputs) as staging:
            variant.write(arguments.video, Path(staging, variant.name))
            Path(staging, variant.name).rename(path)
    return path


def _measured(arguments, file, key):
    folder = arguments.results / key
    if not (folder / "measurements.json").exists():
        command = [*arguments.command, "measure", file, "--height-cm", arguments.height_cm, "--out", folder]
        subprocess.run(command, capture_output=True, text=True, check=True)
    return folder


def _compare(original, result, variant):
    """The largest differences in cm, and whether they are all allowed."""
    before, after = (json.loads((each / "measurements.json").read_bytes())["sites"] for each in (original, result))
    moved_cm = {site: round(after[site]["girth_cm"] - before[site]["girth_cm"], 1) for site in before if site in after}
    allowed_cm = {site: after[site]["uncertainty_cm"] if variant.loses_detail else _MOST_CM for site in moved_cm}
    lost = [f"no {site}" for site in before if site not in after]
    cells = []
    for is_main in (True, False):
        site = max((each for each in moved_cm if (each in MAIN_SITES) == is_main), key=lambda s: abs(moved_cm[s]))
        cells.append(f"{moved_cm[site]:+.1f} ({site})")
    cells[-1] = ", ".join([cells[-1], *lost])
    same_way = _walks_clockwise(original) == _walks_clockwise(result)
    within = all(abs(moved_cm[site]) <= allowed_cm[site] for site in moved_cm)
    return [*cells, "True" if same_way else "Swapped"], within and same_way and not lost


def _walks_clockwise(result):
    """A rendered body's two sides are alike, but in a mirror the phone goes round it the other way."""
    x, y, _ = np.array(json.loads((result / "cameras.json").read_bytes())["centre_m"]).T
    bearings = np.unwrap(np.arctan2(y, x))
    return bearings[-1] < bearings[0]


if __name__ == "__main__":
    sys.exit(main())
