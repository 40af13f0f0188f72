"""The study from table to report. A stand-in gives each file the mannequin, as wide as the number in the file."""

import csv
from dataclasses import replace

import pytest
from pypdf import PdfReader

from body2vec_desktop.anthropometry.indices import Estimate
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.anthropometry.summary import summarise
from body2vec_desktop.cli.main import main
from body2vec_desktop.core.corrections import Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.sites import Site
from body2vec_desktop.pipeline import run
from body2vec_desktop.pipeline.worker import WorkerCrashed
from body2vec_desktop.records.library import Library
from body2vec_desktop.study.agreement import agreements
from body2vec_desktop.study.cohort import Cohort, Outcome, Person, Result, Source, Take
from body2vec_desktop.study.document import render_study
from body2vec_desktop.study.library_cohort import cohort_in
from tests.clouds import recipe_scan, true_girth_cm
from tests.mannequin import HIP_M, trunk_girth_m
from tests.records.clinic import SECOND_DAY, add_patient, add_scan, add_tape, small_scan
from tests.scanner_files import mannequin_mesh, save

STOPS = {"moved": Refusal(Cause.MOVED), "crash": WorkerCrashed(""), "stop": KeyboardInterrupt()}


def hip_cm(width):
    return summarise(small_scan(width)).girths_cm[Site.HIP].value


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.fixture
def study(tmp_path, monkeypatch):
    def run_scan(file, subject, on_event, cancel, method):
        call.measured.append(file.stem)
        if (content := file.read_text()) in STOPS:
            raise STOPS[content]
        return recipe_scan() if method.for_research else small_scan(float(content))

    def call(table, *options, **files):
        for name, content in files.items():
            (tmp_path / f"{name}.mp4").write_text(str(content))
        (tmp_path / "table.csv").write_text(table)
        call.measured = []
        return main(["study", str(tmp_path / "table.csv"), "--out", str(tmp_path / "out"), *options])

    monkeypatch.setattr(run, "run_scan", run_scan)
    return call


def test_a_cohort_is_reported_without_names_and_past_its_bad_rows(study, tmp_path, capsys):
    table = f"""subject,file,height_cm,sex,weight_kg,hip_a,hip_b,hip_level
Sample A,Sample1.mp4,170,f,60,{hip_cm(1.0) - 2},{hip_cm(1.0)},95
Sample A,Sample2.mp4,,,,,,
Sample B,Sample3.mp4,170,f,62,{hip_cm(1.1) - 2},,
Sample C,Sample4.mp4,170,m,95,{hip_cm(1.2) - 6},,
Sample D,Sample5.mp4,170,m,80,100,,
Sample E,Sample6.mp4,170,m,80,100,,
Sample F,absent.mp4,170,m,80,100,,
Sample G,Sample1.mp4,tall,m,80,100,,
"""
    assert study(table, Sample1=1.0, Sample2=1.01, Sample3=1.1, Sample4=1.2, Sample5="moved", Sample6="crash") == 0
    assert 'Line 9 is left out. height_cm is "tall"' in capsys.readouterr().err
    out = tmp_path / "out"
    found = {(row["result"], row["group"]): row for row in rows_of(out / "agreement.csv")}
    # The errors are 1, 2 and 6 cm, and the repeat is 1% wider.
    whole = found["automatic", "All"]
    assert (whole["people"], whole["iso_20685"]) == ("3", "not_met")
    assert [float(whole[key]) for key in ("bias_cm", "sd_cm")] == pytest.approx([3, 7**0.5], abs=0.01)
    assert float(whole["repeat_sd_cm"]) == pytest.approx(0.01 * hip_cm(1.0) / 2**0.5, abs=0.01)
    for group in ("Female", "BMI under 25"):
        assert float(found["automatic", group]["bias_cm"]) == pytest.approx(1.5, abs=0.01)
    takes = rows_of(out / "study.csv")
    (by_hand,) = (row for row in takes if row["result"] == "hand_corrected")
    assert float(by_hand["scan_cm"]) == pytest.approx(100 * trunk_girth_m(0.95), abs=0.5)
    assert [row["outcome"] for row in takes[-4:]] == ["refused", "failed", "failed", "left_out"]
    text = " ".join(page.extract_text() for page in PdfReader(out / "study.pdf").pages)
    assert "20% (4% to 62%)" in text
    assert "Corrected by hand" in text
    assert "Sample" not in text
    assert not [file for file in out.rglob("*.*") if b"Sample" in file.read_bytes()]


def test_a_stopped_study_resumes_and_measures_again_only_what_changed(study):
    table = "subject,file,height,hip\n" + "".join(f"{name},{name}.mp4,170,100\n" for name in "abcd")
    assert study(table, a=1.0, b="moved", c="crash", d="stop") == 130
    assert study(table, d=1.1) == 0
    assert study.measured == ["c", "d"]
    assert study(table.replace("a.mp4,170", "a.mp4,171").replace("100", "99"), c=1.2) == 0
    assert study.measured == ["a", "c"]


