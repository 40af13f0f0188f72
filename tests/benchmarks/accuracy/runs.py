"""One run of the product on one take, kept on disk."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from .errors import frame_errors, site_errors

REFUSED = 3


@dataclass(frozen=True)
class Run:
    name: str
    truth: dict
    exit: int
    seconds: float
    message: str
    result: dict | None
    frame: dict | None  # see frame_errors

    @property
    def measured(self):
        return self.exit == 0

    @property
    def outcome(self):
        return {0: "measured", REFUSED: "refused"}.get(self.exit, f"**failed, exit {self.exit}**")

    @cached_property
    def errors(self):
        return site_errors(self.truth, self.result["sites"]) if self.measured else []


def run_once(command, truth_file, folder):
    truth, name = json.loads(truth_file.read_text()), truth_file.stem
    saved = folder / f"{name}.json"
    if not saved.exists():
        folder.mkdir(parents=True, exist_ok=True)
        record = _measure(command, truth_file.with_name(truth["video"]), truth, folder / name)
        print(f"{name}: exit {record['exit']} in {record['seconds']:.0f} s", file=sys.stderr, flush=True)
        unfinished = saved.with_suffix(".part")
        unfinished.write_text(json.dumps(record))
        unfinished.replace(saved)
    record = json.loads(saved.read_text())
    cameras, frame = record.pop("cameras"), None
    if cameras and not truth["may_refuse"]:
        with np.load(truth_file.with_suffix(".cameras.npz")) as true_cameras:
            frame = frame_errors(true_cameras, cameras)
    return Run(name, truth, frame=frame, **record)


def _measure(command, video, truth, out):
    shutil.rmtree(out, ignore_errors=True)  # left by a run that was stopped
    with tempfile.TemporaryDirectory() as elsewhere:
        # A renamed copy, so that nothing leads from the video to its truth.
        copy = shutil.copy(video, Path(elsewhere, "take" + video.suffix))
        options = ["--height-cm", str(truth["stature_cm"]), "--sex", truth["sex"], "--out", out, "--json"]
        start = time.perf_counter()
        done = subprocess.run([*command, "measure", copy, *options], capture_output=True, text=True)
    measured = done.returncode == 0
    out.with_suffix(".log").write_text(done.stderr)
    return {
        "exit": done.returncode,
        "seconds": time.perf_counter() - start,
        "message": "" if measured else done.stderr.strip().rpartition("\n")[2],
        "result": json.loads(done.stdout) if measured else None,
        "cameras": json.loads((out / "cameras.json").read_text()) if measured else None,
    }
