"""The process behind `MaskMaker`."""

from collections.abc import Callable
from multiprocessing.connection import Connection

import numpy as np

from body2vec_desktop.bremnet.baseline import MaskRcnn, NoWeights
from body2vec_desktop.bremnet.outliner import Outliner
from body2vec_desktop.bremnet.trained_outliner import TrainedOutliner, outliner_in_use
from body2vec_desktop.bremnet.weights import download_models
from body2vec_desktop.pipeline.mask_files_worker import full_mask, lesson_frames, taught_by
from body2vec_desktop.pipeline.mask_maker import Kind, Masker, MaskProgress, PackedMask, Step
from body2vec_desktop.video.frames import Frame
from body2vec_desktop.video.seeker import FrameSeeker

_Network = Outliner | MaskRcnn


def serve(connection: Connection, maskers: list[Masker]) -> None:
    def on_download(share: float) -> None:
        connection.send(MaskProgress(Step.DOWNLOADING, share))

    networks, missing = {}, {}
    for masker in maskers:
        try:
            networks[masker] = _load(masker, on_download)
        except NoWeights as error:
            missing[masker] = str(error)
    connection.send(missing)
    while True:
        source, wanted = connection.recv()
        with FrameSeeker(source) as frames:
            ready = {masker: _ready(masker, network, frames, connection) for masker, network in networks.items()}
            for index in wanted:
                frame = frames.frame(index)
                connection.send({masker: PackedMask.of(mask_of(frame)) for masker, mask_of in ready.items()})


def _load(masker: Masker, on_download: Callable[[float], None]) -> _Network:
    if masker.kind is Kind.MASK_RCNN:
        return MaskRcnn(masker.path, on_download)
    download_models(on_download)
    if masker.kind is Kind.STOCK:
        return Outliner()
    return TrainedOutliner(masker.path) if masker.path else outliner_in_use()


def _ready(
    masker: Masker, network: _Network, frames: FrameSeeker, connection: Connection
) -> Callable[[Frame], np.ndarray]:
    if isinstance(network, MaskRcnn):
        return lambda frame: network.mask(frame.rgb(), frame.size(None))

    def measuring_mask(frame: Frame) -> np.ndarray:
        network.forget()  # A frame's mask must not depend on which others were asked for.
        return full_mask(frame, network.outline(frame.rgb(), frame.index))

    if masker.kind is not Kind.LIGHT:
        return measuring_mask
    network.forget()
    lessons = []
    for index in lesson_frames(len(frames)):
        lessons.append(network.outline(frames.frame(index).rgb(), index))
        connection.send(MaskProgress(Step.OUTLINING, 0))  # A sign of life.
    light = taught_by(lessons, frames)
    return lambda frame: full_mask(frame, light.outline(frame.rgb(), frame.index))
