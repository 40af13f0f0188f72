#!/usr/bin/env python3
"""Builds this system's installer from the last commit. Needs Python, git, micromamba and the internet."""

import argparse
import sys
from pathlib import Path

from recipe import application, runtime
from recipe.systems import this_system
from recipe.workshop import PROJECT, Workshop


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=PROJECT / "build", help="holds what the next build can reuse")
    parser.add_argument("--out", type=Path, default=PROJECT / "dist", help="gets the installer")
    parser.add_argument("--quick", action="store_true", help="compress less, for a trial")
    arguments = parser.parse_args()
    system, workshop = this_system(), Workshop(arguments.work.resolve())
    source = application.export_commit(workshop)
    bundle, version = application.assemble(runtime.prepare(source, system, workshop), source, workshop)
    arguments.out.mkdir(parents=True, exist_ok=True)
    installer = arguments.out.resolve() / f"body2vec-{version}-{system.ending}"
    partial = installer.with_name(f"partial-{installer.name}")
    workshop.tell("Packing")
    system.pack(bundle, version, partial, workshop, arguments.quick)
    partial.replace(installer)
    workshop.tell(f"Done: {installer.stat().st_size / 1e6:.0f} MB")
    print(installer)


if __name__ == "__main__":
    sys.exit(main())
