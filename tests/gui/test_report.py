import errno
import json
import time

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrinter

from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui import printing
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.records import library as library_module
from body2vec_desktop.records.scan_file import load_scan
from body2vec_desktop.report import export
from body2vec_desktop.report.pdf import render_pdf
from tests.gui.driver import pdf_text
from tests.mannequin import NAVEL_M
from tests.records.clinic import add_patient

NAME = "<b>../P-001</b>"
pytestmark = pytest.mark.usefixtures("without_3d")


@pytest.fixture
def measured(user, pipeline, clip, scan):
    user.measure(clip, name=NAME)
    pipeline.then(scan)
    user.reach(Step.INSPECT)


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_name_and_a_height_give_a_pdf_and_nothing_to_ask_about(user, measured, tmp_path):
    user.go_on("Continue to the report")
    user.save_pdf(tmp_path / "report")
    assert NAME in pdf_text(tmp_path / "report.pdf")
    assert user.reads("Saved")
    user.go_on("Finish")
    assert user.reads("Drop the patient's video here")


def test_unsaved_work_is_not_closed_without_asking_and_can_be_filed(user, saved_scan, library):
    patient = add_patient(library)
    user.open_scan(saved_scan)
    user.press("Ctrl+Up")
    with user.answering("Go to the report"):
        assert not user.window.close()

    def choose(dialog):
        user.settle()
        dialog.patients.view.setCurrentIndex(dialog.patients.view.model().index(0))
        user.click("File the scan", dialog)

    with user.answering(choose):
        user.click("File in the library…")
    assert not user.review.unsaved
    assert library.load_scan(library.visits(patient)[0]).moved_levels_m == user.review.scan.moved_levels_m != {}


def test_a_full_disk_loses_nothing(user, measured, tmp_path, monkeypatch, library):
    with monkeypatch.context() as patch:
        patch.setattr(export, "write_atomically", full_disk)
        patch.setattr(library_module, "save_scan", full_disk)
        user.press("Ctrl+Up")
        user.wait_for(lambda: user.reads("The disk is full"))
        with user.answering(tmp_path / "report.pdf"):
            user.press("Ctrl+S")
        assert user.reads("No space left on device")
        with user.answering("Go to the report"):
            user.window.close()
    user.click("File in the library…")
    user.settle()
    assert library.load_scan(user.session.filing.visit).moved_levels_m == {
        Site.WAIST_NAVEL: pytest.approx(NAVEL_M + 0.005)
    }


def test_the_whole_scan_keeps_its_edits_and_replaces_no_earlier_one(user, measured, tmp_path):
    for _ in range(2):
        user.press("Ctrl+4,Ctrl+Up")
        with user.answering(tmp_path):
            user.press("Ctrl+Shift+S")
    levels = [load_scan(path).moved_levels_m[Site.WAIST_NAVEL] for path in tmp_path.glob("*/scan.body2vec")]
    assert sorted(levels) == pytest.approx([NAVEL_M + 0.005, NAVEL_M + 0.01])


def test_a_review_is_exported_and_a_later_correction_undoes_it(user, measured, tmp_path):
    user.press("Ctrl+5")
    user.wait_for(lambda: user.page.view.record)
    with user.answering(user.filling({"Reviewed by": "C-01"}, "Mark as reviewed")):
        user.click("Mark as reviewed…")
    with user.answering(tmp_path / "visit.json"):
        user.choose("FHIR bundle…")
    assert json.loads((tmp_path / "visit.json").read_bytes())["entry"][1]["resource"]["status"] == "final"

    user.press("Ctrl+4,Ctrl+Up,Ctrl+Shift+C")
    user.wait_for(lambda: user.reads("The note is ready"))
    assert "Draft: not reviewed" in QGuiApplication.clipboard().text()
    assert "Set by hand" in QGuiApplication.clipboard().text()


def test_a_slow_library_does_not_take_back_a_confirmation(user, measured, monkeypatch):
    monkeypatch.setattr(library_module.Library, "filed_with", lambda *_: time.sleep(1) or [])
    user.press("Ctrl+Up,Ctrl+Shift+C")
    user.wait_for(lambda: user.reads("The note is ready"))
    user.settle()
    assert user.reads("The note is ready")


def test_every_page_is_printed(application, scan, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    (tmp_path / "report.pdf").write_bytes(pdf := render_pdf(scan))
    assert printing.send_to(printer, pdf)
    printed = PdfReader(tmp_path / "printed.pdf").pages
    assert [len(page.images) for page in printed] == [1] * len(PdfReader(tmp_path / "report.pdf").pages)
