"""The process that holds the networks, and outlines the frames that it is sent."""

import gc
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection

from body2vec_desktop.core.refusal import Refusal


def serve(connection: Connection) -> None:
    """A message is (frame, picture, clicks, outline to follow from); its answer is a `Silhouette` or None."""
    gc.disable()  # It would search the libraries' objects again and again as they load.
    import cv2
    import numpy as np

    from body2vec_desktop.bremnet.runtime import share_the_processor
    from body2vec_desktop.bremnet.trained_outliner import outliner_in_use

    share_the_processor()
    cv2.setNumThreads(1)
    outliner = cache(outliner_in_use)
    with suppress(Refusal):  # The models may yet be downloaded; no frame is sent until they are.
        outliner().load_detector()
    gc.collect()  # The networks as first loaded, which hold their files in memory.
    gc.freeze()
    gc.enable()
    while True:
        frame, rgb, clicks, start = connection.recv()
        if start:
            outliner().follow(start)
        pixels = np.array([(click.x, click.y, click.on_patient) for click in clicks]).reshape(-1, 3)
        connection.send(outliner().outline(rgb, frame, pixels))
