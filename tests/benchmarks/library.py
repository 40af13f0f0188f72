"""`python -m tests.benchmarks.library [SCAN.body2vec]`: times a library of 10,000 patients with three scans each.

Only one patient's scans have files, since nothing timed here opens the others. Exits with 1 if a target is missed.
"""

import random
import sys
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from string import ascii_lowercase

from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Patient, new_key
from body2vec_desktop.records.scan_file import load_scan
from body2vec_desktop.report.pdf import render_pdf
from tests.mannequin import mannequin_scan
from tests.records.clinic import BORN, FIRST_DAY, SECOND_DAY, add_patient, add_scan

PATIENTS, VISITS_EACH, RUNS = 10_000, 3, 5


def fill(library, like):
    draw = random.Random(0)
    with library.storage.writing() as tables:
        for number in range(1, PATIENTS):
            name = " ".join("".join(draw.choices(ascii_lowercase, k=7)).title() for _ in range(2))
            patient = Patient(f"B-{number:05}", name, BORN, revision=1)
            tables.put_patient(patient)
            for _ in range(VISITS_EACH):
                scan = replace(like.scan, folder=new_key(), fingerprint=new_key())
                day = FIRST_DAY + timedelta(draw.randrange(700))
                tables.put_visit(replace(like, key=new_key(), patient_key=patient.key, day=day, scan=scan))


def slowest_s(action):
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return max(times)


def main(folder, scan):
    library = Library(folder)
    patient = add_patient(library)
    fill(library, add_scan(library, patient, scan=scan))
    visit = add_scan(library, patient, SECOND_DAY, scan)
    tasks = {
        "Open and list everyone": (lambda: Library(folder).search(), 0.5),
        "Open and search for one letter": (lambda: Library(folder).search("a"), 0.5),
        "Open and search for an ID": (lambda: Library(folder).search("B-04321"), 0.5),
        "Reopen a scan": (lambda: library.load_scan(visit), 2),
        "Follow-up report": (lambda: render_pdf(library.record(visit)), 2),
    }
    missed = False
    for name, (action, target_s) in tasks.items():
        seconds = slowest_s(action)
        missed |= seconds > target_s
        print(f"{name:32}{seconds:6.3f} s, slowest of {RUNS} (target {target_s} s)")
    return int(missed)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch), load_scan(Path(sys.argv[1])) if sys.argv[1:] else mannequin_scan()))
