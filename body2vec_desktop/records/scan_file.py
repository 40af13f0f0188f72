"""A scan as one file: gzipped MessagePack, with a format version."""

import gzip
import io
import zlib
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from body2vec_desktop.core.paths import write_atomically
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import Scan

FORMAT_VERSION = 1
SCAN_FILE_NAME = "scan.body2vec"


@dataclass(frozen=True)
class _Envelope:
    format_version: int
    scan: msgspec.Raw


def save_scan(scan: Scan, path: Path) -> None:
    envelope = _Envelope(FORMAT_VERSION, msgspec.Raw(msgspec.msgpack.encode(scan, enc_hook=_encode_array)))
    write_atomically(path, gzip.compress(msgspec.msgpack.encode(envelope), compresslevel=1))


def load_scan(path: Path) -> Scan:
    try:
        envelope = msgspec.msgpack.decode(gzip.decompress(path.read_bytes()), type=_Envelope)
        if envelope.format_version > FORMAT_VERSION:
            raise Refusal(Cause.NEWER_FORMAT)
        return msgspec.msgpack.decode(envelope.scan, type=Scan, dec_hook=_decode_array)
    except (gzip.BadGzipFile, zlib.error, EOFError, msgspec.DecodeError) as error:
        raise Refusal(Cause.NOT_A_SCAN) from error
    except OSError as error:
        raise Refusal(Cause.UNREADABLE, {"reason": error.strerror}) from error


def _encode_array(value: np.ndarray | np.generic) -> object:
    if isinstance(value, np.generic):
        return value.item()
    buffer = io.BytesIO()
    np.save(buffer, value, allow_pickle=False)
    return buffer.getvalue()


def _decode_array(_: type, content: bytes) -> np.ndarray:
    return np.load(io.BytesIO(content), allow_pickle=False)
