import io
import re
import subprocess
import sys
import sysconfig
from dataclasses import fields, replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import typst
from PIL import Image
from pypdf import PdfReader

import body2vec_desktop
from body2vec_desktop.anthropometry.categories import Condition
from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core.corrections import Click, Corrections
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import Caveat, LevelSource, Omission, Site
from body2vec_desktop.core.translation import use_translator
from body2vec_desktop.records.logo import read_logo
from body2vec_desktop.records.model import Settings, TapeReading, Visit
from body2vec_desktop.report import wording
from body2vec_desktop.report.note import render_note
from body2vec_desktop.report.pdf import render_pdf
from body2vec_desktop.report.shading import SIDE, shade
from tests.records.clinic import FIRST_DAY, SECOND_DAY, SHEET_POINTS, add_scan, add_tape, scanner_scan, small_scan


def pages(source):
    return PdfReader(io.BytesIO(render_pdf(source))).pages


def words(*some_pages):
    return " ".join(" ".join(page.extract_text() for page in some_pages).split())


def named(scan, name):
    return replace(scan, subject=replace(scan.subject, name=name))


@pytest.fixture
def second_visit(library, patient):
    add_scan(library, patient, scan=small_scan(1.1))
    return add_scan(library, patient, SECOND_DAY, tape=(TapeReading(Site.WAIST_MIDPOINT, 80.5),))


def test_a_bare_scan_gives_every_girth_and_its_limits(scan):
    moved = scan.with_level(Site.WAIST_NAVEL, 1.0)
    text = words(*pages(moved))
    for site, girth in measure(moved).girths.items():
        assert f"{wording.SITE_NAMES[site]} {girth.girth_cm:.1f} ± {girth.uncertainty_cm:.1f} cm" in text
    for expected in (
        "P-001",
        "An arm was in the way",
        "moved by hand from 102.0 cm to 100.0 cm",
        "rendered bodies only, and not yet on patients",
        "not a certified medical device",
        "No category",
        f"body2vec {body2vec_desktop.__version__}",
    ):
        assert expected in text


def test_every_correction_is_listed(scan):
    cases = {
        "trim_frames": ((9, 499), "trimmed to frames 10 to 500"),
        "patient_click": (Click(0, 1, 1), "picked out by hand on frame 1"),
        "outline_clicks": ((Click(4, 1, 1), Click(4, 2, 2), Click(7, 1, 1, False)), "added to by hand: #5."),
        "left_out_frames": ((30, 20), "left out by hand: #21, #31"),
        "crown_click": (Click(5, 1, 1), "top of the head was marked by hand on frame 6"),
        "first_height_cm": (107.0, "changed from 107.0 cm to 170.0 cm"),
    }
    assert set(cases) == {field.name for field in fields(Corrections)}
    made = Corrections(**{name: value for name, (value, _) in cases.items()})
    text = words(*pages(replace(scan, corrections=made)))
    assert all(said in text for _, said in cases.values())
    assert "cut from by hand: #8." in text
    assert "None. No level was moved by hand." in words(*pages(scan))


def test_a_caveat_is_printed(scan):
    levels = scan.landmarks.levels
    hip = replace(levels[Site.HIP], caveat=Caveat.INCLUDES_BELLY)
    with_belly = replace(scan, landmarks=replace(scan.landmarks, levels=levels | {Site.HIP: hip}))
    assert wording.CAVEATS[Caveat.INCLUDES_BELLY] in words(*pages(with_belly))


def test_every_fixed_choice_has_words():
    tables = [table for table in vars(wording).values() if isinstance(table, wording.Words)]
    choices = {type(next(iter(table))): set(table) for table in tables}
    assert {Site, LevelSource, Omission, Caveat} <= set(choices)
    assert all(named == set(enum) for enum, named in choices.items())


@pytest.mark.parametrize("name", ['#panic() *a* $x$ "\\', "<b>{site}</b> & ]]>", "Muñoz Łąka", "Образец Δείγμα"])
def test_typed_text_stays_text(name):
    assert name in words(pages(named(small_scan(), name))[0])


def test_a_name_in_another_script_prints_with_the_systems_fonts():
    if not any("CJK" in family for family in typst.Fonts().families()):
        pytest.skip("no Chinese font is installed")
    assert "样本" in words(pages(named(small_scan(), "样本"))[0])


@pytest.mark.parametrize("name", ["", "نموذج ตัวอย่าง नमूना 🙂 \U0010fffd", "a\x00\x1b\udc80\n\u202e", "W" * 5000])
def test_no_name_blocks_a_report(name):
    assert "not a certified medical device" in words(*pages(named(small_scan(), name)))


@pytest.mark.parametrize("feature", [(0, -0.085, 1.575), (0, -0.05, 1.455)], ids=["nose", "low chin"])
def test_the_head_is_drawn_without_a_face(scan, feature):
    vertices = scan.body.vertices.copy()
    near = np.linalg.norm(vertices - feature, axis=1) < 0.02
    assert near.any()
    vertices[near, 1] = -0.14

    def front_m(body):
        rings = shade(body, SIDE).outline_m
        return min(x for ring in rings for x, z in ring if z > 1.43)

    assert front_m(replace(scan.body, vertices=vertices)) == pytest.approx(front_m(scan.body), abs=0.005)


