"""`python -m tests.records.store_library` keeps a small library of today's format, which every later version must open.

Run it when the format's version rises, and never change a library of a released version.
"""

import shutil
from pathlib import Path

from body2vec_desktop.core.sites import Site
from body2vec_desktop.records.database import FORMAT_VERSION
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.model import Settings
from tests.records.clinic import SECOND_DAY, add_patient, add_scan, add_tape, small_scan

if __name__ == "__main__":
    folder = Path(__file__).with_name("libraries") / f"version-{FORMAT_VERSION}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    library = Library(folder)
    library.save_settings(Settings("Sample Clinic"))
    patient = add_patient(library)
    add_tape(library, patient)
    library.mark_reviewed(add_scan(library, patient, SECOND_DAY, small_scan().with_level(Site.HIP, 0.88)), "Reviewer")
