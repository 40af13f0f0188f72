from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from body2vec_desktop.anthropometry.measurements import measure
from body2vec_desktop.core import sheet_layout
from body2vec_desktop.core.body import Part
from body2vec_desktop.core.corrections import Click, Corrections
from body2vec_desktop.core.refusal import Cause, Refusal
from body2vec_desktop.core.rescale import with_subject
from body2vec_desktop.core.sites import MAIN_SITES, Caveat, LevelSource, Site
from body2vec_desktop.landmarks.limb_cuts import _calf_m
from body2vec_desktop.landmarks.thighs import meeting_m
from body2vec_desktop.reconstruction.carving import carve
from body2vec_desktop.reconstruction.figure import Figure, _settle
from body2vec_desktop.reconstruction.filmed_height import big_hair_m
from body2vec_desktop.reconstruction.parts import label_parts
from body2vec_desktop.reconstruction.stretches import neck_tube
from body2vec_desktop.reconstruction.surface import Surface
from body2vec_desktop.reconstruction.tube import Tube, TubeFit, series_of, stations
from body2vec_desktop.reconstruction.walk import SHEET
from body2vec_desktop.records.scan_file import load_scan, save_scan
from tests import mannequin
from tests.mannequin import STATURE_M, camera_at, trunk_girth_m
from tests.takes import FLOOR, NO_POINTS, mannequin_take, measured, measured_mannequin, with_big_hair

LEGS, ARMS = (Part.LEFT_LEG, Part.RIGHT_LEG), (Part.LEFT_ARM, Part.RIGHT_ARM)


def worst_error_cm(scan):
    girths = measure(scan).girths
    return max(abs(girths[site].girth_cm - 100 * trunk_girth_m(girths[site].height_cm / 100)) for site in MAIN_SITES)


def refusal_of(take):
    with pytest.raises(Refusal) as refused:
        measured(take)
    return refused.value


def test_a_swaying_body_is_measured_from_cameras_in_any_frame():
    scan = measured_mannequin()
    assert worst_error_cm(scan) < 0.5
    assert measure(scan).girths[Site.CALF_LEFT].girth_cm == pytest.approx(
        100 * mannequin.leg_girth_m(mannequin.CALF_M), abs=0.7
    )
    assert 0.004 < scan.quality.sway_m < 0.012


def test_a_hem_below_the_knee_is_not_taken_for_the_calf():
    def hemmed(vertices, parts, frame):
        thicker = np.interp(vertices[:, 2], (0.4, 0.43, 0.5, 0.6), (0, 0.4, 0.4, 0)) * np.isin(parts, LEGS)
        return vertices * (1 + np.outer(thicker, (0, 1, 0)))

    calf = measure(measured(mannequin_take(hemmed))).girths[Site.CALF_LEFT]
    assert calf.girth_cm == pytest.approx(100 * mannequin.leg_girth_m(mannequin.CALF_M), abs=0.7)


def test_a_calf_whose_rise_only_slows_under_a_hem_is_cut_there():
    heights_m = np.arange(20, 60) / 100
    girths_m = np.interp(heights_m, (0.2, 0.32, 0.34, 0.6), (0.3, 0.376, 0.381, 0.58))
    leg = TubeFit(Tube(np.zeros(3), np.eye(3), heights_m, 1, 1), girths_m[:, None] / (2 * np.pi), None, 0, None)
    assert _calf_m(leg, 1.7) == pytest.approx(0.33)


def test_a_stooped_neck_is_cut_square_to_its_own_lean():
    def stooped(vertices, parts, frame):
        pivot = np.array([0, 0, 1.2])
        turns = np.interp(vertices[:, 2], (1.1, 1.4), (0, np.radians(40))) * ~np.isin(parts, ARMS)
        return pivot + Rotation.from_rotvec(np.outer(turns, (1, 0, 0))).apply(vertices - pivot)

    body = mannequin.mannequin_body(voxel_m=0.015)
    vertices = stooped(body.vertices, body.parts, 0)
    tube = neck_tube(Surface(vertices, body.faces), vertices[:, 2] > 0.8 * vertices[:, 2].max(), vertices[:, 2].max())
    assert np.degrees(np.arccos(tube.tube_from_world[2, 2])) == pytest.approx(40, abs=6)
    assert np.linalg.norm(tube.origin - stooped(np.array([[0, 0, 1.49]]), [Part.HEAD], 0)) < 0.04


