"""The process that runs one job. It starts the networks' process before its own imports, since that loads slowest."""

import importlib
from contextlib import nullcontext
from multiprocessing.connection import Connection
from pathlib import Path

from body2vec_desktop.bremnet.weights import download_models
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.worker import Worker

_OUTLINER = "body2vec_desktop.pipeline.outline_worker:serve"


def scan(connection: Connection, video: Path, subject: Subject, corrections: Corrections, scratch: Path) -> None:
    with Worker(_OUTLINER) as outliner:
        _scan(connection, outliner, video, subject, corrections, scratch)


def stand_by(connection: Connection) -> None:
    """Loads what `scan` needs, downloads nothing, and waits to be sent its arguments."""
    with Worker(_OUTLINER) as outliner:
        importlib.import_module("body2vec_desktop.pipeline.stages")
        arguments = connection.recv()
        if outliner.process.is_alive():
            _scan(connection, outliner, *arguments)
        else:  # The system may have wanted its memory meanwhile.
            scan(connection, *arguments)


def correct(connection: Connection, old: Scan, corrections: Corrections) -> None:
    clicks_changed = set(corrections.outline_clicks) ^ set(old.corrections.outline_clicks)
    with Worker(_OUTLINER) if clicks_changed else nullcontext() as outliner:
        from body2vec_desktop.pipeline.rebuild import outlined_again, rebuild

        silhouettes = []
        if outliner:
            _download(connection)
            silhouettes = outlined_again(old, corrections, sorted({click.frame for click in clicks_changed}), outliner)
    connection.send(rebuild(old, corrections, silhouettes, Meter(connection.send, (Stage.BUILDING, Stage.MEASURING))))


def _scan(
    connection: Connection, outliner: Worker, video: Path, subject: Subject, corrections: Corrections, scratch: Path
) -> None:
    from body2vec_desktop.pipeline.stages import scan_video

    _download(connection)
    connection.send(scan_video(video, subject, corrections, outliner, scratch, Meter(connection.send)))


def _download(connection: Connection) -> None:
    download_models(lambda share: connection.send(Progress(Stage.DOWNLOADING, share)))
