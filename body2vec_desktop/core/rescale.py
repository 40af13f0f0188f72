"""A scan under other details. Where the height alone gave the scale, a new one needs no new work."""

from dataclasses import replace
from enum import StrEnum, auto

import numpy as np

from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.scan import Scan
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.core.view import SWAY_KNOTS_M, View


class ScaleSource(StrEnum):
    HEIGHT = auto()
    HEIGHT_AND_SHEET = auto()
    FILE_UNIT = auto()

    @classmethod
    def of(cls, scan: Scan) -> ScaleSource:
        if scan.scanner and scan.scanner.unit:
            return cls.FILE_UNIT
        return cls.HEIGHT_AND_SHEET if len(scan.sheet_points) else cls.HEIGHT


def needs_checking(scan: Scan, subject: Subject) -> bool:
    """Whether this is a new height for a scan that has a ruler of its own, which may disagree."""
    return subject.height_cm != scan.subject.height_cm and ScaleSource.of(scan) is not ScaleSource.HEIGHT


def noting_first_height(scan: Scan) -> Corrections:
    return replace(scan.corrections, first_height_cm=scan.corrections.first_height_cm or scan.subject.height_cm)


def with_subject(scan: Scan, subject: Subject) -> Scan:
    """The levels stay where they are on the body. A height that `needs_checking` is for `run.change_subject`."""
    if needs_checking(scan, subject):
        raise ValueError("This scan's size is not in proportion to its height.")
    if subject.height_cm == scan.subject.height_cm:
        return replace(scan, subject=subject)
    scale, body, found = subject.height_cm / scan.subject.height_cm, scan.body, scan.landmarks

    def scaled(view: View) -> View:
        camera = view.camera.in_frame(np.eye(3), np.zeros(3), scale)
        return replace(view, camera=camera, sway_m=scale * view.sway_at(SWAY_KNOTS_M / scale))

    heights_m, girth_sd_m = scale * body.trunk_heights_m, scale * body.trunk_girth_sd_m
    levels = {s: replace(at, height_m=scale * at.height_m, sd_m=scale * at.sd_m) for s, at in found.levels.items()}
    cuts = {site: cut.scaled(scale) for site, cut in found.limb_cuts.items()}
    return replace(
        scan,
        subject=subject,
        views=tuple(map(scaled, scan.views)),
        spare_views=tuple(map(scaled, scan.spare_views)),
        views_between=tuple(map(scaled, scan.views_between)),
        camera_path=scale * scan.camera_path,
        room_points=scale * scan.room_points,
        cloud=scan.cloud and scan.cloud.scaled(scale),
        body=replace(body, vertices=scale * body.vertices, trunk_heights_m=heights_m, trunk_girth_sd_m=girth_sd_m),
        landmarks=replace(found, levels=levels, limb_cuts=cuts),
        moved_levels_m={site: scale * height_m for site, height_m in scan.moved_levels_m.items()},
        corrections=noting_first_height(scan),
    )
