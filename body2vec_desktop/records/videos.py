"""Knowing a video again, and copying one without what it says about where it was filmed."""

import hashlib
from pathlib import Path

import av

from body2vec_desktop.reconstruction.scanner.files import is_scanner_file
from body2vec_desktop.video.container import open_video, refusing_faults


def fingerprint(source: Path) -> str:
    """Of the pictures as stored: the same after renaming or loss of tags, but not after trimming or re-encoding.

    `source` is a video, a folder of photos or a scanner file. It is read whole, so call this off the window's thread.
    """
    digest = hashlib.sha256()
    if source.is_dir():
        from body2vec_desktop.video.photos import is_photo  # Loads the photo decoders, which a video does not need.

        with refusing_faults():
            for each in sorted(
                hashlib.sha256(path.read_bytes()).digest() for path in source.iterdir() if is_photo(path)
            ):
                digest.update(each)
    elif is_scanner_file(source):
        with refusing_faults(), source.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
    else:
        with open_video(source) as (container, stream), refusing_faults():
            for packet in container.demux(stream):
                digest.update(bytes(packet))
    return digest.hexdigest()


def copy_pictures(video: Path, copy: Path) -> None:
    """The main track, not re-encoded, with no sound, no other track and no tags: phones keep GPS in both of those."""
    with open_video(video) as (container, stream), copy.open("wb") as file, av.open(file, "w", "mp4") as output:
        track = output.add_stream_from_template(stream)
        track.metadata.clear()
        for packet in container.demux(stream):
            if packet.size:
                packet.stream = track
                output.mux(packet)
