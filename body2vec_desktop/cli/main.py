"""The `body2vec` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from body2vec_desktop import __version__
from body2vec_desktop.cli import compare, doctor, export, mask, masks, measure, sheet, study, window
from body2vec_desktop.cli.exits import exit_code_of

COMMANDS = (window, measure, mask, export, compare, study, masks, sheet, doctor)
"""Each has `add_parser(commands)`, whose parser's default `run(arguments)` does the work."""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(list(sys.argv[1:] if argv is None else argv))
    if isinstance(sys.stdout, io.TextIOWrapper):  # A folder's name may not fit the console's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Unwind as for Ctrl-C, so that scratch files go.
    return exit_code_of(lambda: arguments.run(arguments))


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="body2vec",
        usage="body2vec [FILE]\n       body2vec COMMAND ...",
        description="Waist and hip girths from a phone video. With no command, opens the window, on FILE if given.",
        epilog="Exit codes: 0 done, 1 a fault, 2 a wrong call, 3 a refusal whose last line says what to do.",
    )
    parser.add_argument("--version", action="version", version=f"body2vec {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="body2vec", required=True)
    for command in COMMANDS:
        command.add_parser(commands)
    if not words:
        return argparse.Namespace(run=window.run, file=None, demo=False)
    if len(words) == 1 and words[0] not in commands.choices and not words[0].startswith("-"):
        file = Path(words[0])
        if not file.exists():
            parser.error(f"{file} is neither a file nor one of the commands: {', '.join(commands.choices)}")
        return argparse.Namespace(run=window.run, file=file, demo=False)
    return parser.parse_args(words)
