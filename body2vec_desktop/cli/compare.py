"""`body2vec compare`."""

import argparse
import json
from pathlib import Path

from body2vec_desktop.core.subject import Subject

_SUMMARY = """Distance from {points:,} points to the nearest triangle
RMSE    {rmse_cm:6.2f} cm
Mean    {mean_cm:6.2f} cm   signed, outward {signed_mean_cm:+.2f} cm
SD      {sd_cm:6.2f} cm   signed {signed_sd_cm:.2f} cm
Median  {median_cm:6.2f} cm"""


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "say how far a body lies from a scanner's mesh of the same person"
    parser = commands.add_parser("compare", help=summary, description=summary)
    add = parser.add_argument
    add("cloud", type=Path, metavar="CLOUD", help="a point cloud or mesh, such as the body.ply of `measure`")
    add("reference", type=Path, metavar="REFERENCE", help="a PLY, OBJ, STL or GLB mesh")
    add("--height-cm", type=float, required=True, metavar="H", help="the measured height")
    add("--json", action="store_true", help="print the figures as JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    stature_m = Subject(arguments.height_cm).stature_m
    from body2vec_desktop.study.comparison import compare_files

    figures = compare_files(arguments.cloud, arguments.reference, stature_m).figures()
    print(json.dumps(figures, indent=2) if arguments.json else _SUMMARY.format(**figures))