@pytest.mark.parametrize(("out_m", "is_taken_in"), [(0.018, True), (0.04, False)], ids=["web", "ponytail"])
def test_a_web_on_the_neck_is_taken_in_but_hair_is_not(out_m, is_taken_in):
    body = mannequin.mannequin_body()
    surface, fits = Surface(body.vertices, body.faces), {}
    for part, stretch_m in ((Part.TRUNK, (0.9, 1.2)), (Part.HEAD, (1.465, 1.515))):
        tube = Tube(np.zeros(3), np.eye(3), stations(*stretch_m), 4, 1)
        fits[part] = TubeFit(tube, series_of(surface.support(tube, body.parts == part), 4), 0, 0, 0)
    neck, (x, y, z) = fits[Part.HEAD], surface.vertices.T
    on_nape = (np.abs(z - neck.narrowest_m) < 0.008) & (np.abs(x) < 0.015) & (y > 0) & (body.parts == Part.HEAD)
    surface.vertices[on_nape, 1] += out_m
    _settle(surface, body.parts, fits, 0.8)
    assert (neck.beyond(surface.vertices[on_nape]).max() < 0.002) == is_taken_in


def knock_kneed(vertices, parts, frame):
    inward = 0.03 * np.clip(1 - np.abs(vertices[:, 2] - 0.74) / 0.2, 0, 1) * np.isin(parts, LEGS)
    return vertices - np.outer(np.sign(vertices[:, 0]) * np.minimum(inward, np.abs(vertices[:, 0])), (1, 0, 0))


@pytest.fixture(scope="module")
def thighs_touching():
    return measured(mannequin_take(knock_kneed))


def test_like_thighs_that_touch_measure_alike(thighs_touching):
    girths = measure(thighs_touching).girths
    assert girths[Site.THIGH_LEFT].girth_cm == pytest.approx(girths[Site.THIGH_RIGHT].girth_cm, abs=0.8)


def test_the_tape_goes_round_the_hidden_side_of_a_thigh(thighs_touching):
    thigh = measure(thighs_touching).girths[Site.THIGH_LEFT]
    assert thigh.girth_cm == pytest.approx(100 * mannequin.leg_girth_m(thigh.height_cm / 100), abs=1.5)
    tape = thigh.slice.tape
    assert np.linalg.norm(tape - np.roll(tape, 1, axis=0), axis=1).max() < 0.02


def test_legs_meet_where_their_gap_runs_out_and_not_where_the_outlines_close_it():
    def leg(side):
        heights_m = stations(0.2, 0.8)
        centres_m = side * (0.08 + 0.1 * (0.74 - heights_m).clip(0))
        series = np.c_[np.full(len(heights_m), 0.08), centres_m, 0 * centres_m]
        return TubeFit(Tube(np.zeros(3), np.eye(3), heights_m, 1, 1), series, None, 0, None)

    figure = Figure(None, dict(zip(LEGS, map(leg, (1, -1)), strict=True)), 0.7, 1.2, False)
    assert meeting_m(figure) == pytest.approx(0.74, abs=0.002)


def test_a_thigh_is_saved_whole_and_follows_a_new_height(thighs_touching, tmp_path):
    save_scan(thighs_touching, tmp_path / "scan")
    taller = with_subject(load_scan(tmp_path / "scan"), replace(thighs_touching.subject, height_cm=110 * STATURE_M))
    before, after = (measure(each).girths[Site.THIGH_RIGHT] for each in (thighs_touching, taller))
    assert after.girth_cm == pytest.approx(1.1 * before.girth_cm)