def test_every_page_names_the_patient_and_the_status(library, second_visit):
    for status in ("Draft: not reviewed", "Reviewed by Reviewer"):
        printed = pages(library.record(second_visit))
        assert len(printed) > 2
        assert all(each in words(page) for page in printed for each in ("ID P-001", "Born 1980-05-17", status))
        second_visit = library.mark_reviewed(second_visit, "Reviewer")


def test_a_second_visit_gains_the_change_the_trend_and_categories(library, second_visit):
    text = words(*pages(library.record(second_visit)))
    assert re.search(
        r"Waist at the navel Video scan 2025-01-10 88\.\d cm 80\.\d cm \u22128\.\d cm \(\u22129\.\d%\) Yes", text
    )
    for expected in ("Trend", "This scan over the last", "error is assumed", "Increased risk; borderline at 80 cm"):
        assert expected in text


def test_body_pictures_can_be_left_out(library, second_visit):
    assert any(page.images for page in pages(library.record(second_visit)))
    library.save_settings(Settings(body_pictures=False))
    printed = pages(library.record(second_visit))
    assert not any(page.images for page in printed)
    assert "Trend" in words(*printed)
    assert not any(title in words(*printed) for title in ("Slices", "This scan over the last"))


def test_a_damaged_earlier_scan_does_not_block_todays_report(library, patient, second_visit):
    library.storage.scans.scan_path(library.visits(patient)[0].scan).write_bytes(b"")
    assert "Trend" in words(*pages(library.record(second_visit)))


def test_a_visit_by_tape_alone_is_whole(library, patient, tmp_path):
    Image.new("CMYK", (2000, 500)).save(tmp_path / "logo.jpg")
    library.save_settings(Settings("Sample Clinic", read_logo(tmp_path / "logo.jpg")))
    add_tape(library, patient, waist_cm=95)
    visit = add_tape(library, patient, SECOND_DAY, waist_cm=93, height_cm=None, notes="line\n" * 200 + "last line")
    printed = pages(library.record(visit))
    text = words(*printed)
    assert len(printed[0].images) == 1
    for expected in ("Sample Clinic", "93.0 ± 2.4 cm", "0.55", "Substantially increased", "No (error", "last line"):
        assert expected in text
    assert "Video scan" not in text
    with pytest.raises(InvalidValue):
        read_logo(library.folder / "library.sqlite")


def test_pregnancy_gets_no_category_and_an_empty_visit_still_prints(library, patient):
    text = words(*pages(library.record(add_tape(library, patient, waist_cm=110, condition=Condition.PREGNANCY))))
    assert "Pregnancy" in text and "No category" in text and "risk" not in text.lower()
    assert "P-001" in words(*pages(library.record(library.save_visit(Visit(patient.key, FIRST_DAY)))))


def test_all_wording_goes_through_texts_that_lupdate_collects(library, second_visit, tmp_path):
    lupdate = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
    package = Path(body2vec_desktop.__file__).parent
    sources = [*package.glob("report/*.py"), *package.glob("records/*.py")]
    subprocess.run([sys.executable, lupdate, *sources, "-ts", tmp_path / "all.ts"], check=True, capture_output=True)
    collected = [source.text for source in ElementTree.parse(tmp_path / "all.ts").iter("source")]
    blotted = {text: re.sub(r"\{\w+\}|([A-Za-z])", lambda m: "x" if m[1] else m[0], text) for text in collected}
    record = library.record(second_visit)
    use_translator((blotted | {"en": "es", "{whole}.{fraction}": "{whole},{fraction}"}).__getitem__)
    try:
        text = words(*pages(record)) + " " + render_note(record)
    finally:
        use_translator(str)
    assert "80,5 ± 2,4 cm" in text
    assert set(re.findall(r"[A-Za-wyz]{2,}", text)) == {"Sample", "cm", "kg", "mm"}


def test_a_scanner_file_is_never_called_a_video(library, patient):
    add_scan(library, patient, scan=scanner_scan(unit=None))
    text = words(*pages(library.record(add_scan(library, patient, SECOND_DAY, scanner_scan(0.9)))))
    for expected in (
        "Girths from a scanner file",
        "Its scale is the file's own unit",
        "One scan keeps its file's unit",
    ):
        assert expected in text
    assert "video" not in text.lower()


def test_the_method_says_when_the_sheet_shared_in_the_scale():
    alone, shared = (words(*pages(scan)) for scan in (small_scan(), replace(small_scan(), sheet_points=SHEET_POINTS)))
    assert ("1% in every girth" in alone, "marker sheet" in alone) == (True, False)
    assert ("1% in every girth" in shared, "marker sheet" in shared) == (False, True)


def test_the_report_names_trained_weights_only_where_they_drew_the_outlines(scan):
    views = tuple(replace(view, silhouette=replace(view.silhouette, trained_weights="1a2b3c4d")) for view in scan.views)
    assert "locally trained weights (1a2b3c4d)" in words(*pages(replace(scan, views=views)))
    assert "trained" not in words(*pages(scan))
