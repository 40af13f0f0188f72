"""Any frame by its number, for stepping, playing and scrubbing."""

import ctypes
import platform
import threading
from collections.abc import Generator
from pathlib import Path
from typing import Self

from body2vec_desktop.video.frames import Frame
from body2vec_desktop.video.reader import open_source

_RECENT_PIXELS = 64 * 1920 * 1080
"""Frames passed on the way to one are kept, so that stepping back seldom decodes."""


class FrameSeeker:
    """Numbers frames as `read_frames` does. Threads may share it."""

    def __init__(self, path: Path) -> None:
        self._source = open_source(path)
        self._lock = threading.Lock()
        self._recent: dict[int, Frame] = {}
        self._coming: Generator[Frame] | None = None
        self._next_index = 0

    def __len__(self) -> int:
        return len(self._source)

    def frame(self, index: int) -> Frame:
        if not 0 <= index < len(self):
            raise IndexError(f"No frame {index} among {len(self)}")
        with self._lock:
            return self._recent.get(index) or self._decode_up_to(index)

    def close(self) -> None:
        with self._lock:
            self._stop_decoding()
            self._recent.clear()
        # glibc keeps freed frames for the threads that decoded them, and the next video has other threads.
        if platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _decode_up_to(self, index: int) -> Frame:
        start = self._source.start_for(index)
        if self._coming is None or not start <= self._next_index <= index:
            self._stop_decoding()
            self._coming = self._source.frames(start)
        try:
            while index not in self._recent:
                self._remember(next(self._coming))
        except BaseException:
            self._stop_decoding()  # So that the next call starts afresh, as when a stick is put back.
            raise
        return self._recent[index]

    def _remember(self, frame: Frame) -> None:
        self._next_index = frame.index + 1
        self._recent.pop(frame.index, None)
        self._recent[frame.index] = frame
        width, height = frame.size(None)
        while len(self._recent) > max(1, _RECENT_PIXELS // (width * height)):
            del self._recent[next(iter(self._recent))]

    def _stop_decoding(self) -> None:
        if self._coming is not None:
            self._coming.close()
            self._coming = None