def test_an_arm_close_to_the_chest_is_parted_from_it_and_both_are_measured():
    measured_low = measure(measured(mannequin_take(arm_degrees=22)))
    chest = measured_low.girths[Site.CHEST]
    assert chest.girth_cm == pytest.approx(100 * trunk_girth_m(chest.height_cm / 100), abs=1.5)
    for site in (Site.UPPER_ARM_LEFT, Site.UPPER_ARM_RIGHT):
        arm = measured_low.girths[site]
        assert arm.girth_cm == pytest.approx(100 * mannequin.arm_girth_m(arm.slice.origin), abs=1.5)


def test_a_thick_arm_is_less_sure_than_a_slim_one():
    def thick_on_the_left(vertices, parts, frame):
        from_shoulder, axis = vertices - (0.17, 0, 1.36), np.array([1, -0.04, -1]) / np.sqrt(2)
        outward = from_shoulder - np.outer(from_shoulder @ axis, axis)
        return vertices + 0.8 * (parts == Part.LEFT_ARM)[:, None] * outward

    cuts = measured(mannequin_take(thick_on_the_left)).landmarks.limb_cuts
    assert cuts[Site.UPPER_ARM_RIGHT].girth_sd_m < 0.006 < 0.01 < cuts[Site.UPPER_ARM_LEFT].girth_sd_m


def test_an_arm_is_measured_though_several_outlines_have_lost_its_forearm():
    def forearm_lost(vertices, parts, frame):
        return np.c_[vertices[:, 0].clip(max=0.34 if frame < 6 else np.inf), vertices[:, 1:]]

    arm = measure(measured(mannequin_take(forearm_lost))).girths[Site.UPPER_ARM_LEFT]
    assert arm.girth_cm == pytest.approx(100 * mannequin.arm_girth_m(arm.slice.origin), abs=1.5)


def test_a_hand_at_the_edge_of_the_carving_is_not_taken_for_the_trunk():
    whole = carve(list(measured_mannequin().views), STATURE_M, 0.01)
    carving = replace(whole, field=whole.field[whole.axis(0) < 0.6])
    vertices = carving.surface()[0]
    assert set(label_parts(carving, vertices, STATURE_M).labels[vertices[:, 0] > 0.5]) == {Part.LEFT_ARM}


def reaching(vertices, parts, frame):
    """Level arms, bent forward at the elbows."""
    forward = 0.8 * np.maximum(np.abs(vertices[:, 0]) - 0.45, 0)
    return vertices - forward[:, None] * np.c_[0.3 * np.sign(vertices[:, 0]), np.ones(len(forward)), 0 * forward]


def test_the_space_that_arms_enclose_is_not_counted_as_body():
    body = mannequin.mannequin_body(88, voxel_m=0.015)
    true_l = 1000 * abs(trimesh.Trimesh(reaching(body.vertices, body.parts, 0), body.faces).volume)
    assert measure(measured(mannequin_take(reaching, arm_degrees=88))).volume_l == pytest.approx(true_l, rel=0.06)


def test_the_cameras_end_in_the_patients_frame():
    first = measured_mannequin().views[0]
    assert first.camera.centre == pytest.approx(camera_at(7).centre, abs=0.05)


def test_the_shape_fixes_the_hip_and_the_narrowest_waist():
    levels = measured_mannequin().levels
    for site, height_m in ((Site.HIP, mannequin.HIP_M), (Site.WAIST_NARROWEST, mannequin.NARROWEST_M)):
        assert levels[site].source == LevelSource.SHAPE
        assert levels[site].height_m == pytest.approx(height_m, abs=0.012)


def test_a_bare_floor_is_found_from_the_feet_and_a_hidden_navel_widens_the_interval():
    scan = measured(mannequin_take(room_points=NO_POINTS))
    assert worst_error_cm(scan) < 1
    seen, hidden = (measure(each).girths[Site.WAIST_NAVEL] for each in (measured_mannequin(), scan))
    assert hidden.level_source == LevelSource.ESTIMATED
    assert hidden.uncertainty_cm > 2 * seen.uncertainty_cm


