"""What the rows share: the video, the inputs made from it, and one scan of it."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from body2vec_desktop.records.scan_file import SCAN_FILE_NAME
from tests.benchmarks.speed.inputs import WRITERS
from tests.benchmarks.speed.processes import run_body2vec


@dataclass
class Bench:
    video: Path
    height_cm: float
    work: Path

    @cached_property
    def folder(self):
        """One for each video, so that nothing kept is taken for another's."""
        with self.video.open("rb") as file:
            folder = self.work / hashlib.file_digest(file, "sha256").hexdigest()[:12]
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def input(self, name):
        if not (path := self.folder / name).exists():
            WRITERS[name](self.video, partial := path.with_stem("partial"))
            partial.replace(path)
        return path

    def measure(self, source, height_cm=None, expected_code=0):
        out = self.folder / ("result" if source == self.video else f"result-{source.stem}")
        options = "--height-cm", height_cm or self.height_cm, "--out", out
        return run_body2vec("measure", source, *options, expected_code=expected_code)

    @cached_property
    def plain_run(self):
        return self.measure(self.video)

    def saved_scan(self):
        """An earlier run's will do, for rows that only start from a scan."""
        if not (path := self.folder / "result" / SCAN_FILE_NAME).exists():
            self.plain_run = self.measure(self.video)
        return path
