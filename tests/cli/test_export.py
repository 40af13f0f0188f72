import json

import pytest
from pypdf import PdfReader

from body2vec_desktop.cli.export import FORMATS
from body2vec_desktop.cli.main import main
from body2vec_desktop.report.export import Format
from body2vec_desktop.report.result_folder import write_result
from tests.mannequin import mannequin_scan


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    folder = tmp_path_factory.mktemp("result")
    write_result(mannequin_scan(), folder)
    return folder


def export(folder, as_format, out, *options):
    return main(["export", str(folder), "--format", as_format, "--out", str(out), *options])


def test_every_format_is_offered():
    assert set(FORMATS) == set(Format)


@pytest.mark.parametrize("as_format", ["pdf", "csv", "fhir", "note"])
def test_the_export_has_the_results_girths(result, tmp_path, as_format):
    out = tmp_path / "new folder" / "out"
    assert export(result, as_format, out) == 0
    text = PdfReader(out).pages[0].extract_text() if as_format == "pdf" else out.read_text("utf-8")
    sites = json.loads((result / "measurements.json").read_text())["sites"]
    assert all(f"{sites[site]['girth_cm']:.1f}" in text for site in ("waist_navel", "hip"))


def test_paper_units_and_pictures_can_be_chosen(result, tmp_path):
    export(result, "pdf", tmp_path / "a.pdf", "--paper", "letter", "--units", "imperial", "--no-pictures")
    pages = PdfReader(tmp_path / "a.pdf").pages
    assert pages[0].mediabox.height == 792
    assert "5 ft 6.9 in" in pages[0].extract_text()
    assert not any(page.images for page in pages)


def test_wrong_calls_exit_2_and_spare_the_scan(result, tmp_path, capsys):
    before = (result / "scan.body2vec").read_bytes()
    assert export(tmp_path, "csv", tmp_path / "a.csv") == 2
    assert "body2vec measure" in capsys.readouterr().err
    for out in (result / "scan.body2vec", tmp_path, result / "report.pdf" / "a.csv"):
        assert export(result, "csv", out) == 2
    assert (result / "scan.body2vec").read_bytes() == before


def test_a_damaged_scan_is_refused(tmp_path):
    (tmp_path / "scan.body2vec").write_bytes(b"not a scan")
    assert export(tmp_path, "pdf", tmp_path / "a.pdf") == 3
    assert not (tmp_path / "a.pdf").exists()
