"""Progress on standard error, and nothing but the result on standard output."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from body2vec_desktop.pipeline.events import Event, Progress

_STDOUT, _STDERR = 1, 2


@contextmanager
def showing_progress() -> Iterator[Callable[[Event], None]]:
    """A bar on a terminal, and elsewhere a line for each stage. What workers print meanwhile goes with it."""
    announced = set()
    layout = "{desc:<30} {percentage:3.0f}% |{bar}| {elapsed}"
    with _stdout_on_stderr(), tqdm(total=1, bar_format=layout, leave=False, disable=None) as bar:

        def show(event: Event) -> None:
            if not isinstance(event, Progress):
                return
            if not bar.disable:
                bar.n = min(1, event.fraction)
                bar.set_description_str(event.stage)
            elif event.stage not in announced:
                announced.add(event.stage)
                print(event.stage, file=sys.stderr)

        yield show


@contextmanager
def _stdout_on_stderr() -> Iterator[None]:
    original = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(original, _STDOUT)
        os.close(original)
