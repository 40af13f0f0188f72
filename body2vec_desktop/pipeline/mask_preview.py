"""An outline for whichever frame the user is looking at."""

import threading
from collections.abc import Iterable
from pathlib import Path

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.pipeline.worker import Cancelled, Worker, WorkerCrashed

_TARGET = "body2vec_desktop.pipeline.mask_preview_worker:serve"


class MaskPreview:
    """Starts loading its models at once. Any thread may call any method."""

    def __init__(self, video: Path) -> None:
        self._video = video
        self._taught: dict[int, Silhouette] = {}
        self._stopped = threading.Event()
        self._turn = threading.Lock()
        self._worker: Worker | None = Worker(_TARGET, video)
        self._sent: dict[int, Silhouette] = {}

    def teach(self, silhouettes: Iterable[Silhouette]) -> None:
        """Measuring outlines, as they arrive. Returns at once; other frames then come quickly, by their example."""
        self._taught = self._taught | {each.frame: each for each in silhouettes}

    def silhouette(self, index: int, cancel: threading.Event | None = None) -> Silhouette:
        """Blocks. It has no rings where there is nobody. After `Refusal` or `WorkerCrashed`, a call starts afresh."""
        if taught := self._taught.get(index):
            return taught
        with self._turn:
            if self._stopped.is_set():
                raise Cancelled
            worker = self._worker = self._worker or Worker(_TARGET, self._video)
            news = {frame: each for frame, each in self._taught.items() if self._sent.get(frame) is not each}
            self._sent |= news
            worker.send((index, news))
            try:
                while (answer := worker.receive(cancel)).frame != index:
                    pass  # The answer to a cancelled call.
            except Refusal, WorkerCrashed:
                self._end_worker()
                if self._stopped.is_set():
                    raise Cancelled from None
                raise
            return answer

    def stop(self) -> None:
        """A call that is waiting raises `Cancelled`."""
        self._stopped.set()
        if worker := self._worker:
            worker.process.kill()
        with self._turn:
            self._end_worker()

    def _end_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker, self._sent = None, {}
