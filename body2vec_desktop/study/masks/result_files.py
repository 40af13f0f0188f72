"""The files that judging masks writes. Inputs go by number; only frames saved for drawing on show or name a patient."""

import csv
import io
import math
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

from PIL import Image

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.pipeline.mask_maker import Masker, MaskProgress, OnProgress, Step
from body2vec_desktop.pipeline.worker import Cancelled
from body2vec_desktop.study.masks.comparing import Comparison
from body2vec_desktop.study.masks.footage import Footage, spread_evenly
from body2vec_desktop.study.masks.metrics import Metric
from body2vec_desktop.study.masks.pictures import as_png
from body2vec_desktop.study.masks.scoring import Scores
from body2vec_desktop.video.seeker import FrameSeeker

_COUNTS = ("true_positives", "false_positives", "false_negatives", "true_negatives")
_Row = dict[str, object]


def save_scores(scores: Scores, folder: Path) -> None:
    """`summary.csv`, `scores.csv`, and a picture for each frame in `errors/`."""
    rows: list[_Row] = []
    for each in scores.frames:
        picture = f"errors/{each.input}-{_plain(each.photo)}{'-' * bool(each.photo)}{each.frame:05d}.png"
        _write(folder / picture, each.picture)
        for masker, counts in each.counts.items():
            row: _Row = {"input": each.input, "frame": each.frame, "masker": _label(masker), "picture": picture}
            row |= {metric.value: value for metric, value in counts.metrics().items()}
            rows.append(row | {name: getattr(counts, name) for name in _COUNTS})
    _write_csv(folder / "scores.csv", ("input", "frame", "masker", *Metric, *_COUNTS, "picture"), rows)
    summary: list[_Row] = [
        {"measure": metric, "masker": _label(masker), "note": "no weights" * (masker in scores.unavailable)}
        | asdict(scores.spread(masker, metric))
        for metric in Metric
        for masker in scores.maskers
    ]
    _write_csv(folder / "summary.csv", ("measure", "masker", "mean", "sd", "least", "most", "note"), summary)


def save_comparison(comparison: Comparison, folder: Path) -> None:
    """`videos.csv`, `pairs.csv`, `differences/`, `save_scores`' files, and unlabelled worst frames in `to-draw/`."""
    videos: list[_Row] = [{"note": f"{_label(each)}: no weights"} for each in comparison.against_truth.unavailable]
    pairs: list[_Row] = []
    for number, video in enumerate(comparison.videos, 1):
        worst = video.worst
        row: _Row = {"input": number, "frames": len(video.frames), "least_jaccard": worst.jaccard, "at": worst.frame}
        videos.append(row | {"share_under_0.8": video.share_unlike, "most_false_negatives": video.most_false_negatives})
        pairs += [{"input": number, **asdict(pair)} for pair in video.frames]
        _write(folder / "differences" / f"{number}-{worst.frame:05d}.png", video.picture)
        if worst.frame not in video.footage.truth and not video.footage.info.photos:
            with FrameSeeker(video.footage.source) as frames:
                _save_frame(video.footage, frames, worst.frame, folder / "to-draw")
    columns = ("input", "frames", "least_jaccard", "at", "share_under_0.8", "most_false_negatives", "note")
    _write_csv(folder / "videos.csv", columns, videos)
    _write_csv(folder / "pairs.csv", ("input", "frame", "jaccard", "false_negatives"), pairs)
    save_scores(comparison.against_truth, folder)


def save_frames(
    videos: Sequence[Path],
    folder: Path,
    count: int | None = 20,
    on_progress: OnProgress = lambda _: None,
    cancel: threading.Event | None = None,
) -> list[Path]:
    """That many frames of each, upright and at full size, under the names that their true masks must have."""
    opened = [Footage.at(video) for video in videos]
    if any(each.info.photos for each in opened):
        raise InvalidValue(tr("Photos can be drawn on as they are. Give videos."))
    if len({each.source.stem.casefold() for each in opened}) < len(opened):
        raise InvalidValue(tr("Two videos have the same name, so their frames would too. Rename one."))
    work = [(each, spread_evenly(each.frames, count)) for each in opened]
    files: list[Path] = []
    for footage, wanted in work:
        with FrameSeeker(footage.source) as frames:
            for frame in wanted:
                if cancel and cancel.is_set():
                    raise Cancelled
                files.append(_save_frame(footage, frames, frame, folder))
                on_progress(MaskProgress(Step.READING, len(files) / sum(len(each) for _, each in work)))
    return files


def _save_frame(footage: Footage, frames: FrameSeeker, frame: int, folder: Path) -> Path:
    file = folder / f"{footage.name(frame)}.png"
    content = as_png(Image.fromarray(frames.frame(frame).rgb(None)))
    if file.exists() and file.read_bytes() != content:  # A true mask has this very name.
        raise InvalidValue(tr("{path} is there already, and is another picture. Choose another folder.", path=file))
    _write(file, content)
    return file


def _label(masker: Masker) -> str:
    return f"{masker.kind}:{_plain(masker.path.name)}" if masker.path else masker.kind


def _plain(name: str) -> str:
    """Safe in a file's name, and with nothing that a spreadsheet could take for a formula's start."""
    return re.sub(r"[^\w.-]", "_", name)


def _write_csv(file: Path, columns: Sequence[str], rows: Iterable[_Row]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    for row in rows:
        numbers = {key: cell for key, cell in row.items() if isinstance(cell, float)}
        writer.writerow(row | {key: "" if math.isnan(cell) else f"{cell:.6f}" for key, cell in numbers.items()})
    _write(file, text.getvalue().encode("utf-8-sig"))


def _write(file: Path, content: bytes) -> None:
    for folder in (file.parent.parent, file.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(file, content)
