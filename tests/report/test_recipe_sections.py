import json

import pytest
import trimesh
from pypdf import PdfReader

from body2vec_desktop.core.method import Cloud, Method
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.records.scan_file import SCAN_FILE_NAME, load_scan
from body2vec_desktop.report.export import Format, export
from body2vec_desktop.report.result_folder import write_result
from tests.clouds import HIP_M, figure, recipe_scan, true_girth_cm, without


def test_every_file_says_that_it_is_for_research_and_none_has_a_category(tmp_path):
    points = without(figure(), 0.98, 1.08)
    result = write_result(recipe_scan(points), tmp_path)
    assert (result["method"], result["omitted"]) == ("paper", {"waist_navel": "not_seen_well"})
    assert result["sites"]["hip"]["girth_cm"] == pytest.approx(true_girth_cm(HIP_M), abs=0.7)
    assert "For research only" in result["notice"] and not {"ratios", "volume_l"} & result.keys()

    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "report.pdf").pages)
    assert "For research only" in text and f"{result['sites']['hip']['girth_cm']} cm" in text
    assert not any(word in text for word in ("categor", "Waist-to", "BMI"))

    assert b"for research" in (tmp_path / "body.ply").read_bytes()[:300]
    assert abs(trimesh.load(tmp_path / "body.ply").vertices - points).max() < 1e-6
    assert len(json.loads((tmp_path / "cameras.json").read_text())["frames"]) == 36
    assert load_scan(tmp_path / SCAN_FILE_NAME).method is Method.PAPER


def test_the_raw_control_says_that_it_is_not_the_patient(tmp_path):
    assert "not the patient's girths" in write_result(recipe_scan(kind=Cloud.UNMASKED), tmp_path)["notice"]


@pytest.mark.parametrize("as_format", [Format.FHIR, Format.NOTE, Format.CSV, Format.STL])
def test_nothing_is_exported_for_a_chart(as_format, tmp_path):
    with pytest.raises(InvalidValue, match="for research"):
        export(recipe_scan(), as_format, tmp_path / "out")
    assert not list(tmp_path.iterdir())
