"""The process behind `MaskPreview`."""

from functools import cached_property
from multiprocessing.connection import Connection
from pathlib import Path

from body2vec_desktop.bremnet.light import LightOutliner, choose_lessons
from body2vec_desktop.bremnet.outliner import Outliner
from body2vec_desktop.bremnet.trained_outliner import outliner_in_use
from body2vec_desktop.bremnet.weights import missing_models
from body2vec_desktop.core.silhouette import Silhouette
from body2vec_desktop.video.seeker import FrameSeeker

_REFIT_SHARE = 0.25
"""A fit holds up the picture, so it waits until this share of the outlines is new."""
_FOLLOWING_S = 1


def serve(connection: Connection, video: Path) -> None:
    previewer = _Previewer(video)
    if not (connection.poll() or missing_models()):
        previewer.outline(0)  # Loads the models while the user is busy elsewhere.
    while True:
        index, news = connection.recv()
        previewer.learn(news)
        if not connection.poll():  # Else the user has already moved on.
            connection.send(previewer.outline(index))


class _Previewer:
    def __init__(self, video: Path) -> None:
        self._frames = FrameSeeker(video)
        self._taught: dict[int, Silhouette] = {}
        self._unfitted_count = 0
        self._last_time_s = 0.0

    @cached_property
    def _heavy(self) -> Outliner:
        return outliner_in_use()

    @cached_property
    def _light(self) -> LightOutliner:
        return LightOutliner()

    def learn(self, news: dict[int, Silhouette]) -> None:
        usable = {frame: each for frame, each in news.items() if each.rings}
        self._taught |= usable
        self._unfitted_count += len(usable)

    def outline(self, index: int) -> Silhouette:
        if self._unfitted_count > _REFIT_SHARE * len(self._taught):
            self._fit()
        frame = self._frames.frame(index)
        if self._taught:
            found = self._light.outline(frame.rgb(), index)
        else:
            if abs(frame.time_s - self._last_time_s) > _FOLLOWING_S:
                self._heavy.forget()
            self._last_time_s = frame.time_s
            found = self._heavy.outline(frame.rgb(), index)
        return found or Silhouette(index, *frame.size(), (), doubtful=True)

    def _fit(self) -> None:
        vars(self).pop("_heavy", None)  # Its memory is better spent on the scan.
        chosen = choose_lessons(self._taught.values())
        self._light.fit([(self._frames.frame(each.frame).rgb(), each) for each in chosen])
        self._unfitted_count = 0
