"""Runs a command, and notes its time, its memory and when it wrote each line of progress."""

import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

import psutil

_SAMPLE_S = 0.1


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_gb: float
    """Resident memory summed over the process and its descendants, so a shared library counts once for each."""
    processor_s: float
    """Summed likewise, as last sampled."""
    lines: list[tuple[float, str]]
    """Of standard error, each with its time since the start."""

    @property
    def last_line(self):
        return self.lines[-1][1]


def run_module(module, *arguments, expected_code=0):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    ended = threading.Event()
    start = time.perf_counter()
    with (
        subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process,
        ThreadPoolExecutor(1) as side,
    ):
        use = side.submit(_watch, psutil.Process(process.pid), ended)
        try:
            lines = [(time.perf_counter() - start, line.strip()) for line in process.stderr]
            process.wait()
            seconds = time.perf_counter() - start
        finally:
            ended.set()
    if process.returncode != expected_code:
        said = lines[-1][1] if lines else ""
        raise RuntimeError(f"Exit code {process.returncode}, not {expected_code}, after {seconds:.1f} s. {said}")
    return Run(seconds, *use.result(), lines)


def run_body2vec(*arguments, expected_code=0):
    return run_module("body2vec_desktop", *arguments, expected_code=expected_code)


def _watch(root, ended):
    peak, used_s = 0, {}
    while not ended.wait(_SAMPLE_S):
        with suppress(psutil.NoSuchProcess):
            family = root, *root.children(recursive=True)
            peak = max(peak, sum(each.memory_info().rss for each in family))
            used_s |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
    return peak / 1e9, sum(used_s.values())
