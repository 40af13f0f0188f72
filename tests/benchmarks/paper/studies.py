"""One method's `body2vec study` of some takes, with `body2vec compare` on each body, all kept on disk."""

import csv
import json
import os
import subprocess
import sys
from dataclasses import dataclass

from body2vec_desktop.cli.exits import REFUSED
from body2vec_desktop.core.paths import write_atomically

METHODS = ("paper", "raw", "silhouette")
SITES = ("hip", "waist_navel")


@dataclass(frozen=True)
class Study:
    takes: dict[str, dict]
    """By name: the processor's `seconds`, and either the `distances` to the true mesh or the `problem`."""
    girths: list[dict]
    """The rows of study.csv."""
    agreement: list[dict]
    """The rows of agreement.csv."""


def study(command, method, truth_files, folder):
    """A finished study is read back and not run again."""
    folder.mkdir(parents=True, exist_ok=True)

    def run(files, with_meshes):
        _write_table(files, with_meshes, folder / "cohort.csv")
        _call(*command, "study", folder / "cohort.csv", "--out", folder, "--method", method, "--keep-bodies")

    takes = {}
    for file in truth_files:
        if not (saved := folder / file.name).exists():
            # Alone first, to time it. The whole cohort then resumes from these.
            before = _processor_seconds()
            run([file], with_meshes=False)
            found = {"seconds": _processor_seconds() - before} | _distances(command, file, folder)
            write_atomically(saved, json.dumps(found).encode())
            print(method, file.stem, found, file=sys.stderr, flush=True)
        takes[file.stem] = json.loads(saved.read_text())
    finished = folder / "finished.json"
    if not finished.exists() or json.loads(finished.read_text()) != list(takes):
        run(truth_files, with_meshes=method != "raw")
        write_atomically(finished, json.dumps(list(takes)).encode())
    return Study(takes, _rows(folder / "study.csv"), _rows(folder / "agreement.csv"))


def _write_table(truth_files, with_meshes, path):
    """The true girths stand in for the tape, and the true mesh for a scanner's."""
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["subject", "file", "scanner", "height_cm", "sex", "weight_kg", *SITES])
        for each in truth_files:
            truth = json.loads(each.read_text())
            files = [each.with_name(truth["video"]), each.with_suffix(".ply") if with_meshes else ""]
            tape = [truth["sites"][site]["girth_cm"] for site in SITES]
            table.writerow([each.stem, *files, truth["stature_cm"], truth["sex"], truth["weight_kg"], *tape])


def _distances(command, truth_file, folder):
    take = _rows(folder / "study.csv")[0]
    if take["outcome"] == "failed":
        sys.exit(f"{truth_file.stem}: {take['note']}")
    if not take["body_file"]:
        return {"problem": take["note"]}
    height = str(json.loads(truth_file.read_text())["stature_cm"])
    files = (folder / take["body_file"], truth_file.with_suffix(".ply"))
    done = _call(*command, "compare", *files, "--height-cm", height, "--json")
    return {"problem": done.stderr.splitlines()[-1]} if done.returncode else {"distances": json.loads(done.stdout)}


def _call(*words):
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode not in (0, REFUSED):
        sys.exit(done.stderr)
    return done


def _processor_seconds():
    times = os.times()
    return times.children_user + times.children_system


def _rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
