from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest
from scipy.spatial import KDTree

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.core.silhouette import outward_normals
from body2vec_desktop.core.sites import Site
from body2vec_desktop.pipeline.assemble import assemble
from body2vec_desktop.pipeline.meter import Meter
from body2vec_desktop.pipeline.rebuild import rebuild
from body2vec_desktop.reconstruction.between import outline_between, views_between
from body2vec_desktop.reconstruction.stance import Stance, find_stance
from body2vec_desktop.records.scan_file import load_scan, save_scan
from tests.mannequin import NAVEL_M, STATURE_M
from tests.takes import mannequin_take, swaying

COUNT, SIDE_FRAME = 49, 11
OUTLINED = range(0, COUNT, 2)
QUIET = Meter(lambda _: None)


def swaying_slowly(vertices, parts, frame):
    return swaying(vertices, parts, frame / 3)


def whole_take():
    return mannequin_take(swaying_slowly, view_count=COUNT)


def half_outlined():
    return replace(whole_take(), silhouettes=whole_take().silhouettes[::2])


def picture_of(frame):
    grey = cv2.GaussianBlur(np.where(whole_take().silhouettes[frame].mask(), 120, 200).astype(np.uint8), (0, 0), 1)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)


@cache
def stance():
    return find_stance(whole_take().walk, half_outlined().silhouettes, STATURE_M)


@cache
def outlines():
    return list(outline_between(stance(), OUTLINED, picture_of, STATURE_M))


def scan_with(between):
    return assemble(half_outlined(), lambda _: between, lambda *_: NAVEL_M, QUIET)


@pytest.fixture(scope="module")
def scan():
    return scan_with(outlines())


def misses_px(silhouette):
    """Of each point, from the true outline."""
    rings = whole_take().silhouettes[silhouette.frame].rings
    true, normals = np.concatenate(rings)[:, :2], np.concatenate([outward_normals(ring) for ring in rings])
    points = np.concatenate(silhouette.rings)[:, :2]
    nearest = KDTree(true).query(points)[1]
    return np.einsum("ij,ij->i", points - true[nearest], normals[nearest])


def test_every_frame_between_is_outlined_on_its_own_edge():
    assert [each.frame for each in outlines()] == list(range(1, COUNT, 2))
    for each in outlines():
        misses, is_trusted = misses_px(each), np.concatenate(each.rings)[:, 2] > 0.5
        assert np.mean(np.abs(misses) < 1) > 0.8
        assert abs(np.median(misses[is_trusted])) < 0.3
        assert np.percentile(np.abs(misses[is_trusted]), 90) < 1


def test_an_armpit_is_not_trusted_but_the_flank_below_it_is():
    front = views_between(stance(), OUTLINED, outlines())[-1]
    points = np.concatenate(front.silhouette.rings)
    armpit, flank = KDTree(points[:, :2]).query(front.project(np.array([(0.17, 0, 1.29), (0.145, 0, 1.16)])))[1]
    assert points[armpit, 2] == 0
    assert points[flank, 2] > 0.9


def test_a_piece_that_one_neighbour_has_lost_is_not_lost_again():
    def without_belly(view):
        x, y = view.project(np.array([0, -0.07, NAVEL_M]))
        rings = [ring.copy() for ring in view.silhouette.rings]
        for ring in rings:
            at_navel = np.abs(ring[:, 1] - y) < 60
            ring[at_navel, 0] = np.maximum(ring[at_navel, 0], x)
        return replace(view, silhouette=replace(view.silhouette, rings=tuple(rings)))

    views = [without_belly(view) if view.frame == SIDE_FRAME + 1 else view for view in stance().views]
    spoilt, between = views[SIDE_FRAME // 2 + 1], views_between(stance(), OUTLINED, outlines())[SIDE_FRAME // 2]
    found = next(outline_between(Stance(stance().walk, views), [SIDE_FRAME - 1, SIDE_FRAME + 1], picture_of, STATURE_M))

    def covers_belly(view, silhouette):
        x, y = view.project(np.array([0, -0.105, NAVEL_M])).astype(int)
        return silhouette.mask()[y, x]

    assert not covers_belly(spoilt, spoilt.silhouette)
    assert covers_belly(between, found)


def test_the_outlines_between_count_in_the_girths(scan):
    def swollen(silhouette):
        rings = [ring + np.pad(outward_normals(ring), ((0, 0), (0, 1))) for ring in silhouette.rings]
        return replace(silhouette, rings=tuple(rings))

    before, after = (measure(each).girths[Site.HIP] for each in (scan, scan_with(list(map(swollen, outlines())))))
    # A pixel is 1.3 mm, on half of the views.
    assert after.girth_cm - before.girth_cm == pytest.approx(0.4, abs=0.2)


def test_none_counts_beside_a_frame_that_is_left_out():
    without = Stance(stance().walk, [view for view in stance().views if view.frame != 4])
    counted = {view.frame for view in views_between(without, OUTLINED, outlines())}
    assert {each.frame for each in outlines()} - counted == {3, 5}


def test_none_is_foreseen_across_a_wide_gap():
    assert not list(outline_between(stance(), [0, 6], picture_of, STATURE_M))


def test_a_saved_scan_keeps_them_through_a_new_height_and_a_frame_left_out(scan, tmp_path):
    save_scan(with_subject(scan, replace(scan.subject, height_cm=187)), tmp_path / "scan")
    without = rebuild(load_scan(tmp_path / "scan"), Corrections(left_out_frames=(4,)), [], QUIET)
    assert len(without.views_between) == len(outlines())
    for site in (Site.HIP, Site.CHEST):
        before, after = (measure(each).girths[site].girth_cm for each in (scan, without))
        assert after == pytest.approx(1.1 * before, abs=0.5)


def test_a_corrected_outline_takes_those_foreseen_from_it_away(scan):
    corrected = rebuild(scan, Corrections(), [whole_take().silhouettes[4]], QUIET)
    assert {view.frame for view in scan.views_between} - {view.frame for view in corrected.views_between} == {3, 5}
