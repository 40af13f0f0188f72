"""The process that holds the networks, and outlines the frames that it is sent."""

from multiprocessing.connection import Connection

import cv2
import torch

from body2vec_desktop.bremnet.outliner import Outliner


def serve(connection: Connection, threads: int) -> None:
    """Each message is (frame, picture, clicks); each answer is a `Silhouette` or None."""
    torch.set_num_threads(threads)
    cv2.setNumThreads(threads)
    outliner = Outliner()
    while True:
        frame, rgb, clicks = connection.recv()
        connection.send(outliner.outline(rgb, frame, clicks))
