from dataclasses import replace

import pytest

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.core.sites import MAIN_SITES, LevelSource, Site
from body2vec_desktop.pipeline.run import correct_scan
from body2vec_desktop.records.scan_file import load_scan, save_scan
from tests.takes import measured_mannequin


def girths_cm(scan):
    return [measure(scan).girths[site].girth_cm for site in MAIN_SITES]


def test_a_frame_is_left_out_and_put_back_from_the_saved_scan_alone(tmp_path):
    scan = measured_mannequin().with_level(Site.HIP, 0.9)
    without = correct_scan(scan, Corrections(left_out_frames=(4,)))
    assert [view.frame for view in without.spare_views] == [4]
    assert without.moved_levels_m == {Site.HIP: pytest.approx(0.9, abs=0.003)}
    assert without.levels[Site.WAIST_NAVEL].source == LevelSource.SEEN
    save_scan(without, tmp_path / "scan")
    again = correct_scan(load_scan(tmp_path / "scan"), Corrections())
    assert len(again.views) == len(scan.views)
    assert girths_cm(again) == pytest.approx(girths_cm(scan), abs=0.3)


def test_a_new_height_scales_every_girth_and_keeps_the_levels_on_the_picture():
    scan = measured_mannequin()
    taller = with_subject(scan, replace(scan.subject, height_cm=187))
    assert girths_cm(taller) == pytest.approx([1.1 * girth for girth in girths_cm(scan)], abs=0.01)
    pixels = [each.views[0].project(each.body.vertices[::500]) for each in (scan, taller)]
    assert pixels[1] == pytest.approx(pixels[0], abs=0.3)
    assert taller.corrections.first_height_cm == 170
