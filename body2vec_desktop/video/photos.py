"""A folder of photos, or one photo, as numbered frames."""

import re
import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Self

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video.container import noticing_loss, refusing_faults
from body2vec_desktop.video.frames import Frame, Size, VideoInfo
from body2vec_desktop.video.limits import MAX_PHOTO_MEGAPIXELS, MAX_PHOTOS, photo_too_large

PHOTO_SUFFIXES = (".jpg", ".jpeg", ".heic", ".heif", ".png")
_FORMATS = ("JPEG", "HEIF", "PNG")
_TRANSPOSED_ORIENTATIONS = (5, 6, 7, 8)

pillow_heif.register_heif_opener()
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # Our own limit decides.


@dataclass(frozen=True)
class Photo:
    """Holds no pixels: the file is read whenever they are asked for."""

    path: Path
    size: Size
    taken_at: datetime | None

    @classmethod
    def at(cls, path: Path) -> Self:
        with _open_photo(path) as image:
            return cls(path, _swap_if_turned(image, image.size), _taken_at(image))

    def rgb(self, size: Size) -> np.ndarray:
        return self._upright(size, "RGB")

    def grey(self, size: Size) -> np.ndarray:
        return self._upright(size, "L")

    def held_at(self, size: Size) -> Self:
        return replace(self, size=size)

    def _upright(self, size: Size, mode: str) -> np.ndarray:
        with _open_photo(self.path) as image:
            stored_size = _swap_if_turned(image, size)
            # A JPEG decodes faster when smaller; the box then says how much of its last row and column is picture.
            _, box = image.draft(mode, stored_size) or (mode, None)
            resized = image.convert(mode).resize(stored_size, Image.Resampling.HAMMING, box)
            return np.array(ImageOps.exif_transpose(resized))


class Album:
    """Photos in the order taken, counted as one a second."""

    def __init__(self, path: Path) -> None:
        photos = [Photo.at(file) for file in _photo_files(path)]
        if all(photo.taken_at for photo in photos):  # Cameras' file numbers wrap round; the clock does not.
            photos.sort(key=lambda photo: photo.taken_at.timestamp() if photo.taken_at else 0)
        self._photos = photos

    def __len__(self) -> int:
        return len(self._photos)

    def describe(self) -> VideoInfo:
        first, files = self._photos[0], tuple(photo.path for photo in self._photos)
        return VideoInfo(len(self), float(len(self) - 1), first.taken_at, first.size, files)

    def start_for(self, index: int) -> int:
        return index

    def frames(self, start: int = 0) -> Generator[Frame]:
        for index in range(start, len(self)):
            yield Frame(index, float(index), self._photos[index])


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in PHOTO_SUFFIXES and path.is_file()


def _photo_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    with refusing_faults():
        # macOS leaves a hidden "._" twin beside every file on a stick.
        files = [file for file in path.iterdir() if not file.name.startswith(".") and is_photo(file)]
    if not files:
        raise Refusal(Cause.NO_PHOTOS)
    if len(files) > MAX_PHOTOS:
        raise Refusal(Cause.TOO_MANY_PHOTOS, {"limit": MAX_PHOTOS})
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda number: number[0].zfill(20), file.name.casefold()))


@contextmanager
def _open_photo(path: Path) -> Iterator[Image.Image]:
    with noticing_loss(path), refusing_faults(), path.open("rb") as file:
        try:
            with Image.open(file, formats=_FORMATS) as image:
                if image.width * image.height > 1e6 * MAX_PHOTO_MEGAPIXELS:
                    raise photo_too_large()
                yield image
        except Image.DecompressionBombError as error:
            raise photo_too_large() from error
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
            if getattr(error, "errno", None):  # The disk's fault, not the photo's.
                raise
            raise Refusal(Cause.BAD_PHOTO, {"name": path.name}) from error


def _swap_if_turned(image: Image.Image, size: Size) -> Size:
    turned = image.getexif().get(ExifTags.Base.Orientation) in _TRANSPOSED_ORIENTATIONS
    return (size[1], size[0]) if turned else size


def _taken_at(image: Image.Image) -> datetime | None:
    tags = image.getexif().get_ifd(ExifTags.IFD.Exif)
    with suppress(KeyError, TypeError, ValueError, OSError):
        return datetime.strptime(tags[ExifTags.Base.DateTimeOriginal], "%Y:%m:%d %H:%M:%S").astimezone()
    return None
