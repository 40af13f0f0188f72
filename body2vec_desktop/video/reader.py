"""Reads a video, a folder of photos or one photo, from start to end."""

from collections.abc import Iterator
from pathlib import Path

from body2vec_desktop.video.clip import Clip
from body2vec_desktop.video.container import refusing_faults
from body2vec_desktop.video.frames import Frame, VideoInfo
from body2vec_desktop.video.photos import Album, is_photo

__all__ = ["VideoInfo", "open_source", "probe", "read_frames"]


def open_source(path: Path) -> Clip | Album:
    with refusing_faults():
        return Album(path) if path.is_dir() or is_photo(path) else Clip(path)


def probe(path: Path) -> VideoInfo:
    """Quick. Raises every `Refusal` that reading would, but for damage inside a later frame."""
    return open_source(path).describe()


def read_frames(path: Path) -> Iterator[Frame]:
    """Exactly the frames that `probe` counts, numbered from 0."""
    return open_source(path).frames()
