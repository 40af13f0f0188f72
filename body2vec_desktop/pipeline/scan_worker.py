"""The process that runs one scan. It starts the networks' process first, since that is the slowest to load."""

from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from body2vec_desktop.bremnet.weights import download_models, missing_models
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.worker import Worker


def serve(connection: Connection, video: Path, subject: Subject, corrections: Corrections, scratch: Path) -> None:
    if missing_models():
        download_models(lambda share: connection.send(Progress(Stage.DOWNLOADING, share)))
    threads = max(1, (psutil.cpu_count() or 2) // 2)
    with Worker("body2vec_desktop.pipeline.outline_worker:serve", threads) as outliner:
        from body2vec_desktop.pipeline.stages import scan_video

        connection.send(scan_video(video, subject, corrections, outliner, threads, scratch, connection.send))
