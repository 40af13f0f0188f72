"""Opens a video file, and that file alone; what goes wrong becomes a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition

from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.video.limits import MAX_VIDEO_SIDE_PX, video_too_large

# FFmpeg gets an open file, two formats and no protocol, so a playlist or a reference movie leads nowhere.
_CONFINED = {"format_whitelist": "mov,matroska", "protocol_whitelist": "none"}
_DECODER_CAP = {"max_pixels": str(MAX_VIDEO_SIDE_PX**2)}
_MATROSKA_SIGNATURE = b"\x1a\x45\xdf\xa3"


@contextmanager
def refusing_faults() -> Iterator[None]:
    """For reading a file that is known to be a video."""
    try:
        yield
    except av.FFmpegError as error:
        raise Refusal(Cause.CUT_FILE) from error
    except OSError as error:
        raise Refusal(Cause.UNREADABLE, {"reason": error.strerror}) from error


@contextmanager
def noticing_loss(path: Path) -> Iterator[None]:
    """A stick that is pulled out looks like damage to whatever is reading from it, but the file itself is sound."""
    try:
        yield
    except Refusal as refusal:
        with refusing_faults():
            if not path.exists():
                raise Refusal(Cause.NO_FILE) from refusal
        raise


@contextmanager
def open_video(path: Path) -> Iterator[tuple[InputContainer, av.VideoStream]]:
    """The file and its main video track."""
    with refusing_faults():
        if not path.is_file():  # Opening a pipe would wait for ever.
            raise Refusal(Cause.NOT_A_VIDEO if path.exists() else Cause.NO_FILE)
        file = path.open("rb")
    with noticing_loss(path), file:
        with refusing_faults():
            start = file.read(8)
            if not start:
                raise Refusal(Cause.NOT_A_VIDEO)
            file.seek(0)
            try:
                container = av.open(_FailingOnce(file), "r", options=_DECODER_CAP, container_options=_CONFINED)
            except av.FFmpegError as error:
                began_as_video = start[4:] == b"ftyp" or start[:4] == _MATROSKA_SIGNATURE
                raise Refusal(Cause.CUT_FILE if began_as_video else Cause.NOT_A_VIDEO) from error
        with container:
            yield container, _main_track(container)


class _FailingOnce:
    """FFmpeg reads on after a disk error, and PyAV prints a traceback for every one but the last."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._failed = file, False
        self.seek, self.tell = file.seek, file.tell

    def read(self, size: int) -> bytes:
        try:
            return b"" if self._failed else self._file.read(size)
        except OSError:
            self._failed = True
            raise


def _main_track(container: InputContainer) -> av.VideoStream:
    tracks = [
        track
        for track in container.streams.video
        if track.cctx is not None and not track.disposition & Disposition.attached_pic
    ]
    if not tracks:
        raise Refusal(Cause.NOT_A_VIDEO)
    # Other tracks hold a few sharper stills, or a small preview or depth map. FFmpeg's "best" can be the stills.
    most_frames = max(track.frames for track in tracks)
    stream = max(tracks, key=lambda track: (2 * track.frames >= most_frames, track.cctx.width * track.cctx.height))
    if max(stream.cctx.width, stream.cctx.height) > MAX_VIDEO_SIDE_PX:
        raise video_too_large()
    stream.cctx.options = dict(_DECODER_CAP)
    stream.cctx.thread_type = "AUTO"
    return stream
