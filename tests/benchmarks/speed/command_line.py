"""The rows that are timed as whole processes, from their start to their end."""

import os
import time
from itertools import pairwise
from unittest import mock

import trimesh

from body2vec_desktop.cli.exits import REFUSED
from body2vec_desktop.pipeline.events import Stage
from tests.benchmarks.speed import inputs
from tests.benchmarks.speed.processes import run_body2vec, run_module
from tests.benchmarks.speed.table import Row, median_row
from tests.mannequin import STATURE_M

_SLACK = 0.1
"""The share of the plain scan's time or memory that still counts as no growth."""
_CAPPED_AT_AVX2 = {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}


def prepare(bench):
    for name in inputs.WRITERS:
        start = time.perf_counter()
        size = bench.input(name).stat().st_size
        yield Row(f"Making {name}", time.perf_counter() - start, "s", note=f"{size / 1e6:.0f} MB")


def ratio(bench):
    ours = bench.plain_run
    yield Row("`body2vec measure`, to the saved PDF", ours.seconds, "s", note=f"{ours.processor_s:.0f} core-s")
    yield Row("Its peak memory", ours.peak_gb, "GB", 2.5, "resident, summed over its processes")
    colmap = run_module("tests.benchmarks.speed.colmap_baseline", bench.video)
    yield Row("Stock COLMAP, the cameras alone", colmap.seconds, "s", note=colmap.last_line)
    yield Row("Ratio", ours.seconds / colmap.seconds, "times", 0.5, "one run of each, in turn")


def avx2(bench):
    """No older processor is run: this one is told to do without AVX-512. OpenCV, FFmpeg and numpy are not told."""
    with mock.patch.dict(os.environ, _CAPPED_AT_AVX2):
        run = bench.measure(bench.video)
    yield Row(
        "A scan with torch, oneDNN and MKL capped at AVX2", run.seconds, "s", note=f"{run.processor_s:.0f} core-s"
    )
    yield Row("Its peak memory", run.peak_gb, "GB", 2.5)


def stages(bench):
    """Stages overlap, and progress names the earliest unfinished one: each gets the time that it held up the scan."""
    run = bench.plain_run
    begun = [(0, "Starting"), *((at, line) for at, line in run.lines if line in tuple(Stage)), (run.seconds, None)]
    for (start, stage), (end, following) in pairwise(begun):
        what = stage if following else f"{stage}, then saving"
        yield Row(what, end - start, "s", note=f"{(end - start) / run.seconds:.0%} of the scan")


def help_text(_):
    yield median_row("`--help`", [run_body2vec("--help").seconds for _ in range(5)], "s", 0.3)


def refusal(bench):
    run = bench.measure(bench.input("half.mp4"), expected_code=REFUSED)
    yield Row("Refusing half of the walk", run.seconds, "s", 20, run.last_line.partition(". ")[0])


def pdf(bench):
    run = run_body2vec("export", bench.saved_scan().parent, "--format", "pdf", "--out", bench.folder / "report.pdf")
    yield Row("`export` to PDF", run.seconds, "s", 2)


def mesh(bench):
    triangles = len(trimesh.load_mesh(bench.input(inputs.MESHES[0]), process=False).faces)
    for name in inputs.MESHES:
        run = bench.measure(bench.input(name), 100 * STATURE_M)
        yield Row(f"Measuring {name}, of {triangles:,} triangles", run.seconds, "s", 10, f"peak {run.peak_gb:.2f} GB")


def four_k(bench):
    yield from _growth(bench, "4K at 60 fps in HEVC", bench.input("4k.mp4"))


def ten_times(bench):
    yield from _growth(bench, "Ten times as long", bench.input("long.mp4"))


def _growth(bench, what, video):
    plain, run = bench.plain_run, bench.measure(video)
    more_decoding_s = max(0, inputs.decoding_s(video) - inputs.decoding_s(bench.video))
    allowed = f"the plain scan's plus {_SLACK:.0%}"
    note = f"{inputs.describe(video)}; the target is {allowed}, plus about {more_decoding_s:.0f} s more of decoding"
    yield Row(what, run.seconds, "s", (1 + _SLACK) * plain.seconds + more_decoding_s, note)
    yield Row(f"{what}: peak memory", run.peak_gb, "GB", (1 + _SLACK) * plain.peak_gb, f"the target is {allowed}")
