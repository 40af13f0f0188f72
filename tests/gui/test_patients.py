import csv
import shutil
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from body2vec_desktop.core.sites import Site
from body2vec_desktop.gui.models.session import Step
from body2vec_desktop.records.library import Library
from body2vec_desktop.records.videos import fingerprint
from tests.gui.driver import pdf_text
from tests.mannequin import NAVEL_M, trunk_girth_m
from tests.records.clinic import (
    FIRST_DAY,
    SECOND_DAY,
    add_patient,
    add_scan,
    add_tape,
    contents,
    small_scan,
    stray_files,
)
from tests.video.clips import numbered, write_clip

pytestmark = pytest.mark.usefixtures("without_3d")


def test_one_patient_through_two_visits(user, pipeline, clip, other_clip, scan, tmp_path):
    user.open_video(clip)
    with user.answering(user.filling({"ID": "P-001", "Name": "Sample", "Birth date": "17/05/1980"})):
        user.click("More about the patient…")
    with user.answering(user.filling({"Date": "2025-01-10", "Operator": "C-02"})):
        user.click("More about the visit…")
    user.type_into("Height (cm)", "1,70")
    user.go_on("Measure")
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    user.press("Ctrl+Down,Ctrl+Down,Ctrl+W")

    user.open_video(other_clip)
    user.type_into("Name or ID", "samp")
    user.settle()
    user.press("Down,Return")
    user.settle()
    assert user.reads("scaled by the earlier height, 170.0 cm")
    user.type_into("Height (cm)", "173")
    user.go_on("Measure")
    pipeline.then(small_scan(width=0.9))
    user.reach(Step.INSPECT)
    assert pipeline.calls[1][1].height_cm == 170

    user.restart()
    user.look_up("p-001")
    user.click("Follow-up")
    follow_up, first_cm = user.page.follow_up, 100 * trunk_girth_m(NAVEL_M - 0.01)
    user.wait_for(lambda: "polygon" in follow_up.slices.svg)
    assert user.reads("Larger than the error")
    then, now = (point.girth_cm.value for point in Library().trends(user.page.patients.patient)[0].points)
    assert (then, now) == pytest.approx((first_cm, 0.9 * first_cm), abs=1)
    assert user.reads(words := f"Since 2025-01-10: {then:.1f} cm to {now:.1f} cm")

    user.click("Visits")
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    user.press("Ctrl+5")
    user.save_pdf(tmp_path / "report.pdf")
    for expected in (
        "ID P-001",
        "This scan over the last",
        "Height on the day 173.0 cm",
        f"{then:.1f} cm {now:.1f} cm",
    ):
        assert expected in pdf_text(tmp_path / "report.pdf")
    user.click("Copy as note")
    assert words in QApplication.clipboard().text()

    user.look_up("p-001")
    table = user.page.visits.table
    table.setCurrentItem(table.topLevelItem(1))
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    assert user.review.scan.moved_levels_m == {Site.WAIST_NAVEL: pytest.approx(NAVEL_M - 0.01)}
    assert user.session.filing.visit.operator == "C-02"


def test_a_visit_by_tape_alone_is_whole(user, library, tmp_path):
    add_tape(library, add_patient(library), waist_cm=99)
    user.look_up("sample")

    def tape(dialog):
        for field, text in zip(dialog.tape.fields, ("", "35 in", "100,5"), strict=True):
            field.box.setText(text)
        user.filling({"Weight (kg), optional": "68"})(dialog)

    with user.answering(tape):
        user.click("Add tape readings…")
    user.wait_for(lambda: user.reads("88.9 cm") and user.reads("borderline at 88 cm"))

    def export(dialog):
        user.wait_for(lambda: dialog.view.record)
        user.choose("Table (CSV)…")
        user.settle()
        user.click("Close", dialog)

    with user.answering(export, tmp_path / "visit.csv"):
        user.click("Report…")
    rows = csv.DictReader((tmp_path / "visit.csv").read_text("utf-8-sig").splitlines())
    girths = {(row["site"], row["value"], row["date"]) for row in rows if row["measure"] == "girth"}
    assert girths == {("waist_midpoint", "88.9", str(date.today())), ("hip", "100.5", str(date.today()))}


def test_a_typed_id_is_never_taken_for_an_earlier_patient(user, pipeline, clip, library):
    add_patient(library)
    user.measure(clip, name="p-001")
    assert user.reads("A patient already has this ID")
    assert (pipeline.calls, user.session.filing.patient) == ([], None)


def test_tab_passes_over_the_suggested_patients(user, clip, library):
    add_patient(library)
    user.open_video(clip)
    user.type_into("Name or ID", "P-0")
    user.settle()
    assert user.reads("If the patient has been here before")
    user.press("Tab")
    assert QApplication.focusWidget() is user.page.form.stature.box


def test_a_new_height_is_used_only_while_the_clinician_says_so(user, library):
    patient = add_patient(library)
    add_scan(library, patient)
    visit = add_scan(library, patient, SECOND_DAY, height_cm=166.0)
    user.look_up("P-001")
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    for scaled_by_cm in (166, 170):
        user.press("Ctrl+1")
        user.click("Scale by this height from now on")
        user.go_on("Continue")
        stored = library.visit(visit.key)
        assert (stored.height_cm, stored.height_used_cm) == (166, scaled_by_cm)


