"""What test_worker.py has its workers do."""

import os
import time

from body2vec_desktop.core.refusal import Cause, Refusal


def echo(connection):
    connection.send(connection.recv())


def refuse(connection):
    raise Refusal(Cause.PART_CIRCLE, {"degrees": 130})


def die(connection):
    os._exit(9)


def fail(connection):
    raise KeyError("a bug")


def hang(connection):
    time.sleep(1000)
