import errno

import pytest

from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui.models import files
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.records.scan_file import load_scan
from tests.gui.driver import pdf_text
from tests.mannequin import NAVEL_M

NAME = "<b>../P-001</b>"


@pytest.fixture
def measured(user, pipeline, clip, scan):
    user.measure(clip, name=NAME)
    pipeline.then(scan)
    user.reach(Step.INSPECT)


def test_unsaved_work_is_not_closed_without_asking(user, measured, tmp_path):
    with user.answering("Go to the report"):
        assert not user.window.close()
    user.wait_for(lambda: user.page.preview.document().pageCount())
    user.save_pdf(tmp_path / "report")
    assert NAME in pdf_text(tmp_path / "report.pdf")
    assert user.reads("Saved")
    assert not user.review.unsaved

    user.press("Ctrl+4,Ctrl+Up")
    with user.answering("Discard"):
        assert user.window.close()


def test_a_full_disk_loses_nothing_even_while_closing(user, measured, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files, "write_atomically", full)
    with user.answering(tmp_path / "report.pdf"):
        user.press("Ctrl+S")
    with user.answering("Go to the report"):
        assert not user.window.close()
    user.wait_for(lambda: user.reads("No space left on device"))
    assert user.review.unsaved


def test_the_whole_scan_keeps_its_edits_and_replaces_no_earlier_one(user, measured, tmp_path):
    for _ in range(2):
        user.press("Ctrl+4,Ctrl+Up")
        with user.answering(tmp_path):
            user.press("Ctrl+Shift+S")
        user.wait_for(lambda: not user.review.unsaved)
    levels = [load_scan(path).moved_levels_m[Site.WAIST_NAVEL] for path in tmp_path.glob("*/scan.body2vec")]
    assert sorted(levels) == pytest.approx([NAVEL_M + 0.005, NAVEL_M + 0.01])
