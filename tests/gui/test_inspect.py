from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QLineF, QPoint
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from body2vec_desktop.core.scan import ScannerFile
from body2vec_desktop.core.sites import Omission, Site
from body2vec_desktop.gui import opengl, theme
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.records.scan_file import load_scan, save_scan
from body2vec_desktop.report.meshes import render_ply
from tests.gui.driver import LEFT, pdf_text
from tests.mannequin import HIP_M, NAVEL_M, trunk_girth_m


@pytest.fixture
def page(user, saved_scan):
    user.open_scan(saved_scan)
    user.wait_for(lambda: user.page.body.view.scene and user.page.video.frame.image)
    return user.page


def shown_cm(page, site):
    return float(page.girths.rows[site].girth.removesuffix(" cm"))


def line_of(canvas, site):
    """A point on the level's line, where it is nearest the viewer."""
    canvas.grab()
    lines = [shape for each, shape in canvas.handles if each is site and isinstance(shape, QLineF)]
    return max((line.center() for line in lines), key=lambda point: point.y())


def test_a_level_is_dragged_in_each_picture_and_reset(user, page):
    for canvas in (page.profile, page.video.frame, page.body.view.levels):
        start = line_of(canvas, Site.WAIST_NAVEL)
        user.drag(canvas, start, 16)
        height_m = user.review.scan.moved_levels_m[Site.WAIST_NAVEL]
        assert line_of(canvas, Site.WAIST_NAVEL).y() == pytest.approx(start.y() + 16, abs=3)
        assert page.level.value() == pytest.approx(100 * height_m)
        assert shown_cm(page, Site.WAIST_NAVEL) == pytest.approx(100 * trunk_girth_m(height_m), abs=0.4)
        assert page.girths.rows[Site.WAIST_NAVEL].note == "Set by hand"
        user.click("Reset")
        assert page.level.value() == pytest.approx(100 * NAVEL_M)
        assert user.review.scan.moved_levels_m == {}


def test_a_drag_stops_at_the_end_of_the_trunk_and_is_undone_as_one(user, page, scan):
    user.drag(page.profile, line_of(page.profile, Site.HIP), 200)
    assert user.review.scan.moved_levels_m == {Site.HIP: scan.body.trunk_range_m[0]}
    user.press("Ctrl+Z")
    assert page.level.value() == pytest.approx(100 * HIP_M)
    assert not user.review.unsaved


def test_a_click_chooses_a_level_without_moving_it(user, page):
    user.drag(page.profile, line_of(page.profile, Site.HIP), 2)
    assert (user.review.site, user.review.scan.moved_levels_m) == (Site.HIP, {})


def test_a_click_puts_the_chosen_level_through_that_spot(user, page):
    navel = line_of(page.video.frame, Site.WAIST_NAVEL)
    user.review.choose(Site.WAIST_MIDPOINT)
    user.click("Click the sticker")
    QTest.mouseClick(page.video.frame, LEFT, pos=QPoint(1, 1))
    assert user.review.scan.moved_levels_m == {}
    QTest.mouseClick(page.video.frame, LEFT, pos=navel.toPoint())
    assert user.review.scan.moved_levels_m == {Site.WAIST_MIDPOINT: pytest.approx(NAVEL_M, abs=0.004)}


def test_sites_and_levels_by_keyboard(user, page):
    user.press("Down,Down,Down,Ctrl+Up")
    assert user.review.scan.moved_levels_m == {Site.HIP: pytest.approx(HIP_M + 0.005)}
    page.level.setFocus()
    page.level.selectAll()
    user.press("9,0,Return")
    assert user.review.scan.moved_levels_m == {Site.HIP: pytest.approx(0.9)}
    user.press("Ctrl+R")
    assert user.review.scan.moved_levels_m == {}


def test_the_video_opens_on_the_front_and_can_be_walked_round(user, page, scan):
    assert page.video.frame.view.frame == scan.views[0].frame
    user.click("Earlier in the walk")
    user.wait_for(lambda: page.video.frame.view.frame == scan.views[-1].frame)


