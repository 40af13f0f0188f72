"""The process that runs one job. It starts the networks' process before its own imports, since that loads slowest."""

from contextlib import nullcontext
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from body2vec_desktop.bremnet.weights import download_models
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.worker import Worker

# Outlines and cameras are found side by side, each on half the processor.
_THREADS = max(1, (psutil.cpu_count() or 2) // 2)


def scan(connection: Connection, video: Path, subject: Subject, corrections: Corrections, scratch: Path) -> None:
    with _start_outliner(connection) as outliner:
        from body2vec_desktop.pipeline.stages import scan_video

        connection.send(scan_video(video, subject, corrections, outliner, _THREADS, scratch, Meter(connection.send)))


def correct(connection: Connection, old: Scan, corrections: Corrections) -> None:
    clicks_changed = set(corrections.outline_clicks) ^ set(old.corrections.outline_clicks)
    with _start_outliner(connection) if clicks_changed else nullcontext() as outliner:
        from body2vec_desktop.pipeline.rebuild import outlined_again, rebuild

        frames = sorted({click.frame for click in clicks_changed})
        silhouettes = outlined_again(old, corrections, frames, outliner) if outliner else []
    connection.send(rebuild(old, corrections, silhouettes, Meter(connection.send, (Stage.BUILDING, Stage.MEASURING))))


def _start_outliner(connection: Connection) -> Worker:
    download_models(lambda share: connection.send(Progress(Stage.DOWNLOADING, share)))
    return Worker("body2vec_desktop.pipeline.outline_worker:serve", _THREADS)
