"""Masks as PNG files, for a video, a photo or a folder of photos."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.pipeline.events import Event
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.video.reader import VideoInfo, probe


@dataclass(frozen=True)
class MaskJob:
    source: Path
    files: dict[int, Path]
    """Where each wanted frame goes, in the frames' order."""
    at_measuring_quality: bool
    chroma: bool


@dataclass(frozen=True)
class MasksWritten:
    count: int
    without_person: tuple[str, ...]
    """The names of those that came out empty."""


def write_masks(
    source: Path,
    folder: Path,
    frames: list[int] | None = None,
    chroma: bool = False,
    on_event: Callable[[Event], None] = lambda _: None,
) -> MasksWritten:
    """Blocks while a worker does it. Raises `InvalidValue`, `Refusal` or `WorkerCrashed`."""
    info = probe(source)
    wanted = sorted(set(frames)) if frames else range(info.frame_count)
    if wanted[0] < 0 or wanted[-1] >= info.frame_count:
        raise InvalidValue(f"There is no such frame: they are numbered from 0 to {info.frame_count - 1}.")
    names = _file_names(info)
    files = {index: folder / names[index] for index in wanted}
    among_photos = source.is_dir() and folder.exists() and folder.samefile(source)
    if among_photos or any(file.exists() and file.samefile(source) for file in files.values()):
        raise InvalidValue(
            "Masks saved beside the photos could replace them or be taken for them. Give another folder."
        )

    job = MaskJob(source, files, bool(frames or info.photos), chroma)
    with Worker("body2vec_desktop.pipeline.mask_files_worker:serve", job) as worker:
        while not isinstance(message := worker.receive(), MasksWritten):
            on_event(message)
        return message


def _file_names(info: VideoInfo) -> list[str]:
    if not info.photos:
        return [f"{index:05d}.png" for index in range(info.frame_count)]
    stems = Counter(photo.stem.casefold() for photo in info.photos)
    return [f"{photo.stem if stems[photo.stem.casefold()] == 1 else photo.name}.png" for photo in info.photos]
