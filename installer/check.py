#!/usr/bin/env python3
"""Tries an installer as a clinic would: install, run the self-test from the menu entry, remove.

On Linux that happens in a sandbox with no network. On Windows it installs for the current user.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from recipe.trials import Trial, trial_for
from recipe.workshop import PROJECT, Workshop

_TRUTH = PROJECT / "tests" / "simulator" / "sample_truth.json"
_SITES, _TOLERANCE_CM = ("waist_navel", "hip"), 2
_LIBRARY_FOLDER = "from body2vec_desktop.records.library import default_folder; print(default_folder())"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("installer", type=Path)
    parser.add_argument("--work", type=Path, default=PROJECT / "build", help="gets the pictures and PDF, in self-test/")
    parser.add_argument("--system", type=Path, default=Path("/"), help="a Linux root folder to run in")
    parser.add_argument("--may-lack-opengl", action="store_true", help="pass on a computer that cannot draw in 3D")
    arguments = parser.parse_args()
    workshop = Workshop(arguments.work.resolve())
    results = workshop.emptied("self-test")
    with tempfile.TemporaryDirectory(dir=workshop.folder, ignore_cleanup_errors=True) as scratch:
        trial = trial_for(Path(scratch), arguments.system.resolve(), workshop)
        workshop.tell("Installing")
        trial.install(arguments.installer.resolve())
        workshop.tell("Running the self-test")
        try:
            print(trial.run(*trial.menu_command(), "self-test", trial.home / "self-test"), end="")
        finally:
            if (made := trial.outside(trial.home / "self-test")).exists():
                shutil.copytree(made, results, dirs_exist_ok=True)
        findings = json.loads((results / "self-test.json").read_bytes())
        faults = faults_in(findings, arguments.may_lack_opengl)
        workshop.tell("Removing")
        faults += faults_of_removal(trial)
    if faults:
        sys.exit("\n".join(faults))
    workshop.tell(f"Passed. The pictures and the PDF are in {results}")


def faults_in(findings: dict, may_lack_opengl: bool) -> list[str]:
    truth, faults = json.loads(_TRUTH.read_bytes())["sites"], []
    for site in _SITES:
        measured, true = findings["girths_cm"][site], truth[site]["girth_cm"]
        print(f"{site}: {measured} cm; the rendered body's is {true:.1f} cm")
        if not abs(measured - true) <= _TOLERANCE_CM:
            faults.append(f"{site} is off by more than {_TOLERANCE_CM} cm.")
    if not (findings["shows_3d"] or may_lack_opengl):
        faults.append("There was no 3D view.")
    return faults


def faults_of_removal(trial: Trial) -> list[str]:
    library = trial.outside(Path(trial.run(trial.python, "-I", "-B", "-X", "utf8", "-c", _LIBRARY_FOLDER).strip()))
    library.mkdir(parents=True, exist_ok=True)
    witness = library / "installer-check.txt"
    witness.touch()
    trial.remove()
    faults = [f"Removal left {path}" for path in trial.traces() if path.exists()]
    if not witness.exists():
        faults.append("Removal deleted from the library.")
    witness.unlink(missing_ok=True)
    return faults


if __name__ == "__main__":
    main()
