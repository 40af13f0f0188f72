import csv

import pytest

from body2vec_desktop.anthropometry.summary import summarise
from body2vec_desktop.cli.main import main
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.translation import use_translator
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.worker import Cancelled
from tests.gui.driver import pdf_text
from tests.records.clinic import add_patient, add_scan, add_tape, files_in, small_scan

LIBRARY, TABLE = "Agreement with tape, from the library…", "Agreement with tape, from a table…"
ROWS = "subject;file;height;hip;colour\nA;a.mp4;170;100\nB;b.mp4;170;108\nC;c.mp4;170;99\nD;a.mp4;tall;99\n"


@pytest.fixture
def measured(monkeypatch):
    """The files that a stand-in was given. It makes the mannequin as wide as a file says, or waits for Cancel."""
    names = []

    def run_scan(file, subject, on_event, cancel, method):
        names.append(file.stem)
        if file.read_text() == "slow" and cancel.wait():
            raise Cancelled
        return small_scan(float(file.read_text()))

    monkeypatch.setattr(run, "run_scan", run_scan)
    return names


@pytest.fixture
def table(tmp_path):
    (tmp_path / "a.mp4").write_text("1")
    (tmp_path / "b.mp4").write_text("1.1")
    (tmp_path / "cohort.csv").write_text(ROWS)
    return tmp_path / "cohort.csv"


def test_the_library_is_reported_without_names_and_with_corrections_apart(researcher, user, library, tmp_path):
    user.choose(LIBRARY)
    researcher.run("Make the report")
    assert researcher.reads("No patient in the library has a scan and a tape reading")
    for short_cm in (1, 2, 6):
        patient = add_patient(library, f"P-00{short_cm}")
        add_scan(library, patient, scan=small_scan().with_level(Site.HIP, 0.95))
        add_tape(library, patient, hip_cm=summarise(small_scan()).girths_cm[Site.HIP].value - short_cm)
    researcher.run("Make the report")
    assert researcher.reads("People: 3")
    for _ in range(2):
        researcher.save("Save the PDF and tables…", tmp_path)
    first, _second = sorted(tmp_path.glob("study-*"))
    rows = csv.DictReader((first / "agreement.csv").read_text("utf-8-sig").splitlines())
    hips = {row["result"]: row for row in rows if (row["site"], row["group"]) == ("hip", "All")}
    assert set(hips) == {"automatic", "hand_corrected"}
    assert float(hips["automatic"]["bias_cm"]) == pytest.approx(3, abs=0.01)
    assert float(hips["automatic"]["sd_cm"]) == pytest.approx(7**0.5, abs=0.01)
    written = pdf_text(first / "study.pdf") + (first / "study.csv").read_text("utf-8-sig")
    assert "Sample" not in written
    assert "P-00" not in written


def test_a_table_gives_the_command_lines_files_even_in_spanish(researcher, user, table, measured, tmp_path):
    user.choose(TABLE)
    user.window.choose_language("es")
    researcher.run("Hacer el estudio", {"La tabla": table})
    assert [line for line, _ in researcher.tool.result.faults] == [4, 5]
    assert researcher.tool.result.unused_headings == ("colour",)
    use_translator(str)
    assert main(["study", str(table), "--out", str(tmp_path / "typed")]) == 0
    ours, theirs = tmp_path / "cohort-results", tmp_path / "typed"
    assert pdf_text(ours / "study.pdf") == pdf_text(theirs / "study.pdf")
    for name in ("study.csv", "agreement.csv"):
        assert (ours / name).read_bytes() == (theirs / name).read_bytes()


def test_a_cancelled_study_resumes(researcher, user, table, measured, tmp_path):
    (tmp_path / "b.mp4").write_text("slow")
    user.choose(TABLE)
    researcher.fill({"The table": table})
    researcher.click("Run the study")
    user.wait_for(lambda: researcher.reads("Measuring file 2 of 3") and len(measured) == 2)
    researcher.click("Cancel")
    (tmp_path / "b.mp4").write_text("1.1")
    researcher.run("Run the study")
    assert measured == ["a", "b", "b"]
    assert researcher.reads("Takes measured: 2 of 3")


def test_each_method_reports_into_a_folder_of_its_own(researcher, user, table, measured, tmp_path):
    user.choose(TABLE)
    researcher.fill({"The table": table})
    user.pick("Method", "The paper's recipe", researcher.window)
    researcher.click("Keep each body, as a PLY file")
    researcher.run("Run the study")
    assert researcher.tool.result.cohort.method == "paper"
    assert len(list((tmp_path / "cohort-paper").rglob("*.ply"))) == 2


def test_a_table_is_never_written_over(researcher, user, tmp_path):
    (table := tmp_path / "study.csv").write_text(ROWS)
    before = files_in(tmp_path)
    user.choose(TABLE)
    researcher.run("Run the study", {"The table": table, "Folder for the results": tmp_path})
    assert researcher.reads("would replace the table")
    assert files_in(tmp_path) == before
