"""`body2vec [FILE]` and `body2vec demo`."""

import argparse
import os
import signal
import sys

from body2vec_desktop.core.refusal import InvalidValue


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "open the window and measure the sample video"
    commands.add_parser("demo", help=summary, description=summary).set_defaults(run=run, file=None, demo=True)


def run(arguments: argparse.Namespace) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise InvalidValue("There is no screen to open the window on. `body2vec measure` works without one.")
    from body2vec_desktop.gui.app import run as open_window

    for stop in (signal.SIGINT, signal.SIGTERM):  # Qt's loop would swallow the KeyboardInterrupt.
        signal.signal(stop, signal.SIG_DFL)
    return open_window(file=arguments.file, demo=arguments.demo)
