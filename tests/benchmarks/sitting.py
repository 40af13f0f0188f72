"""Whether many scans in one sitting grow the window's own process: `python -m tests.benchmarks.sitting`.

Each time the sample is opened, measured, drawn in 3D, filed under a new patient, saved as a PDF and closed. Only the
first is really measured. For the rest a worker sends that one's messages again, which is all that the window sees of a
scan; a real worker's memory ends with its process.
"""

import argparse
import pickle
import shutil
import sys
import tempfile
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil
from PySide6.QtCore import QCoreApplication, QEvent

from body2vec_desktop.core.scan import Scan
from body2vec_desktop.gui.models.files import SAMPLE_VIDEO
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.worker import Worker
from body2vec_desktop.records.library import Library

_MODULE = "tests.benchmarks.sitting"
_MOST_MB_A_SCAN = 0.5
_PATIENCE_S = 1800


def main():
    parser = argparse.ArgumentParser(prog=f"python -m {_MODULE}", description=__doc__)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--recording", type=Path, help="keeps the first scan's messages for the next run")
    arguments = parser.parse_args()
    print("| Scan | Resident MB | Threads | Open files |\n|--:|--:|--:|--:|")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        Library(Path(scratch, "library"))
        script = f"{_MODULE}:sit", arguments.count, arguments.recording or Path(scratch, "recording")
        with Worker("tests.benchmarks.speed.launch:open_window", scratch, *script) as window:
            window.receive()
            for row in iter(window.receive, None):
                rows.append(row)
                print("|", " | ".join(map(str, row)), "|", flush=True)
    # Caches and the allocator's pools fill during the first few.
    number, megabytes, threads, files = np.array(rows[len(rows) // 5 :]).T
    growth = [np.polyfit(number, each, 1)[0] for each in (megabytes, threads, files)]
    print("\nFrom scan {} on, each adds {:+.2f} MB, {:+.2f} threads and {:+.2f} files.".format(number[0], *growth))
    return int(growth[0] > _MOST_MB_A_SCAN or max(growth[1:]) > 0.1)


def sit(user, scratch, count, recording):
    video, process = shutil.copy(SAMPLE_VIDEO, scratch), psutil.Process()  # The sample itself would not be filed.
    run.run_scan = _recording_once(run.run_scan, recording)
    for number in range(1, count + 1):
        user.open_video(video)
        user.fill_in(f"P-{number:03}", "168")
        with user.answering("File it here too") if number > 1 else nullcontext():
            user.go_on("Measure")
        user.reach(Step.INSPECT, _PATIENCE_S)
        user.wait_for(lambda: user.page.body.view.scene and user.page.video.frame.image and user.session.filing.filed)
        user.go_on("Continue to the report")
        user.save_pdf(scratch / f"{number}.pdf")
        user.go_on("Finish")
        user.wait_for(lambda: not user.window.desk.sessions)
        user.settle()
        # Qt deletes what was closed when control returns to its main loop, which this script never lets happen.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        user.settle()
        yield number, round(process.memory_info().rss / 1e6), process.num_threads(), process.num_fds()


def _recording_once(run_scan, recording):
    def measure(video, subject, on_event, *rest):
        if recording.exists():
            with Worker(f"{_MODULE}:replay", recording, subject, video) as worker:
                while not isinstance(message := worker.receive(), Scan):
                    on_event(message)
                return message
        events = []
        scan = run_scan(video, subject, lambda event: (events.append(event), on_event(event)), *rest)
        recording.write_bytes(pickle.dumps((events, scan)))
        return scan

    return measure


def replay(connection, recording, subject, video):
    events, scan = pickle.loads(recording.read_bytes())
    for message in (*events, replace(scan, subject=subject, video=str(video))):
        connection.send(message)


if __name__ == "__main__":
    sys.exit(main())