def test_a_video_filed_under_someone_else_is_questioned(user, pipeline, clip, library, tmp_path):
    add_scan(library, add_patient(library), fingerprint=fingerprint(clip))
    user.open_video(shutil.copyfile(clip, tmp_path / "renamed.mp4"))
    assert user.reads("already filed under Sample, ID P-001")
    user.fill_in(name="P-002")
    with user.answering("Go back"):
        user.go_on("Measure")
    assert (pipeline.calls, len(library.search())) == ([], 1)


def test_a_moved_scan_takes_its_new_patients_height(user, library):
    wrong, right = add_patient(library), add_patient(library, "P-002", name="Second")
    add_tape(library, right, height_cm=187.0)
    visit = add_scan(library, wrong)
    user.look_up("P-001")

    def move(dialog):
        dialog.patients.select(right.key)
        user.settle()
        user.click("Move", dialog)

    with user.answering(move):
        user.choose("Move to another patient…")
    moved = library.visit(visit.key)
    assert (moved.patient_key, moved.height_used_cm, library.visits(wrong)) == (right.key, 187, [])
    assert moved.scan.summary.girths_cm[Site.HIP].value == pytest.approx(
        1.1 * visit.scan.summary.girths_cm[Site.HIP].value
    )


def test_a_kept_video_outlives_the_original(user, pipeline, clip, scan, tmp_path):
    user.open_video(video := shutil.copyfile(clip, tmp_path / "on the phone.mp4"))
    user.click("Keep a copy of the video in the library")
    user.fill_in()
    user.go_on("Measure")
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    user.restart()
    video.unlink()
    user.look_up("P-001")
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    assert user.session.footage.info.frame_count == 30


def test_a_visit_is_dated_from_its_video(user, tmp_path):
    filmed = {"creation_time": "2025-03-04T12:00:00Z"}
    user.open_video(write_clip(tmp_path / "dated.mp4", numbered(3), metadata=filmed))
    assert user.reads("filmed 4 Mar 2025")
    assert user.session.filing.visit.day == date(2025, 3, 4)


def test_an_open_scan_follows_its_visit_and_goes_with_its_patient(user, library):
    add_scan(library, add_patient(library))
    user.look_up("P-001")
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    session = user.session
    user.look_up("P-001")
    with user.answering(user.filling({"Height (cm)": "175"})):
        user.click("Edit…")
    user.wait_for(lambda: session.subject.height_cm == 175)

    with user.answering("Keep"):
        user.choose("Delete the patient…")
    assert library.search()
    with user.answering("Delete"):
        user.choose("Delete the patient…")
    assert (library.search(), stray_files(library), user.window.desk.sessions) == ([], set(), [])


def test_a_moved_video_is_found_again_and_no_other_is_taken(user, library, clip, other_clip):
    visit = add_scan(
        library, add_patient(library), scan=replace(small_scan(), video=str(other_clip)), fingerprint=fingerprint(clip)
    )
    user.look_up("P-001")
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    with user.answering(other_clip):
        user.click("Find the video…")
    user.wait_for(lambda: user.reads("not the video that the scan was made from"))
    with user.answering(clip):
        user.click("Find the video…")
    user.wait_for(lambda: user.page.video.frame.image and library.visit(visit.key).scan.video == str(clip))


def test_the_clinics_units_and_headline_reach_the_window(user, library):
    visit = add_scan(library, add_patient(library))

    def choose(dialog):
        user.pick("Units", "Feet, inches and pounds", dialog)
        user.pick("The waist that heads the reports", "Waist at the midpoint", dialog)
        user.click("Save", dialog)

    with user.answering(choose):
        user.choose("Settings…")
    user.look_up("P-001")
    user.click("Open the scan")
    user.reach(Step.INSPECT)
    inches = visit.scan.summary.girths_cm[Site.WAIST_MIDPOINT].value / 2.54
    assert user.page.girths.rows[user.review.site].girth == f"{inches:.1f} in"

    user.press("Ctrl+1")
    user.go_on("Continue")
    assert library.visit(visit.key) == visit  # Rounding to inches and back has changed nothing.


def test_a_backup_is_restored_beside_a_library_that_has_patients(user, library, tmp_path):
    add_scan(library, add_patient(library), FIRST_DAY)
    backup, folder, passphrase = tmp_path / "clinic.body2vec-backup", tmp_path / "restored", "a long passphrase"
    folder.mkdir()
    both = {"Passphrase": passphrase, "The passphrase again": passphrase}
    with user.answering(user.filling(both, "Save the backup…"), backup, "Close"):
        user.choose("Back up…")
    with user.answering(backup, user.filling({"Passphrase": passphrase}, "Restore"), folder, "Close"):
        user.choose("Restore a backup…")
    assert user.window.desk.clinic.library().folder == folder
    assert contents(Library(folder)) == contents(library)


def test_a_library_out_of_reach_is_not_made_anew_and_stops_no_scan(user, pipeline, clip, scan, tmp_path):
    QSettings().setValue("folders/library", str(tmp_path / "unplugged"))
    user.restart()
    assert user.reads("The folder cannot be used")
    user.measure(clip)
    pipeline.then(scan)
    user.reach(Step.INSPECT)
    assert user.review.unsaved
    assert not (tmp_path / "unplugged").exists()
