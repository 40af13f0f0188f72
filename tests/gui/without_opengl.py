"""Run by test_faults.py in a process of its own, since a process loads its OpenGL driver only once."""

import sys

from body2vec_desktop.core.sites import Site
from tests.gui.driver import pdf_text


def test_slices_girths_and_the_pdf_work_and_the_pane_says_why(user, saved_scan, tmp_path):
    user.open_scan(saved_scan)
    assert "needs OpenGL" in user.page.body.view.message
    before = user.page.girths.rows[Site.WAIST_NAVEL].girth
    user.press("Ctrl+Up,Ctrl+Up,Ctrl+Up")
    assert (girth := user.page.girths.rows[Site.WAIST_NAVEL].girth) != before
    user.go_on("Continue to the report")
    user.save_pdf(tmp_path / "report.pdf")
    assert girth in pdf_text(tmp_path / "report.pdf")
    assert "pyvista.plotting" not in sys.modules
