"""The rows that are measured, and their Markdown."""

import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import psutil

_DECIMALS = {"s": 2, "ms": 0, "GB": 2, "times": 2}


@dataclass(frozen=True)
class Row:
    what: str
    value: float
    unit: str
    target: float | None = None
    note: str = ""

    @property
    def missed(self):
        return self.target is not None and self.value > self.target

    def cells(self):
        measured = f"{self.value:.{_DECIMALS[self.unit]}f} {self.unit}"
        if self.target is None:
            return self.what, measured, "", "", self.note
        target = f"{round(self.target, 2):g} {self.unit}"
        return self.what, measured, target, "**missed**" if self.missed else "met", self.note


def median_row(what, times_s, unit, target):
    times = sorted(each * (1000 if unit == "ms" else 1) for each in times_s)
    note = f"median of {len(times)}; slowest {times[-1]:.{_DECIMALS[unit]}f} {unit}"
    return Row(what, times[len(times) // 2], unit, target, note)


def print_heading(title):
    print(f"\n### {title}\n")
    print_cells(("What", "Measured", "Target", "Verdict", "Note"))
    print_cells(("---", "--:", "--:", "---", "---"))


def print_cells(cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def hardware():
    processor = platform.processor()
    if platform.system() == "Linux":
        facts = Path("/proc/cpuinfo").read_text()
        if name := re.search(r"model name\s*: (.+)", facts):
            processor = f"{name[1]} {'with' if 'avx512f' in facts else 'without'} AVX-512"
    libraries = ", ".join(f"{name} {version(name)}" for name in ("torch", "pycolmap", "av"))
    return (
        f"{processor}, {os.cpu_count()} cores, {psutil.virtual_memory().total / 1e9:.0f} GB; {platform.system()}, "
        f"Python {platform.python_version()}, {libraries}. "
        f"The processor was {psutil.cpu_percent(0.5):.0f}% busy before the start."
    )
