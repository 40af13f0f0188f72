"""A small clinic made of the mannequin."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache

import numpy as np
import pytest

from body2vec_desktop.anthropometry.categories import Background
from body2vec_desktop.core.scan import ScannerFile
from body2vec_desktop.core.sheet_layout import CENTRES_MM
from body2vec_desktop.core.sites import LevelSource, Site
from body2vec_desktop.core.subject import Sex
from body2vec_desktop.records.errors import LibraryError
from body2vec_desktop.records.model import Patient, TapeReading, Visit
from tests.mannequin import mannequin_body, mannequin_scan

BORN = date(1980, 5, 17)
FIRST_DAY, SECOND_DAY, THIRD_DAY = date(2025, 1, 10), date(2025, 4, 14), date(2025, 9, 1)
SHEET_POINTS = np.c_[CENTRES_MM * (0.001, -0.001), np.zeros(4)] + (0.5, -0.4, 0)


@cache
def small_scan(width=1.0, height_cm=170.0):
    """The mannequin on a coarse mesh, `width` times as wide, as if measured with that height."""
    scan, body, scale = mannequin_scan(), mannequin_body(voxel_m=0.03), height_cm / 170
    vertices = (body.vertices * (width, width, 1) * scale).astype("float32")
    levels = {site: replace(level, height_m=scale * level.height_m) for site, level in scan.landmarks.levels.items()}
    return replace(
        scan,
        subject=replace(scan.subject, height_cm=height_cm),
        body=replace(body, vertices=vertices, trunk_heights_m=scale * body.trunk_heights_m),
        views=scan.views[:1],
        landmarks=replace(scan.landmarks, levels=levels, limb_cuts={}),
    )


def scanner_scan(width=1.0, height_cm=170.0, unit="m"):
    scan, file = small_scan(width, height_cm), ScannerFile(unit, 0.001, 0.0)
    navel = replace(scan.levels[Site.WAIST_NAVEL], source=LevelSource.ESTIMATED)
    landmarks = replace(scan.landmarks, levels=scan.levels | {Site.WAIST_NAVEL: navel})
    return replace(scan, video="body.ply", views=(), camera_path=np.empty((0, 3)), landmarks=landmarks, scanner=file)


def add_patient(library, patient_id="P-001", **facts):
    usual = {"name": "Sample", "birth_date": BORN, "sex": Sex.FEMALE, "background": Background.SOUTH_ASIAN}
    return library.save_patient(Patient(patient_id, **usual | facts))


def add_scan(library, patient, day=FIRST_DAY, scan=None, fingerprint=None, **facts):
    scan = scan or small_scan()
    visit = Visit(patient.key, day, **{"height_cm": scan.subject.height_cm, "weight_kg": 66.0} | facts)
    return library.file_scan(visit, scan, fingerprint)


def add_tape(library, patient, day=FIRST_DAY, waist_cm=90.0, hip_cm=100.0, **facts):
    tape = (TapeReading(Site.WAIST_MIDPOINT, waist_cm), TapeReading(Site.HIP, hip_cm))
    return library.save_visit(Visit(patient.key, day, **{"height_cm": 170.0, "weight_kg": 70.0, "tape": tape} | facts))


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def troubled_by(trouble):
    with pytest.raises(LibraryError) as raised:
        yield
    assert raised.value.trouble is trouble


def contents(library):
    """Every record, with each scan's mesh as it loads."""
    return [
        (
            row.patient,
            [(v, v.scan and library.load_scan(v).body.vertices.tobytes()) for v in library.visits(row.patient)],
        )
        for row in library.search()
    ]


def stray_files(library):
    """Those that no record names."""
    visits = [visit for row in library.search() for visit in library.visits(row.patient)]
    named = {path for visit in visits if visit.scan for path in library.storage.scans.paths(visit.scan)}
    return set(library.folder.glob("*/**/*")) - named - {path.parent for path in named}
