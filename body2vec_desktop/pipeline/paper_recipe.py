"""From a standing cloud to a scan, by the paper's rules for the hip and the waist."""

import math
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from body2vec_desktop.anthropometry import proportions
from body2vec_desktop.core.method import MID_HEIGHT, PAPERS_ERRORS, Cloud, Method
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.scan import SLICE_M, Quality, Scan, ScannerFile, SparseCloud
from body2vec_desktop.core.sites import Landmarks, Level, LevelSource, Omission, Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.reconstruction.paper_slices import REGION, FittedSlice, fit_slices, stack_of_discs
from body2vec_desktop.reconstruction.walk import Walk, circle_degrees

_NAVEL_REACH_M = 0.02
_USUAL_WAIST = 0.5
"""As a share of the stature."""


def scan_of_cloud(walk: Walk, kind: Cloud, subject: Subject, file: Path, frames_used: int = 0) -> Scan:
    """`walk.room_points` is the cloud, which reaches from zero to the stature."""
    stature_m, of_a_person = subject.stature_m, kind is not Cloud.UNMASKED
    slices = fit_slices(walk.room_points, stature_m, of_a_person)
    found = {Site.WAIST_NAVEL: _navel(slices, stature_m, of_a_person), Site.HIP: _hip(slices, stature_m)}
    if not any(found.values()):
        raise Refusal(Cause.POOR_SURFACE if kind is Cloud.SCANNED else Cause.EMPTY_SLICES)
    scan = Scan(
        subject=subject,
        video=str(file.resolve()),
        filmed_at=None,
        measured_at=datetime.now(UTC).astimezone(),
        views=(),
        camera_path=walk.centres.reshape(-1, 3),
        body=stack_of_discs(slices, PAPERS_ERRORS[kind].blind_sd_cm / 100),
        landmarks=Landmarks(
            levels={site: level for site, level in found.items() if level},
            limb_cuts={},
            omitted={site: Omission.NOT_SEEN_WELL for site, level in found.items() if not level},
        ),
        quality=Quality(circle_degrees(walk.centres) if walk.cameras else 0.0, 0.0, 0.0),
        method=Method.PAPER if of_a_person else Method.RAW,
        cloud=SparseCloud(
            walk.room_points.astype(np.float32), tuple(each.points for each in slices), frames_used, walk.cameras
        ),
    )
    return replace(scan, scanner=ScannerFile(None, 0.0, 0.0)) if kind is Cloud.SCANNED else scan


def _hip(slices: list[FittedSlice], stature_m: float) -> Level | None:
    """The largest slice just below mid-height. With most of them missing, the largest may be too."""
    below = [each for each in slices if each.height_m <= MID_HEIGHT * stature_m]
    if len(below) < math.ceil((MID_HEIGHT - REGION[0]) * stature_m / SLICE_M / 2):
        return None
    return Level(max(below, key=lambda each: each.ellipse.perimeter_m).height_m, SLICE_M, LevelSource.SHAPE)


def _navel(slices: list[FittedSlice], stature_m: float, of_a_person: bool) -> Level | None:
    """A sparse cloud shows no navel, so it is placed as the default method places a hidden one."""

    def nearest(waist: float) -> FittedSlice | None:
        navel_m = proportions.navel(waist) * stature_m
        near = [each for each in slices if abs(each.height_m - navel_m) <= _NAVEL_REACH_M]
        return min(near, key=lambda each: abs(each.height_m - navel_m), default=None)

    found = nearest(_USUAL_WAIST)
    if found and of_a_person:
        found = nearest(found.ellipse.perimeter_m / stature_m)
    return Level(found.height_m, proportions.NAVEL_SD * stature_m, LevelSource.ESTIMATED) if found else None
