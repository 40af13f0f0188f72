"""The open video's pictures and outlines, fetched in the background."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from body2vec_desktop.gui.models.lane import Lane

if TYPE_CHECKING:
    import numpy as np

    from body2vec_desktop.core.silhouette import Silhouette
    from body2vec_desktop.pipeline.mask_preview import MaskPreview
    from body2vec_desktop.video.reader import VideoInfo
    from body2vec_desktop.video.seeker import FrameSeeker

_THUMBNAIL_PX = 960


@dataclass(frozen=True, eq=False)
class Picture:
    index: int
    rgb: np.ndarray
    working_size: tuple[int, int]
    """Of the frame as it is measured, which is what a click counts its pixels in."""


class Footage(QObject):
    outlined = Signal()
    """`measuring` has changed."""
    found = Signal()
    """A video that was missing has been pointed at."""

    def __init__(self, path: Path, info: VideoInfo | None, parent: QObject) -> None:
        super().__init__(parent)
        self.path = path
        self.info = info
        """None where a saved scan's video is no longer there."""
        self.measuring: dict[int, Silhouette] = {}
        self._thumbnail, self._pictures, self._outlines = Lane(self), Lane(self), Lane(self)
        self._closing = threading.Event()
        self._seeker: FrameSeeker | None = None
        self._opening = threading.Lock()
        self._preview: MaskPreview | None = None
        self._prepared = False

    def point_at(self, path: Path, info: VideoInfo) -> None:
        assert self.info is None, "nothing has been read from a missing video, so nothing is left to forget"
        self.path, self.info = path, info
        self.found.emit()

    def add_measuring(self, silhouettes: Iterable[Silhouette]) -> None:
        self.measuring |= {silhouette.frame: silhouette for silhouette in silhouettes}
        self.outlined.emit()

    def set_measuring(self, silhouettes: Iterable[Silhouette]) -> None:
        self.measuring, self._prepared = {}, False
        self.add_measuring(silhouettes)

    def fetch_picture(self, index: int, longest_side_px: int, answer: Callable[[Picture | None], object]) -> None:
        """A newer request replaces one that is still waiting. None means that the video cannot be read."""
        self._pictures.drop_waiting()
        self._pictures.submit(lambda: self._picture(index, longest_side_px), answer, lambda _: answer(None))

    def fetch_thumbnail(self, answer: Callable[[Picture | None], object]) -> None:
        self._thumbnail.submit(lambda: self._picture(0, _THUMBNAIL_PX), answer, lambda _: answer(None))

    def fetch_outline(self, index: int, answer: Callable[[int, Silhouette | None], object]) -> None:
        """For a frame that is not a measuring one. The first call starts a process that learns from those."""
        examples = list(self.measuring.values())
        self._outlines.drop_waiting()
        self._outlines.submit(
            lambda: self._outline(index, examples), lambda found: answer(index, found), lambda _: answer(index, None)
        )

    def prepare_outlines(self) -> None:
        """So that the first `fetch_outline` is quick."""
        examples = list(self.measuring.values())
        between = next(index for index in count() if index not in self.measuring)
        if examples and self.info and between < self.info.frame_count and not self._prepared:
            self._prepared = True
            self._outlines.submit(lambda: self._outline(between, examples), on_error=lambda _: None)

    def rest(self) -> None:
        """Frees the memory that outlining takes, until it is next asked for."""
        self._prepared = False
        self._outlines.submit(self._stop_preview)

    def drop_requests(self) -> None:
        """Those who asked are gone."""
        for lane in (self._thumbnail, self._pictures, self._outlines):
            lane.forget()

    def close(self) -> None:
        self._closing.set()
        for lane in (self._thumbnail, self._pictures, self._outlines):
            lane.close()
        self._stop_preview()
        if self._seeker is not None:
            self._seeker.close()
        self.deleteLater()

    def _stop_preview(self) -> None:
        if self._preview:
            self._preview.stop()
        self._preview = None

    def _picture(self, index: int, longest_side_px: int) -> Picture:
        from body2vec_desktop.video.seeker import FrameSeeker

        with self._opening:
            if self._seeker is None:
                self._seeker = FrameSeeker(self.path)
        frame = self._seeker.frame(index)
        return Picture(index, frame.rgb(longest_side_px), frame.size())

    def _outline(self, index: int, examples: list[Silhouette]) -> Silhouette:
        from body2vec_desktop.pipeline.mask_preview import MaskPreview

        self._preview = self._preview or MaskPreview(self.path)
        self._preview.teach(examples)
        return self._preview.silhouette(index, self._closing)
