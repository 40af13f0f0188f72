"""Masks kept in files: PNGs, or a VGG Image Annotator project."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.translation import tr
from body2vec_desktop.study.masks.via import Drawing, read_via
from body2vec_desktop.video.container import refusing_faults
from body2vec_desktop.video.frames import Size
from body2vec_desktop.video.photos import Photo, is_photo

MASK_ENDING = re.compile(r"[._-]mask$", re.IGNORECASE)
_MOST_LABELS = 64
"""A picture whose values stay under this numbers its classes, where others shade from black to white."""
_OVERHANG = 1.02
"""VIA lets a corner be dragged a little past the picture's edge."""


@dataclass(frozen=True)
class StoredMask:
    file: Path
    drawing: Drawing | None = None

    @property
    def name(self) -> str:
        return self.drawing.name if self.drawing else self.file.name

    def read(self, size: Size) -> np.ndarray:
        """True on the person. `size` is that of its frame, upright."""
        if not self.drawing:
            mask = _read_png(self.file)
            self._require(size, (mask.shape[1], mask.shape[0]))
            return mask
        beside = self.file.with_name(self.name)
        self._require(size, self.drawing.size or (Photo.at(beside).size if is_photo(beside) else size))
        if any((region.corners > _OVERHANG * np.array(size)).any() for region in self.drawing.regions):
            problem = tr("The outline of {name} runs off its frame, which is {size}.", name=self.name, size=_px(size))
            raise _wrong_size(problem)
        return self.drawing.mask(size)

    def _require(self, size: Size, own: Size) -> None:
        if own != size:
            sizes = {"own": _px(own), "size": _px(size)}
            problem = tr("The mask of {name} is {own}, but its frame is {size}.", name=self.name, **sizes)
            raise _wrong_size(problem)


def stored_masks(place: Path) -> list[StoredMask]:
    """`place` is a folder of PNGs, one PNG, or a VIA file."""
    if not place.exists():
        raise InvalidValue(tr("There are no masks at {path}: nothing has that name.", path=place))
    with refusing_faults():
        if place.is_file() and place.suffix.lower() != ".png":
            return [StoredMask(place, drawing) for drawing in read_via(place)]
        files = sorted(place.iterdir()) if place.is_dir() else [place]
        return [StoredMask(file) for file in files if file.suffix.lower() == ".png" and not file.name.startswith(".")]


def _read_png(file: Path) -> np.ndarray:
    try:
        with Image.open(file, formats=["PNG"]) as stored:
            image = ImageOps.exif_transpose(stored)
            shades = np.asarray(image if image.mode in ("L", "I;16") else image.convert("RGBA"))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InvalidValue(tr("The mask {name} is damaged, or is not a PNG.", name=file.name)) from error
    if shades.ndim == 3:
        shades = shades[..., 3] if shades[..., 3].min() < 128 else shades[..., :3].max(axis=2)
    brightest = int(shades.max())
    if brightest < _MOST_LABELS:
        mask, blurred = shades > 0, 0.0
    else:
        mask = shades > brightest / 2
        blurred = float(np.mean((shades > 0.1 * brightest) & (shades < 0.9 * brightest)))
    if blurred > 0.2 or np.r_[mask[0], mask[-1], mask[:, 0], mask[:, -1]].mean() > 0.8:
        raise InvalidValue(tr("{name} is not a mask of a white person on black.", name=file.name))
    return mask


def _wrong_size(problem: str) -> InvalidValue:
    return InvalidValue(problem + " " + tr("Draw masks on the upright frames at their full size."))


def _px(size: Size) -> str:
    return "{} \N{MULTIPLICATION SIGN} {} px".format(*size)
