"""A few whole scans on the real models. The accuracy benchmark runs the rest."""

import json
from dataclasses import replace

import pytest

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.corrections import Click, Corrections
from body2vec_desktop.core.paths import RESOURCES
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.subject import Subject
from body2vec_desktop.pipeline.events import Progress
from body2vec_desktop.pipeline.run import correct_scan, run_scan
from body2vec_desktop.video.reader import probe
from tests.simulator.files import render_missing
from tests.simulator.sets import SETS

SAMPLE = RESOURCES / "sample" / "sample.mp4"


@pytest.fixture(scope="module")
def close_walk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("takes")
    render_missing([take for take in SETS["cases"]() if take.name == "ultra-wide"], folder)
    truth, events = json.loads((folder / "ultra-wide.json").read_text()), []
    return run_scan(folder / truth["video"], Subject(truth["stature_cm"]), events.append), truth["sites"], events


def test_a_close_walk_with_the_wide_lens_is_measured(close_walk):
    scan, truth, events = close_walk
    for site in (Site.WAIST_NAVEL, Site.HIP):
        girth = measure(scan).girths[site]
        assert girth.girth_cm == pytest.approx(truth[site]["girth_cm"], abs=min(1, girth.uncertainty_cm))
        assert girth.height_cm == pytest.approx(truth[site]["height_cm"], abs=1)
    for site in (Site.THIGH_LEFT, Site.THIGH_RIGHT, Site.CALF_LEFT, Site.CALF_RIGHT):
        assert measure(scan).girths[site].girth_cm == pytest.approx(truth[site]["girth_cm"], abs=1.5)
    assert len(scan.views_between) > len(scan.views) / 2
    fractions = [event.fraction for event in events if isinstance(event, Progress)]
    assert fractions == sorted(fractions)
    assert fractions[-1] == pytest.approx(1)


def test_a_click_cuts_from_one_outline_and_leaves_the_others(close_walk):
    scan = close_walk[0]
    view = min(scan.views, key=lambda each: each.camera.centre[1])
    x, y = view.project(scan.landmarks.limb_cuts[Site.CALF_LEFT].centre).round().astype(int)
    clicks = (Click(view.frame, x, y, on_patient=False),)
    corrected = correct_scan(scan, replace(scan.corrections, outline_clicks=clicks))
    outlines = {each.frame: each.silhouette for each in corrected.every_view}
    assert view.silhouette.mask()[y, x]
    assert not outlines[view.frame].mask()[y, x]
    other = scan.views[scan.views.index(view) - 1]
    assert (outlines[other.frame].mask() == other.silhouette.mask()).all()


@pytest.mark.parametrize(("share", "cause"), [(0.45, Cause.PART_CIRCLE), (0.01, Cause.TOO_SHORT)])
def test_part_of_a_walk_is_refused(share, cause):
    trim = Corrections(trim_frames=(0, int(share * probe(SAMPLE).frame_count)))
    with pytest.raises(Refusal) as refused:
        run_scan(SAMPLE, Subject(168), corrections=trim)
    assert refused.value.cause == cause
