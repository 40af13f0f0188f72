"""Videos and photos, and which stored mask belongs to which of their frames."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.study.masks.stored import MASK_ENDING, StoredMask, stored_masks
from body2vec_desktop.video.frames import Size, VideoInfo
from body2vec_desktop.video.photos import Photo
from body2vec_desktop.video.reader import probe


@dataclass(frozen=True)
class Input:
    source: Path
    """A video, a photo or a folder of photos."""
    truth: Path | None = None
    """A folder of PNGs or a VIA file. None looks for `NAME.masks` beside it, then for `*.mask.png` among photos."""


@dataclass(frozen=True)
class Footage:
    source: Path
    info: VideoInfo
    truth: dict[int, StoredMask] = field(default_factory=dict)

    @classmethod
    def at(cls, source: Path) -> Self:
        return cls(source.absolute(), probe(source))

    @property
    def frames(self) -> list[int]:
        """All, but for masks that lie among photos."""
        photos = self.info.photos
        return [at for at in range(self.info.frame_count) if not (photos and MASK_ENDING.search(photos[at].stem))]

    def size(self, frame: int) -> Size:
        return Photo.at(self.info.photos[frame]).size if self.info.photos else self.info.size

    def name(self, frame: int) -> str:
        """With no extension. A mask of this name belongs to the frame."""
        return self.info.photos[frame].stem if self.info.photos else f"{self.source.stem}-{frame:05d}"

    def true_mask(self, frame: int) -> np.ndarray:
        stored = self.truth[frame]
        mask = stored.read(self.size(frame))
        if not mask.any():
            raise InvalidValue(tr("The true mask of {name} is empty. Draw the person, or remove it.", name=stored.name))
        return mask

    def match(self, place: Path) -> dict[int, StoredMask]:
        """The masks there that belong to these frames, in the frames' order."""
        pictures = {photo.resolve() for photo in self.info.photos if not MASK_ENDING.search(photo.stem)}
        stored = [each for each in stored_masks(place) if each.file.resolve() not in pictures]
        drawn = [each for each in stored if not each.drawing or each.drawing.regions]
        if not drawn:
            raise InvalidValue(tr("{path} holds no PNG mask and no drawn region.", path=place))
        matched: dict[int, StoredMask] = {}
        for mask in drawn:
            frame = self._photo_of(mask) if self.info.photos else self._frame_of(mask)
            if frame is not None and (other := matched.setdefault(frame, mask)) is not mask:
                raise InvalidValue(tr("{one} and {other} are masks of one frame.", one=other.name, other=mask.name))
        if not matched:
            names = {"found": drawn[0].name, "wanted": f"{self.name(next(iter(self.frames), 0))}.png"}
            problem = tr("No mask in {path} matches a frame of {source}.", path=place, source=self.source.name)
            raise InvalidValue(problem + " " + tr("They have names like {found}, not like {wanted}.", **names))
        return dict(sorted(matched.items()))

    def _frame_of(self, mask: StoredMask) -> int | None:
        pattern = rf"(?:{re.escape(self.source.stem)}[._ -]|(?:frame|mask)[._ -]?)?([0-9]+)"
        if not (number := re.fullmatch(pattern, _stem(mask), re.IGNORECASE)):
            return None
        if int(number[1]) >= self.info.frame_count:
            values = {"name": mask.name, "source": self.source.name, "last": self.info.frame_count - 1}
            raise InvalidValue(tr("{name} is not of {source}, whose frames run from 0 to {last}.", **values))
        return int(number[1])

    def _photo_of(self, mask: StoredMask) -> int | None:
        photos = {frame: self.info.photos[frame] for frame in self.frames}
        whole_name = (mask.name if mask.drawing else _stem(mask)).casefold()
        found = [frame for frame, photo in photos.items() if photo.name.casefold() == whole_name]
        found = found or [frame for frame, photo in photos.items() if photo.stem.casefold() == _stem(mask).casefold()]
        if len(found) > 1:
            raise InvalidValue(tr("{name} could belong to more than one frame. Rename them.", name=mask.name))
        return found[0] if found else None


def open_inputs(inputs: Sequence[Input], needs_truth: bool = True) -> tuple[list[Footage], tuple[str, ...]]:
    """Reads every true mask once, so that a bad one stops the job before the long work. Also names those unused."""
    opened, offered, taken = [], set(), set()
    for each in inputs:
        footage = Footage.at(each.source)
        if place := each.truth or _truth_beside(footage):
            footage = replace(footage, truth=footage.match(place))
            photos = {photo.resolve() for photo in footage.info.photos}
            offered |= {_key(mask) for mask in stored_masks(place) if mask.file.resolve() not in photos}
        elif needs_truth:
            raise InvalidValue(tr("Give the true masks of {source}: PNGs, or a VIA project.", source=each.source.name))
        for frame, mask in footage.truth.items():
            if _key(mask) in taken:
                raise InvalidValue(tr("{name} could belong to more than one frame. Rename them.", name=mask.name))
            taken.add(_key(mask))
            footage.true_mask(frame)
        opened.append(footage)
    return opened, tuple(name for _, name in sorted(offered - taken))


def spread_evenly(frames: Iterable[int], count: int | None) -> list[int]:
    """The middle one of each of `count` equal stretches; None takes all."""
    every = list(frames)
    count = min(count or len(every), len(every))
    return [every[(2 * stretch + 1) * len(every) // (2 * count)] for stretch in range(count)]


def _truth_beside(footage: Footage) -> Path | None:
    folder = footage.source.parent / f"{footage.source.stem}.masks"
    if folder.is_dir():
        return folder
    return footage.source if len(footage.frames) < footage.info.frame_count else None


def _stem(mask: StoredMask) -> str:
    return MASK_ENDING.sub("", Path(mask.name).stem)


def _key(mask: StoredMask) -> tuple[Path, str]:
    return mask.file.resolve(), mask.name
