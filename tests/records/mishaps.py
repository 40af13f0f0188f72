"""Run as a process of its own, since it forks and limits itself: `python -m tests.records.mishaps MISHAP CHANGE DIR`.

Makes one change to copies of a small library, each time with the mishap at a later moment, until the change gets
through. Prints whether each copy was then as before or as after; anything else fails.
"""

import itertools
import os
import resource
import shutil
import signal
import sys
from pathlib import Path

from body2vec_desktop.records.errors import LibraryError
from body2vec_desktop.records.library import Library
from tests.records.clinic import SECOND_DAY, add_patient, add_scan, contents, small_scan, stray_files

_DISK_CALLS = {"execute", "open", "write", "fsync", "mkdir", "replace", "unlink", "rmdir"}
CHANGES = {
    "file": lambda library, patient, _: add_scan(library, patient, SECOND_DAY, small_scan(1.1), notes="long " * 9000),
    "correct": lambda library, _, visit: library.update_scan(visit, small_scan(1.1)),
    "delete": lambda library, patient, _: library.delete_patient(patient),
}


def kill(moment):
    calls = itertools.count()

    def watch(_, event, function):
        if event == "c_return" and function.__name__ in _DISK_CALLS and next(calls) == moment:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def full_disk(moment):
    """The kernel refuses to let any file grow past this, which also stops SQLite halfway through a commit."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (4000 * moment, 4000 * moment))


def state(library):
    return [(p.id, [(v.day, v.notes, v.scan.summary, mesh) for v, mesh in visits]) for p, visits in contents(library)]


def main(mishap, change, folder):
    original = Library(folder / "original")
    patient = add_patient(original)
    visit = add_scan(original, patient)
    finished = Library(shutil.copytree(original.folder, folder / "finished"))
    change(finished, patient, visit)
    outcomes = {"before": state(original), "after": state(finished)}
    for moment in itertools.count():
        copy = Library(shutil.copytree(original.folder, folder / str(moment)))
        if (child := os.fork()) == 0:
            try:
                mishap(moment)
                change(copy, patient, visit)
            except LibraryError:
                os._exit(3)
            os._exit(0)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, 3, -signal.SIGKILL)
        reopened = Library(copy.folder)
        (outcome,) = [name for name, expected in outcomes.items() if state(reopened) == expected]
        assert outcome == {0: "after", 3: "before"}.get(code, outcome)
        assert not stray_files(reopened)
        with reopened.storage.reading() as tables:
            assert tables.connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        print(outcome)
        shutil.rmtree(copy.folder)
        if code == 0:
            return


if __name__ == "__main__":
    main({"kill": kill, "full_disk": full_disk}[sys.argv[1]], CHANGES[sys.argv[2]], Path(sys.argv[3]))