def test_scales_under_the_feet_do_not_count_in_the_height():
    assert worst_error_cm(measured(mannequin_take(room_points=FLOOR - (0, 0, 0.05)))) < 1


def test_big_hair_is_allowed_for_and_a_click_settles_it():
    take = mannequin_take(with_big_hair)
    guessed = measured(take)
    assert guessed.levels[Site.HIP].caveat == Caveat.BIG_HAIR
    assert guessed.with_level(Site.HIP, 0.9).levels[Site.HIP].caveat == Caveat.BIG_HAIR
    assert worst_error_cm(guessed) < 1.5
    click = Click(0, *camera_at(7).project(np.array([0, 0, STATURE_M])))
    marked = measured(replace(take, corrections=Corrections(crown_click=click)))
    assert marked.levels[Site.HIP].caveat is None
    assert worst_error_cm(marked) < 0.6


def test_a_click_on_the_forehead_is_not_taken_for_the_crown():
    click = Click(0, *camera_at(7).project(np.array([0, 0, STATURE_M - 0.06])))
    assert (
        refusal_of(replace(mannequin_take(), corrections=Corrections(crown_click=click))).cause == Cause.NOT_THE_CROWN
    )


def test_a_topknot_widens_the_scales_doubt():
    grid = np.mgrid[-0.3:0.3:0.01, -0.1:0.1:0.01, 1.2:1.8:0.01].reshape(3, -1).T
    skull = np.linalg.norm(grid - (0, 0, 1.615), axis=1) < 0.085
    neck = (np.hypot(grid[:, 0], grid[:, 1]) < 0.055) & (grid[:, 2] < 1.6)
    bust = skull | neck | (grid[:, 2] < 1.46)
    topknot = np.linalg.norm(grid - (0, 0, 1.695), axis=1) < 0.045
    assert big_hair_m(grid[bust], 0, 1.7) == (0, 0)
    assert big_hair_m(grid[bust | topknot], 0, 1.74)[1] > 0.02


def test_the_sheet_catches_a_mistyped_height():
    marks = {SHEET: np.c_[sheet_layout.CENTRES_MM * (0.001, -0.001), np.zeros(4)] + (0.5, -0.4, 0)}
    assert measured(mannequin_take(marks=marks)).body.scale_sd < measured_mannequin().body.scale_sd
    refusal = refusal_of(mannequin_take(marks=marks, height_cm=180))
    assert refusal.cause == Cause.SHEET_DISAGREES
    assert refusal.details == {"filmed": 170, "typed": 180}


def test_one_wrong_outline_is_set_aside():
    take = mannequin_take()
    wrong = take.silhouettes[3]
    wrong = replace(wrong, rings=tuple(ring * (0.5, 1, 1) for ring in wrong.rings))
    scan = measured(replace(take, silhouettes=[wrong if each.frame == 3 else each for each in take.silhouettes]))
    assert [(view.frame, view.silhouette.doubtful) for view in scan.spare_views] == [(3, True)]
    assert worst_error_cm(scan) < 0.5


def stepping(vertices, parts, frame):
    return vertices + np.array([0.1, 0.05, 0]) * (frame > 12)


def bowing(vertices, parts, frame):
    above_hip = np.maximum(vertices[:, 2] - 0.9, 0) * (frame > 8)
    return vertices + np.outer(above_hip, (0, -0.3, -0.05))


@pytest.mark.parametrize("pose", [stepping, bowing])
def test_a_patient_who_moves_is_refused(pose):
    assert refusal_of(mannequin_take(pose)).cause == Cause.MOVED


def test_arms_against_the_body_are_refused():
    assert refusal_of(mannequin_take(arm_degrees=1)).cause == Cause.ARMS_TOUCH


def test_half_a_circle_of_outlines_is_refused():
    take = mannequin_take()
    assert refusal_of(replace(take, silhouettes=take.silhouettes[:13])).cause == Cause.UNCLEAR_OUTLINE
