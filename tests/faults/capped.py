"""Opens files under a cap on memory and processor time, and prints what came of each: `-m tests.faults.capped FILE...`.

It is a process of its own, since it limits itself.
"""

import resource
import sys
from pathlib import Path

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.reconstruction.scanner.files import is_scanner_file, read_shape
from body2vec_desktop.video.reader import probe

MOST_BYTES = 10**9
MOST_SECONDS_IN_ALL = 15


def outcome(path):
    try:
        (read_shape if is_scanner_file(path) else probe)(path)
    except Refusal as refusal:
        return refusal.cause.name
    except MemoryError:
        return "out of memory"
    return "opened"


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS_IN_ALL, MOST_SECONDS_IN_ALL))
    for name in sys.argv[1:]:
        print(outcome(Path(name)), flush=True)
