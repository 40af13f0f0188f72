"""Every masker's mask of each frame, whether a network makes it or a file holds it."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import repeat
from pathlib import Path
from typing import Self

import numpy as np

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.pipeline.mask_maker import Kind, Masker, MaskMaker, MaskProgress, OnProgress, Step
from body2vec_desktop.pipeline.worker import Cancelled
from body2vec_desktop.study.masks.footage import Footage
from body2vec_desktop.study.masks.stored import StoredMask

Masks = dict[Masker, np.ndarray]


class Masking(ExitStack):
    """Checks and loads the maskers on entering. `work` holds each input with the frames wanted of it."""

    def __init__(
        self,
        maskers: Sequence[Masker],
        work: Sequence[tuple[Footage, list[int]]],
        on_progress: OnProgress,
        cancel: threading.Event | None,
    ) -> None:
        super().__init__()
        if len(set(maskers)) < len(maskers):
            raise InvalidValue(tr("The same masker is given twice."))
        self._work, self._on_progress, self._cancel = work, on_progress, cancel
        self._saved = [
            {each: _saved(each, footage, frames) for each in maskers if each.kind is Kind.SAVED}
            for footage, frames in work
        ]
        used = [(masker, mask.file) for each in self._saved for masker in each for mask in each[masker].values()]
        if twice := [file for (_, file), count in Counter(used).items() if count > 1 and file.suffix == ".png"]:
            raise InvalidValue(tr("{name} could belong to more than one frame. Rename them.", name=twice[0].name))
        networks = [each for each in maskers if each.kind is not Kind.SAVED]
        self._maker = MaskMaker(networks, on_progress, cancel) if networks else None
        self._done = 0

    def __enter__(self) -> Self:
        if self._maker:
            self.enter_context(self._maker)
        return self

    @property
    def unavailable(self) -> dict[Masker, str]:
        return self._maker.unavailable if self._maker else {}

    def masks(self, place: int) -> Iterator[tuple[int, Masks]]:
        """For each frame of the input at that place in the work."""
        footage, frames = self._work[place]
        self._report()
        made = self._maker.masks(footage.source, frames) if self._maker else repeat({}, len(frames))
        for frame, masks in zip(frames, made, strict=True):
            if self._cancel and self._cancel.is_set():
                raise Cancelled
            size = footage.size(frame)
            yield frame, masks | {masker: stored[frame].read(size) for masker, stored in self._saved[place].items()}
            self._done += 1
            self._report()

    def _report(self) -> None:
        self._on_progress(MaskProgress(Step.OUTLINING, self._done / sum(len(frames) for _, frames in self._work)))


def _saved(masker: Masker, footage: Footage, frames: list[int]) -> dict[int, StoredMask]:
    """From the subfolder named after the input, where there is one."""
    folder = masker.path or Path()
    own = folder / footage.source.stem
    stored = footage.match(own if own.is_dir() else folder)
    if missing := [frame for frame in frames if frame not in stored]:
        raise InvalidValue(tr("{path} holds no mask of {name}.", path=folder, name=footage.name(missing[0])))
    return stored
