"""The process that fine-tunes the pixel classifier."""

from multiprocessing.connection import Connection
from pathlib import Path

from body2vec_desktop.bremnet.training import ExampleMaker, fine_tune
from body2vec_desktop.bremnet.weights import download_models
from body2vec_desktop.pipeline.mask_maker import MaskProgress, PackedMask, Step
from body2vec_desktop.video.seeker import FrameSeeker

_STEPS_PER_FRAME = 8
"""Reading and encoding a frame takes about as long as this many steps."""


def serve(connection: Connection, lessons: list[tuple[Path, dict[int, PackedMask]]], steps: int) -> None:
    """`lessons` holds each video with its true masks by frame. The answer is that of `fine_tune`."""
    download_models(lambda share: connection.send(MaskProgress(Step.DOWNLOADING, share)))
    encoding = _STEPS_PER_FRAME * sum(len(masks) for _, masks in lessons)

    def report(step: Step, done: float) -> None:
        connection.send(MaskProgress(step, done / (encoding + steps)))

    maker, examples, done = ExampleMaker(), [], 0
    for source, masks in lessons:
        with FrameSeeker(source) as frames:
            for index, mask in masks.items():
                report(Step.OUTLINING, done)
                examples += maker.examples(frames.frame(index).rgb(), mask.unpacked())
                done += _STEPS_PER_FRAME
    del maker
    connection.send(fine_tune(examples, steps, lambda share: report(Step.TRAINING, encoding + share * steps)))
