"""`body2vec doctor`."""

import argparse


def add_parser(commands: argparse._SubParsersAction) -> None:
    summary = "print versions, devices and model checks, with no patient data"
    commands.add_parser("doctor", help=summary, description=summary).set_defaults(run=run)


def run(_: argparse.Namespace) -> None:
    from body2vec_desktop.pipeline.doctor import describe_system

    print(describe_system())
