"""`body2vec masks`: judges and trains the maskers."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from body2vec_desktop.cli.exits import REFUSED
from body2vec_desktop.cli.output import require_writable_folder
from body2vec_desktop.core.refusal import InvalidValue

if TYPE_CHECKING:
    from body2vec_desktop.pipeline.mask_maker import Masker, OnProgress
    from body2vec_desktop.study.masks.footage import Input
    from body2vec_desktop.study.masks.tables import Table

_MASKERS = "bremnet[=WEIGHTS], stock, light, mask-rcnn[=WEIGHTS] or saved=DIR"
_DOWNLOAD = "mask-rcnn with no file downloads 170 MB once"


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "score masks against true ones, compare two maskers, or train BRemNet"
    parser = commands.add_parser("masks", help=summary, description=summary)
    jobs = parser.add_subparsers(title="jobs", metavar="JOB", required=True)

    def job(name: str, run: object, summary: str, takes_truth: bool = True) -> Any:
        parser = jobs.add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run)
        if takes_truth:
            parser.add_argument("inputs", type=Path, nargs="+", metavar="INPUT", help="a video or a folder of photos")
            about = "a folder of PNG masks or a VIA file, for all inputs or once for each (default: NAME.masks)"
            parser.add_argument("--truth", type=Path, action="append", default=[], metavar="PATH", help=about)
        return parser.add_argument

    add = job("frames", _frames, "save frames to draw true masks on", takes_truth=False)
    add("videos", type=Path, nargs="+", metavar="VIDEO")
    add("--count", type=_count, default=20, metavar="N", help="from each video, evenly spread (default: 20)")
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for the PNGs")

    add = job("score", _score, "score maskers against true masks (the paper's Table 1)")
    about = f"{_MASKERS}; may be repeated (default: bremnet); {_DOWNLOAD}"
    add("--masker", action="append", metavar="M", help=about)
    add("--out", type=Path, metavar="DIR", help="the folder for the tables and error pictures")

    add = job("compare", _compare, "set two maskers against each other (the paper's Tables 2 and 3)")
    add("--masker", default="bremnet", metavar="M", help=f"{_MASKERS} (default: bremnet)")
    add("--against", required=True, metavar="M", help=f"the other masker; {_DOWNLOAD}")
    add("--count", type=_count, default=argparse.SUPPRESS, metavar="N|all", help="frames of each input (default: 100)")
    add("--out", type=Path, metavar="DIR", help="the folder for the tables and pictures")

    add = job("train", _train, "fine-tune BRemNet's pixel classifier, and score it on frames held out")
    add("--out", type=Path, required=True, metavar="FILE.safetensors", help="for the weights")
    add("--steps", type=int, default=argparse.SUPPRESS, metavar="N", help="of training (default: 600)")
    add("--report", type=Path, metavar="DIR", help="the folder for the held-out tables and error pictures")

    add = job("weights", _weights, "say which weights measure, or choose others", takes_truth=False)
    add("file", type=Path, nargs="?", metavar="FILE.safetensors", help="measure with these from now on")
    add("--stock", action="store_true", help="go back to the weights that body2vec came with")


def _frames(arguments: argparse.Namespace) -> None:
    from body2vec_desktop.study.masks.result_files import save_frames

    with _working(arguments.out) as show:
        files = save_frames(arguments.videos, arguments.out, arguments.count, show)
    print(f"Saved {len(files)} PNG{'s' * (len(files) != 1)} in {arguments.out}")


def _score(arguments: argparse.Namespace) -> int:
    from body2vec_desktop.study.masks.result_files import save_scores
    from body2vec_desktop.study.masks.scoring import score_masks
    from body2vec_desktop.study.masks.tables import score_table

    maskers = [_masker(text) for text in arguments.masker or ["bremnet"]]
    with _working(arguments.out) as show:
        scores = score_masks(_inputs(arguments), maskers, show)
    _print(score_table(scores))
    if not scores.frames:
        return _refuse(scores.unavailable)
    if arguments.out:
        save_scores(scores, arguments.out)
        print(f"Saved in {arguments.out}")
    return 0


def _compare(arguments: argparse.Namespace) -> int:
    from body2vec_desktop.study.masks.comparing import USUAL_FRAME_COUNT, compare_maskers
    from body2vec_desktop.study.masks.result_files import save_comparison
    from body2vec_desktop.study.masks.tables import comparison_tables

    first, second = _masker(arguments.masker), _masker(arguments.against)
    count = getattr(arguments, "count", USUAL_FRAME_COUNT)
    with _working(arguments.out) as show:
        comparison = compare_maskers(_inputs(arguments), first, second, count, show)
    _print(*comparison_tables(comparison))
    if not comparison.videos:
        return _refuse(comparison.against_truth.unavailable)
    if arguments.out:
        save_comparison(comparison, arguments.out)
        print(f"Saved in {arguments.out}")
    return 0


def _train(arguments: argparse.Namespace) -> None:
    from body2vec_desktop.study.masks.result_files import save_scores
    from body2vec_desktop.study.masks.tables import training_table
    from body2vec_desktop.study.masks.training import USUAL_STEPS, train_classifier

    with _working(arguments.out.parent, arguments.report) as show:
        training = train_classifier(_inputs(arguments), arguments.out, getattr(arguments, "steps", USUAL_STEPS), show)
    _print(training_table(training))
    if arguments.report:
        save_scores(training.held_out, arguments.report)
    print(f"Saved {arguments.out}. Nothing measures with it until you choose it with `body2vec masks weights`.")


def _weights(arguments: argparse.Namespace) -> None:
    from body2vec_desktop.bremnet.trained_weights import choose_weights, weights_in_use
    from body2vec_desktop.study.masks.tables import describe_weights

    if arguments.file and arguments.stock:
        raise InvalidValue("Give a file or --stock, not both.")
    weights = choose_weights(arguments.file) if arguments.file or arguments.stock else weights_in_use()
    print(f"In use: {describe_weights(weights)}")
    if weights:
        print("They shape every girth from a video. Check them against tape. `masks weights --stock` goes back.")


def _inputs(arguments: argparse.Namespace) -> list[Input]:
    from body2vec_desktop.study.masks.footage import Input

    sources, truths = arguments.inputs, arguments.truth or [None]
    if len(truths) not in (1, len(sources)):
        raise InvalidValue("Give --truth once for all inputs, or once for each in their order.")
    return [Input(source, truths[place % len(truths)]) for place, source in enumerate(sources)]


def _masker(text: str) -> Masker:
    from body2vec_desktop.pipeline.mask_maker import Kind, Masker

    name, equals, path = text.partition("=")
    allowed = (Kind.BREMNET, Kind.MASK_RCNN, Kind.SAVED) if equals else set(Kind) - {Kind.SAVED}
    if name not in allowed or (equals and not path):  # An unset shell variable must not start a download.
        raise InvalidValue(f"{text} is not a masker. Give {_MASKERS}.")
    return Masker(Kind(name), Path(path).expanduser().absolute() if path else None)


def _count(text: str) -> int | None:
    if text != "all" and not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError("give a number of frames, or all")
    return None if text == "all" else int(text)


@contextmanager
def _working(*folders: Path | None) -> Iterator[OnProgress]:
    from body2vec_desktop.cli.progress import showing_progress
    from body2vec_desktop.pipeline.events import Progress, Stage

    for folder in filter(None, folders):
        require_writable_folder(folder)
    with showing_progress() as show:
        yield lambda progress: show(Progress(cast(Stage, progress.step), progress.fraction))


def _print(*tables: Table) -> None:
    for table in tables:
        rows = (table.headings, *table.rows)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows]
        print(table.title, *lines, *table.notes, sep="\n", end="\n\n")


def _refuse(unavailable: dict[Masker, str]) -> int:
    print(*unavailable.values(), file=sys.stderr)
    return REFUSED
