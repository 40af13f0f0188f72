"""Whole videos take minutes by this recipe, so `tests.benchmarks.paper` runs those."""

import numpy as np
import pytest

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.method import Cloud, Method
from body2vec_desktop.core.refusal import Refusal
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.paper_worker import chosen_frames
from body2vec_desktop.pipeline.run import run_scan
from body2vec_desktop.reconstruction.colmap import solve_cloud
from body2vec_desktop.reconstruction.features import Features
from body2vec_desktop.reconstruction.paper_cloud import face_forward, stand_cloud
from tests.clouds import HIP_M, STATURE_M, figure, recipe_scan, true_girth_cm, walk_round
from tests.mannequin import trunk_girth_m
from tests.scanner_files import mannequin_mesh, save


def test_at_most_500_frames_are_spread_over_the_take():
    chosen = chosen_frames(1050, None)
    assert (len(chosen), chosen[0], chosen[-1], set(np.diff(chosen))) == (500, 0, 1049, {2, 3})
    assert chosen_frames(180, (30, 400)) == list(range(30, 180))
    with pytest.raises(Refusal):
        chosen_frames(180, (30, 40))


def test_matches_alone_lead_to_the_girths(tmp_path):
    true, random = walk_round(figure(0, 8000)), np.random.default_rng(0)
    points, count = true.room_points, len(true.cameras)
    # Each point shows in the three frames that face it.
    facing = np.round(np.arctan2(points[:, 1], points[:, 0]) / (2 * np.pi) * count)
    seen = [np.flatnonzero((facing - frame + 1) % count <= 2) for frame in range(count)]
    features = {
        frame: Features(random.normal(camera.project(points[seen[frame]]), 0.1), np.empty(0))
        for frame, camera in true.cameras.items()
    }
    pairs = [sorted((frame, (frame + step) % count)) for frame in range(count) for step in (1, 2)]
    matched = [(a, b, np.uint32(np.intersect1d(seen[a], seen[b], return_indices=True)[1:]).T) for a, b in pairs]
    walk = face_forward(stand_cloud(solve_cloud(features, matched, (1080, 1920), tmp_path), STATURE_M), STATURE_M)
    hip = measure(recipe_scan(walk.room_points, Cloud.MASKED)).girths[Site.HIP]
    assert (hip.height_cm, hip.girth_cm) == pytest.approx((100 * HIP_M, true_girth_cm(HIP_M)), abs=1.5)


def test_a_scanner_file_is_measured_by_the_recipe_too(tmp_path):
    scan = run_scan(save(tmp_path / "body.ply", *mannequin_mesh()), Subject(170), method=Method.PAPER)
    waist = measure(scan).girths[Site.WAIST_NAVEL]
    assert scan.method is Method.PAPER and scan.scanner
    assert waist.girth_cm == pytest.approx(100 * trunk_girth_m(waist.height_cm / 100), abs=1)