def test_limbs_and_omitted_sites_are_shown_and_cannot_be_moved(user, page):
    assert page.girths.rows[Site.CHEST].note == "An arm was in the way"
    for site in (Site.CHEST, Site.CALF_LEFT):
        QTest.mouseClick(page.girths.rows[site], LEFT)
        user.press("Ctrl+Up")
        page.grab()
        assert (user.review.site, user.review.scan.moved_levels_m) == (site, {})
        assert not page.level.isEnabled()


@pytest.mark.parametrize("appearance", ["dark", "light"])
def test_the_painted_levels_lie_on_the_rendered_body(user, page, scan, appearance):
    theme.choose_appearance(appearance)
    view = page.body.view
    user.click("Surface")
    for side in ("Front", "Side", "Top"):
        user.click(side)
        image = view.scene.widget.grabFramebuffer().convertToFormat(QImage.Format.Format_RGBA8888)
        pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
        rows, columns = np.nonzero(np.abs(pixels - np.array(QColor(theme.colours().card).getRgb())).max(-1) > 8)
        size = image.width(), image.height()
        expected = view.orbit.project(scan.body.vertices, *size).clip(0, size)
        assert [columns.min(), rows.min(), columns.max(), rows.max()] == pytest.approx(
            [*expected.min(0), *expected.max(0)], abs=3
        )


def test_without_opengl_the_rest_works(user, saved_scan, monkeypatch, tmp_path):
    monkeypatch.setattr(opengl, "has_opengl", lambda: False)
    user.open_scan(saved_scan)
    page = user.page
    assert page.body.view.scene is None
    assert "needs OpenGL" in page.body.view.message
    user.drag(page.profile, line_of(page.profile, Site.WAIST_NAVEL), 12)
    girth = page.girths.rows[Site.WAIST_NAVEL].girth
    user.go_on("Continue to the report")
    user.save_pdf(tmp_path / "report.pdf")
    assert girth in pdf_text(tmp_path / "report.pdf")


def test_another_body_replaces_the_first_in_every_pane(user, page, scan, tmp_path):
    levels = scan.landmarks.levels
    landmarks = replace(
        scan.landmarks,
        levels={site: levels[site] for site in (Site.WAIST_NAVEL, Site.HIP)},
        omitted={Site.WAIST_NARROWEST: Omission.NO_NATURAL_WAIST},
    )
    save_scan(replace(scan, landmarks=landmarks).with_level(Site.WAIST_NAVEL, 0.98), tmp_path / "second.body2vec")
    user.review.choose(Site.WAIST_MIDPOINT)
    user.review.edit(load_scan(tmp_path / "second.body2vec"), "correcting")
    assert page.level.value() == 98
    assert not page.girths.rows[Site.WAIST_MIDPOINT].isVisible()
    assert page.girths.rows[Site.WAIST_NARROWEST].note == "No natural waist"


def test_a_scanners_file_is_measured_without_frames(user, pipeline, scan, tmp_path):
    (mesh := tmp_path / "body.ply").write_bytes(render_ply(scan.body))
    user.measure(mesh)
    pipeline.then(replace(scan, views=(), camera_path=np.empty((0, 3)), scanner=ScannerFile("m", 0.001, 0)))
    user.reach(Step.INSPECT)
    user.wait_for(lambda: user.page.body.view.scene)
    assert (user.page.video, user.session.filing.filed) == (None, True)


def test_levels_are_not_drawn_on_another_video_of_the_same_name(user, without_3d, scan, clip, tmp_path):
    save_scan(replace(scan, video=str(clip)), tmp_path / "scan.body2vec")
    user.open_scan(tmp_path / "scan.body2vec")
    assert user.session.footage.info is None


def test_a_scan_whose_video_is_gone_still_opens(user, without_3d, scan, tmp_path):
    save_scan(replace(scan, video=str(tmp_path / "gone.mp4")), tmp_path / "scan.body2vec")
    user.open_scan(tmp_path / "scan.body2vec")
    user.drag(user.page.video.frame, line_of(user.page.video.frame, Site.WAIST_NAVEL), 12)
    assert user.review.scan.moved_levels_m[Site.WAIST_NAVEL] < NAVEL_M
