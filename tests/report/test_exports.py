import csv
import errno
import io
import json
import os
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from fhir.resources.R4B.bundle import Bundle

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.typed_values import Units
from body2vec_desktop.records.model import Settings, TapeReading
from body2vec_desktop.records.scan_file import load_scan
from body2vec_desktop.report.csv_table import render_csv
from body2vec_desktop.report.export import Format, export, suggested_file_name
from body2vec_desktop.report.fhir import render_fhir
from body2vec_desktop.report.note import render_note
from body2vec_desktop.report.result_folder import write_result
from tests.mannequin import NAVEL_M, trunk_girth_m
from tests.records.clinic import SECOND_DAY, add_patient, add_scan, add_tape, files_in, scanner_scan, small_scan


def test_the_result_folder(scan, tmp_path):
    returned = write_result(scan, tmp_path)
    names = {"report.pdf", "body.ply", "measurements.json", "scan.body2vec", "cameras.json"}
    assert {path.name for path in tmp_path.iterdir()} == names
    assert json.loads((tmp_path / "measurements.json").read_text()) == returned
    navel = returned["sites"]["waist_navel"]
    assert navel["girth_cm"] == pytest.approx(100 * trunk_girth_m(NAVEL_M), abs=0.3)
    assert (navel["height_cm"], navel["level_source"]) == (102, "seen")
    assert returned["abdomen"] == pytest.approx({"width_cm": 30, "depth_cm": 21}, abs=0.2)
    assert returned["omitted"] == {"chest": "arm_in_the_way"}
    assert [each["height_cm"] for each in returned["slices"]] == list(range(80, 127))
    cameras = json.loads((tmp_path / "cameras.json").read_text())
    assert cameras["frames"] == [view.frame for view in scan.views]
    assert np.allclose(cameras["camera_from_world"][1], scan.views[1].camera.camera_from_world)
    assert load_scan(tmp_path / "scan.body2vec").subject == scan.subject


@pytest.mark.parametrize("files_that_fit", range(5))
def test_a_disk_that_fills_leaves_the_earlier_result_whole(tmp_path, monkeypatch, files_that_fit):
    write_result(small_scan(), tmp_path)
    before, room = files_in(tmp_path), [None] * files_that_fit

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError):
        write_result(small_scan(1.1), tmp_path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(("as_format", "per_metre"), [(Format.PLY, 1), (Format.STL, 1000)])
@pytest.mark.parametrize("winding", [1, -1])
def test_meshes_open_elsewhere_closed_and_the_right_way_out(scan, tmp_path, as_format, per_metre, winding):
    file = tmp_path / f"body{as_format.suffix}"
    export(replace(scan, body=replace(scan.body, faces=scan.body.faces[:, ::winding])), as_format, file)
    mesh = trimesh.load(file)
    assert mesh.is_watertight
    assert mesh.volume / per_metre**3 == pytest.approx(measure(scan).volume_l / 1000, rel=1e-4)


def test_a_visit_without_a_scan_has_no_mesh(library, patient, tmp_path):
    with pytest.raises(InvalidValue, match="no scan"):
        export(library.record(add_tape(library, patient)), Format.STL, tmp_path / "a.stl")


def test_csv_has_a_row_for_each_number_of_each_visit(library, patient):
    visits = add_tape(library, patient), add_scan(library, patient, SECOND_DAY)
    rows = csv.DictReader(io.StringIO(render_csv(*map(library.record, visits)).decode("utf-8-sig")))
    values = {(row["date"], row["measure"], row["site"], row["method"]): float(row["value"]) for row in rows}
    assert values["2025-01-10", "waist_to_hip", "waist_midpoint", "tape"] == 0.9
    assert values["2025-04-14", "girth", "waist_navel", "video_scan"] == pytest.approx(
        100 * trunk_girth_m(NAVEL_M), abs=0.7
    )


@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1", "@SUM(A1)", " \t=1", "a;=1+1", 'a;"=1', "a\n=1", '",=1'])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_typed_text_never_becomes_a_formula(library, typed, delimiter):
    patient = add_patient(library, typed, name=typed)
    visit = library.mark_reviewed(add_tape(library, patient, notes=typed, operator=typed, clothing=typed), typed)
    text = render_csv(library.record(visit)).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)


def observations(source):
    bundle = Bundle.model_validate_json(render_fhir(source))
    patient, *rest = bundle.entry
    assert len({entry.fullUrl for entry in bundle.entry}) == len(bundle.entry)
    assert {entry.resource.subject.reference for entry in rest} == {patient.fullUrl}
    assert all(entry.resource.method.text and entry.resource.valueQuantity.code for entry in rest)
    return [entry.resource for entry in rest]


def coded(found, code):
    return [each for each in found if code in [coding.code for coding in each.code.coding or []]]


def test_fhir_is_valid_and_preliminary_until_reviewed(library, patient, scan):
    assert {each.status for each in observations(replace(scan, subject=replace(scan.subject, name="")))} == {
        "preliminary"
    }
    visit = add_scan(library, patient, tape=(TapeReading(Site.WAIST_NAVEL, 82),))
    draft = observations(library.record(visit))
    final = observations(library.record(library.mark_reviewed(visit, "Reviewer")))
    assert ({each.status for each in draft}, {each.status for each in final}) == ({"preliminary"}, {"final"})
    assert [each.id for each in draft] == [each.id for each in final]
    (by_tape,) = coded(final, "8280-0")
    assert (by_tape.valueQuantity.value, by_tape.method.text) == (82, "Tape measure")
    (hip,) = coded(final, "56063-1")
    assert float(hip.valueQuantity.value) == round(measure(small_scan()).girths[Site.HIP].girth_cm, 1)
    assert [len(coded(final, code)) for code in ("56115-9", "248367009", "8302-2", "29463-7", "39156-5")] == [1] * 5


def test_the_note_gives_value_site_method_uncertainty_and_change(library, patient):
    add_tape(library, patient, waist_cm=100)
    visit = add_tape(library, patient, SECOND_DAY, waist_cm=95)
    note = render_note(library.record(visit))
    assert note.startswith("Body girths, 2025-04-14; Sample ID P-001; Draft: not reviewed.")
    assert "Waist at the midpoint: 95.0 ± 2.4 cm (Tape)." in note
    assert "100.0 cm to 95.0 cm, \u22125.0 cm (\u22125.0%). Larger than the error of 3.3 cm." in note
    library.save_settings(Settings(units=Units.IMPERIAL))
    assert "37.4 ± 0.9 in" in render_note(library.record(visit))


@pytest.mark.parametrize("typed", ["../../up", "a/b\\c:*?", "CON", "样" * 300, "..", "a\nb"])
def test_any_id_gives_a_plain_file_name(library, tmp_path, typed):
    record = library.record(add_tape(library, add_patient(library, typed)))
    name = suggested_file_name(record, Format.CSV)
    assert not set(name) & set("/\\:*?\n") and name.endswith("2025-01-10.csv")
    export(record, Format.CSV, tmp_path / name)
    assert (tmp_path / name).is_file()


def test_a_scanner_file_is_never_called_a_video():
    scan = scanner_scan()
    texts = {
        "(Scanner file;": render_note(scan),
        ",scanner_file,": render_csv(scan).decode(),
        "3D scanner's file": render_fhir(scan).decode(),
    }
    for name, text in texts.items():
        assert name in text
        assert "video" not in text.lower()