def test_a_study_that_measured_nothing_says_so(study, capsys):
    assert study("subject,file,height,hip\nP-001,absent.mp4,170,100\n") == 3
    assert "No file could be measured" in capsys.readouterr().err


def test_the_table_is_never_written_over(tmp_path):
    (table := tmp_path / "study.csv").write_text(text := "subject,file,height,hip\nP-001,a.mp4,170,100\n")
    assert main(["study", str(table), "--out", str(tmp_path)]) == 2
    assert table.read_text() == text


def test_a_scanner_file_is_really_measured(tmp_path):
    save(tmp_path / "body.ply", *mannequin_mesh())
    (tmp_path / "table.csv").write_text(f"subject;scanner;height;hip\nP-001;body.ply;1,7;{100 * trunk_girth_m(HIP_M)}")
    assert main(["study", str(tmp_path / "table.csv"), "--out", str(tmp_path / "out")]) == 0
    (hip,) = (row for row in rows_of(tmp_path / "out/study.csv") if row["site"] == "hip")
    assert hip["source"] == "scanner"
    assert abs(float(hip["difference_cm"])) < 0.2


def test_the_papers_waist_rule_stands_apart_as_not_blind(study, tmp_path):
    # The first is matched best by the hip, below mid-height; the second by no slice but the narrowest.
    tapes = [true_girth_cm(0.815), 50]
    table = "subject,file,height_cm,waist_navel\n" + "".join(f"P-{n},take.mp4,170,{cm}\n" for n, cm in enumerate(tapes))
    assert study(table, take=1.0) == 0
    assert {row["result"] for row in rows_of(tmp_path / "out/study.csv")} == {"automatic"}

    assert study(table, "--method", "paper", "--keep-bodies") == 0
    assert study.measured == ["take"]
    rows = [row for row in rows_of(tmp_path / "out/study.csv") if row["site"] == "waist_navel"]
    blind, picked = (
        [float(r["scan_cm"]) for r in rows if r["result"] == kind] for kind in Result if "hand" not in kind
    )
    above = [100 * each.girth_m for each in measure(recipe_scan()).trunk if each.height_m > 0.85]
    assert picked == pytest.approx([min(above, key=lambda cm: abs(cm - tape)) for tape in tapes], abs=0.01)
    assert blind == pytest.approx([true_girth_cm(1.035)] * 2, abs=1)
    assert (tmp_path / "out" / rows[0]["body_file"]).read_bytes().startswith(b"ply")
    verdicts = {row["result"]: row["iso_20685"] for row in rows_of(tmp_path / "out/agreement.csv")}
    assert verdicts == {"automatic": "not_met", "nearest_to_tape_not_blind": ""}
    assert "They are not blind" in " ".join(page.extract_text() for page in PdfReader(tmp_path / "out/study.pdf").pages)


@pytest.mark.parametrize(("bias_cm", "met"), [(0.7, True), (0.75, False), (-0.7, True), (-0.75, False)])
def test_the_iso_verdict_needs_the_whole_interval_within_9_mm(bias_cm, met):
    # By hand: with 40 errors 0.5 cm to either side, the interval is +/- 2.023 x 0.506 / sqrt(40) = 0.162 cm.
    girths = [{Site.HIP: Estimate(100 + bias_cm + off, 1)} for off in (-0.5, 0.5) * 20]
    takes = [Take(Source.VIDEO, Outcome.MEASURED, each, each) for each in girths]
    automatic, by_hand = agreements(Cohort(tuple(Person(None, None, {Site.HIP: {"": [100]}}, (t,)) for t in takes)))
    assert (automatic.meets_iso, by_hand.meets_iso) == (met, None)


def test_the_library_pairs_scans_with_the_tape_of_the_same_day(tmp_path):
    library = Library(tmp_path)
    moved, redrawn, apart = (add_patient(library, f"P-00{number}") for number in (1, 2, 3))
    add_scan(library, moved, scan=small_scan().with_level(Site.HIP, 0.95))
    add_scan(library, redrawn, scan=replace(small_scan(), corrections=Corrections(left_out_frames=(5,))))
    add_scan(library, apart, SECOND_DAY)
    for patient in (moved, redrawn, apart):
        add_tape(library, patient)
    cohort = cohort_in(library)
    hips = {
        each.result: sorted(p.scan_cm.value for p in each.pairs) for each in agreements(cohort) if each.site == "hip"
    }
    assert hips[Result.AUTOMATIC] == pytest.approx([hip_cm(1.0)])
    assert hips[Result.HAND_CORRECTED] == pytest.approx([100 * trunk_girth_m(0.95), hip_cm(1.0)], abs=0.5)
    assert render_study(cohort).startswith(b"%PDF")
