import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from body2vec_desktop.cli.main import main
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.pipeline import doctor, run
from body2vec_desktop.pipeline.events import Progress, Stage
from body2vec_desktop.pipeline.worker import WorkerCrashed
from tests.video.clips import numbered, write_clip

BODY2VEC = [sys.executable, "-m", "body2vec_desktop"]


@pytest.fixture(autouse=True)
def restore_signals():
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.fixture
def measure(tmp_path, monkeypatch, scan):
    """Runs `measure` with the long work replaced by the mannequin's scan, or by the error `outcome`."""

    def call(*words, outcome=None):
        def run_scan(video, subject, on_event, method):
            call.subjects.append(subject)
            on_event(Progress(Stage.READING, 0.1))
            os.write(1, b"chatter from a native library\n")
            if outcome:
                raise outcome
            return scan

        monkeypatch.setattr(run, "run_scan", run_scan)
        return main(["measure", "take.mp4", "--height-cm", "170", "--out", str(tmp_path / "out"), *words])

    call.subjects = []
    return call


def test_json_stands_alone_on_standard_output(measure, tmp_path, capfd):
    assert measure("--json", "--name", "P-001", "--sex", "female", "--weight-kg", "61.5") == 0
    printed = capfd.readouterr()
    assert json.loads(printed.out) == json.loads((tmp_path / "out/measurements.json").read_text())
    assert Stage.READING in printed.err
    assert (tmp_path / "out/report.pdf").read_bytes().startswith(b"%PDF")
    assert [(each.name, each.sex, each.weight_kg) for each in measure.subjects] == [("P-001", "female", 61.5)]


def test_the_summary_shows_a_level_set_by_hand(measure, tmp_path, capfd):
    assert measure("--level", "waist_midpoint=108") == 0
    saved = json.loads((tmp_path / "out/measurements.json").read_text())["sites"]["waist_midpoint"]
    (row,) = (line for line in capfd.readouterr().out.splitlines() if line.startswith("Waist at the midpoint"))
    assert row.split()[4:] == [str(saved["girth_cm"]), str(saved["uncertainty_cm"]), "108.0", "Set", "by", "hand"]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--height-cm", "1.7"], "height"),
        (["--height-cm", "nan"], "height"),
        (["--weight-kg", "0"], "weight"),
        (["--level", "elbow=100"], "waist_navel"),
        (["--level", "hip"], "above the floor"),
        (["--level", "hip=0.9"], "above the floor"),
        (["--out", f"{__file__}/out"], "--out"),
    ],
)
def test_a_wrong_call_is_caught_before_the_long_work(measure, capfd, words, named):
    assert measure(*words) == 2
    assert named in capfd.readouterr().err
    assert not measure.subjects


def test_a_refusal_is_the_last_line_and_leaves_no_folder(measure, tmp_path, capfd):
    assert measure("--json", outcome=Refusal(Cause.NO_PERSON)) == 3
    printed = capfd.readouterr()
    assert (printed.out, printed.err.splitlines()[-1]) == ("", str(Refusal(Cause.NO_PERSON)))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("fault", [WorkerCrashed("Traceback: inner detail"), KeyError("inner detail")])
def test_a_fault_goes_to_a_log_and_not_to_the_screen(measure, tmp_path, monkeypatch, capfd, fault):
    monkeypatch.setattr(doctor.platformdirs, "user_log_path", lambda _: tmp_path / "logs")
    assert measure(outcome=fault) == 1
    (log,) = (tmp_path / "logs").iterdir()
    said = capfd.readouterr().err
    assert said.endswith(f"{log}\n")
    assert "inner detail" in log.read_text()
    assert "inner detail" not in said


def test_the_window_opens_empty_on_a_file_or_on_the_sample(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr("body2vec_desktop.gui.app.run", lambda file, demo: calls.append((file, demo)) or 0)
    (tmp_path / "take.mp4").touch()
    assert [main(words) for words in ([], [str(tmp_path / "take.mp4")], ["demo"])] == [0, 0, 0]
    assert calls == [(None, False), (tmp_path / "take.mp4", False), (None, True)]


def test_a_mistyped_command_is_not_taken_for_a_file(capfd):
    with pytest.raises(SystemExit) as stop:
        main(["docter"])
    assert stop.value.code == 2
    assert "doctor" in capfd.readouterr().err


def test_help_imports_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", *BODY2VEC[1:], "--help"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "argparse" in imported
    assert not imported & {"numpy", "torch", "av", "PySide6"}


@pytest.mark.skipif(os.name == "nt", reason="POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_leaves_no_process(tmp_path, stop):
    video = write_clip(tmp_path / "take.mp4", numbered(30))
    command = [*BODY2VEC, "mask", video, "--out", tmp_path / "out"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job starts deaf to it.
    ) as process:
        assert process.stderr.readline().strip() in list(Stage)
        children = psutil.Process(process.pid).children(recursive=True)
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        assert process.stderr.read() == "Stopped.\n"
    assert process.returncode == 130
    assert children
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in psutil.wait_procs(children, 5)[1])
