"""The process that measures a scanner's mesh or point cloud."""

from dataclasses import replace
from datetime import UTC, datetime
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import Quality, Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.landmarks.locate import locate_sites
from body2vec_desktop.pipeline.events import Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.reconstruction.scanner.files import read_shape
from body2vec_desktop.reconstruction.scanner.scanned_figure import build_scanned_figure
from body2vec_desktop.reconstruction.scanner.standing import require_whole, stand

# The steps shared with videos advise filming again.
_FOR_A_SCANNER = {Cause.ARMS_TOUCH: Cause.SCANNED_ARMS_TOUCH, Cause.UNCLEAR_OUTLINE: Cause.POOR_SURFACE}


def scan(connection: Connection, file: Path, subject: Subject) -> None:
    threadpool_limits(1)
    connection.send(scan_file(file, subject, Meter(connection.send, (Stage.BUILDING, Stage.MEASURING))))


def scan_file(file: Path, subject: Subject, meter: Meter) -> Scan:
    meter.advance(Stage.BUILDING, 0)
    standing = stand(read_shape(file), subject.stature_m)
    require_whole(standing, subject.stature_m)
    meter.advance(Stage.BUILDING, 0.4)
    try:
        scanned = build_scanned_figure(standing, subject.stature_m)
        meter.advance(Stage.BUILDING, 1)
        landmarks = locate_sites(scanned.figure, subject, navel_m=None)
    except Refusal as refusal:
        raise Refusal(_FOR_A_SCANNER.get(refusal.cause, refusal.cause)) from refusal
    meter.advance(Stage.MEASURING, 1)
    body = scanned.figure.body
    return Scan(
        subject=subject,
        video=str(file.resolve()),
        filmed_at=None,
        measured_at=datetime.now(UTC).astimezone(),
        views=(),
        camera_path=np.empty((0, 3)),
        body=replace(body, trunk_girth_sd_m=np.hypot(body.trunk_girth_sd_m, scanned.noise_sd_m)),
        landmarks=landmarks,
        quality=Quality(0.0, 0.0, 0.0),
        scanner=scanned.file,
    )
