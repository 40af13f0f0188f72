"""The process that holds the networks, and outlines the frames that it is sent."""

from multiprocessing.connection import Connection

import cv2
import numpy as np

from body2vec_desktop.bremnet.outliner import Outliner
from body2vec_desktop.bremnet.runtime import use_threads


def serve(connection: Connection, threads: int) -> None:
    """A message is (frame, picture, clicks, outline to follow from); its answer is a `Silhouette` or None."""
    use_threads(threads)
    cv2.setNumThreads(threads)
    outliner = Outliner()
    while True:
        frame, rgb, clicks, start = connection.recv()
        if start:
            outliner.follow(start)
        pixels = np.array([(click.x, click.y, click.on_patient) for click in clicks]).reshape(-1, 3)
        connection.send(outliner.outline(rgb, frame, pixels))
