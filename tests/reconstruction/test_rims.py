from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.body import Part
from body2vec_desktop.core.corrections import UNCORRECTED, Corrections
from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.core.silhouette import outward_normals
from body2vec_desktop.core.sites import Site
from body2vec_desktop.pipeline.assemble import assemble
from body2vec_desktop.pipeline.events import Stage
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.rebuild import rebuild
from body2vec_desktop.reconstruction.between import views_between
from body2vec_desktop.reconstruction.stance import Stance, find_stance
from body2vec_desktop.records.scan_file import load_scan, save_scan
from tests.mannequin import NAVEL_M, STATURE_M, arm_girth_m, camera_at, mannequin_body, picture_of, trunk_girth_m
from tests.takes import mannequin_take, swaying

COUNT, ARM_DEGREES = 49, 30
LEFT_SIDE = 11
OUTLINED = range(0, COUNT, 2)
QUIET = Meter(lambda _: None)


def swaying_slowly(vertices, parts, frame):
    return swaying(vertices, parts, frame / 3)


def half_outlined():
    whole = mannequin_take(swaying_slowly, ARM_DEGREES, view_count=COUNT)
    return replace(whole, silhouettes=whole.silhouettes[::2])


@cache
def pictures(frame):
    body = mannequin_body(ARM_DEGREES, voxel_m=0.015)
    vertices = swaying_slowly(body.vertices, body.parts, frame)
    return picture_of(vertices, body.faces, body.parts, camera_at(7 + 360 * frame / COUNT))


def scan_of(take, pictures=pictures):
    return assemble(take, pictures, lambda *_: NAVEL_M, QUIET)


def swollen(silhouette, by_px):
    rings = [ring + by_px * np.pad(outward_normals(ring), ((0, 0), (0, 1))) for ring in silhouette.rings]
    return replace(silhouette, rings=tuple(rings), rims={})


def girths_cm(scan):
    return {site: girth.girth_cm for site, girth in measure(scan).girths.items()}


@pytest.fixture(scope="module")
def scan():
    yield scan_of(half_outlined())
    pictures.cache_clear()


def greys_beside(scan, frame, part):
    """Just inside and just outside each point of its rim."""
    [view] = (view for view in (*scan.views, *scan.views_between) if view.frame == frame)
    rim = view.silhouette.rims[part]
    places = (np.round(rim[:, :2] + step * rim[:, 3:]).astype(int) for step in (-3, 3))
    return [pictures(frame)[each[:, 1], each[:, 0], 0].astype(int) for each in places]


def test_an_arm_is_traced_in_front_of_the_chest(scan):
    inside, outside = greys_beside(scan, LEFT_SIDE, Part.LEFT_ARM)
    assert np.mean(np.abs(inside - 150) < 5) > 0.95
    assert np.count_nonzero(np.abs(outside - 120) < 5) > 30


def test_the_chest_is_traced_in_front_of_the_far_arm_and_not_behind_the_near_one(scan):
    inside, outside = greys_beside(scan, 5, Part.TRUNK)
    assert not np.any(inside > 140)
    assert np.count_nonzero(np.abs(outside - 90) < 5) > 10


def test_one_leg_is_traced_in_front_of_the_other(scan):
    inside, outside = greys_beside(scan, 9, Part.LEFT_LEG)
    assert np.count_nonzero((np.abs(inside - 105) < 5) & (np.abs(outside - 135) < 5)) > 10


def test_a_part_that_is_hidden_has_no_rim(scan):
    [side] = (view for view in scan.views_between if view.frame == LEFT_SIDE)
    assert Part.RIGHT_ARM not in side.silhouette.rims


def test_girths_follow_the_pictures_where_the_outlines_are_too_large():
    take = half_outlined()
    take = replace(take, silhouettes=[swollen(each, 2.5) for each in take.silhouettes])
    traced, outlined = scan_of(take), scan_of(take, None)

    def errors_cm(scan):
        girths, arm = measure(scan).girths, scan.landmarks.limb_cuts[Site.UPPER_ARM_LEFT]
        errors = [girths[s].girth_cm - 100 * trunk_girth_m(scan.levels[s].height_m) for s in (Site.HIP, Site.CHEST)]
        return np.array([*errors, girths[Site.UPPER_ARM_LEFT].girth_cm - 100 * arm_girth_m(arm.centre)])

    assert (errors_cm(outlined) > 1).all()
    assert np.abs(errors_cm(traced)).max() < 0.6


def test_pictures_with_no_edge_leave_the_outlines_fit():
    blank = np.full_like(pictures(0), 128)
    assert girths_cm(scan_of(half_outlined(), lambda _: blank)) == girths_cm(scan_of(half_outlined(), None))


def test_no_view_lies_beside_a_frame_that_is_left_out_or_across_a_wide_gap():
    take = half_outlined()
    stance = find_stance(take.walk, take.silhouettes, STATURE_M)
    without = Stance(stance.walk, [view for view in stance.views if view.frame != 4])
    assert set(range(1, COUNT, 2)) - {view.frame for view in views_between(without, OUTLINED, [])} == {3, 5}
    assert not list(views_between(stance, [0, 6], []))


def test_a_saved_scan_is_built_again_from_its_rims_without_the_pictures(scan, tmp_path):
    save_scan(with_subject(scan, replace(scan.subject, height_cm=187)), tmp_path / "scan")
    without = rebuild(load_scan(tmp_path / "scan"), Corrections(left_out_frames=(4,)), [], QUIET)
    restored = rebuild(without, UNCORRECTED, [], QUIET)
    assert all(view.silhouette.rims for view in (*restored.views, *restored.views_between))
    assert len(restored.views_between) == len(scan.views_between) == COUNT // 2
    assert girths_cm(restored) == pytest.approx({site: 1.1 * cm for site, cm in girths_cm(scan).items()}, abs=0.3)


def test_corrected_frames_count_by_their_new_outlines_and_take_the_rims_beside_them_away(scan):
    def corrected(by_px):
        return rebuild(scan, UNCORRECTED, [swollen(view.silhouette, by_px) for view in scan.views[:12]], QUIET)

    same, wider = corrected(0), corrected(1)
    assert [view.frame for view in wider.views_between] == list(range(25, COUNT, 2))
    # A pixel is 1.3 mm, on about a third of the rays.
    assert girths_cm(wider)[Site.HIP] - girths_cm(same)[Site.HIP] == pytest.approx(0.3, abs=0.15)


def test_the_bar_keeps_moving_while_the_body_is_built():
    events = []
    assemble(half_outlined(), pictures, lambda *_: NAVEL_M, Meter(events.append, (Stage.BUILDING, Stage.MEASURING)))
    steps = np.diff([0, *(event.fraction for event in events)])
    assert 0 < steps.min() < steps.max() < 0.25
