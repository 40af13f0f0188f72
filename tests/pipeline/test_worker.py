import threading

import pytest

from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.pipeline import worker as workers
from body2vec_desktop.pipeline.worker import Cancelled, Worker, WorkerCrashed


def start(job):
    return Worker(f"tests.pipeline.jobs:{job}")


def test_a_large_message_goes_there_and_back():
    with start("echo") as worker:
        worker.send(bytes(20_000_000))
        assert len(worker.receive()) == 20_000_000


def test_a_refusal_crosses_whole():
    with start("refuse") as worker, pytest.raises(Refusal, match="about 130 degrees"):
        worker.receive()


@pytest.mark.parametrize(("job", "logged"), [("die", "code 9"), ("fail", "a bug")])
def test_a_crash_has_a_plain_message_and_a_log(job, logged):
    with start(job) as worker, pytest.raises(WorkerCrashed, match="stopped unexpectedly") as crash:
        worker.receive()
    assert logged in crash.value.log


def test_a_hung_worker_can_be_cancelled_or_is_given_up(monkeypatch):
    cancel = threading.Event()
    cancel.set()
    monkeypatch.setattr(workers, "SILENCE_LIMIT_S", 0.2)
    with start("hang") as worker:
        with pytest.raises(Cancelled):
            worker.receive(cancel)
        with pytest.raises(WorkerCrashed):
            worker.receive()
    assert not worker.process.is_alive()
