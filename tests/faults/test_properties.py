"""Seeded property tests. Those of a trunk's slices and ellipses are in tests/anthropometry."""

import csv
import io
from contextlib import suppress
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from body2vec_desktop.anthropometry.slices import limb_slice
from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.sites import Site
from body2vec_desktop.core.typed_values import Units, parse_day, parse_girth_cm, parse_height_cm, parse_weight_kg
from body2vec_desktop.reconstruction.scanner.files import Shape
from body2vec_desktop.reconstruction.scanner.standing import stand
from body2vec_desktop.study.table import read_table
from tests.mannequin import STATURE_M, mannequin_scan
from tests.scanner_files import mannequin_mesh

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)
turns = st.tuples(*[st.floats(-np.pi, np.pi)] * 3).map(lambda angles: Rotation.from_euler("xyz", angles).as_matrix())
shifts = st.tuples(*[st.floats(-5, 5)] * 3).map(np.array)


def tenths(low, high):
    return st.integers(10 * low, 10 * high).map(lambda number: number / 10)


@seeded
@given(turns, shifts, st.floats(0.5, 1.5))
def test_a_limbs_girth_ignores_any_rigid_motion_and_is_linear_in_scale(turn, shift, scale):
    scan = mannequin_scan()
    cut = scan.landmarks.limb_cuts[Site.CALF_LEFT]
    body = replace(scan.body, vertices=scale * scan.body.vertices @ turn.T + shift)
    moved = replace(cut, centre=scale * turn @ cut.centre + shift, axis=turn @ cut.axis)
    assert limb_slice(body, moved).girth_m == pytest.approx(scale * limb_slice(scan.body, cut).girth_m, rel=1e-4)


@settings(seeded, max_examples=4)
@given(turns, shifts, st.sampled_from([1, 100, 1000, 1 / 0.0254]))
def test_a_scanners_mesh_stands_alike_in_any_pose_and_unit(turn, shift, scale):
    vertices, faces = mannequin_mesh()
    stored = scale * (vertices @ turn.T + shift)
    assert stand(Shape(stored, faces), STATURE_M).placed(stored)[:, 2] == pytest.approx(vertices[:, 2], abs=0.002)


@seeded
@given(tenths(100, 250), st.sampled_from(".,"), st.sampled_from(["", "cm", " cm", " CM "]), st.sampled_from(Units))
def test_centimetres_are_read_as_typed(length_cm, mark, unit, units):
    text = f"{length_cm}{unit}".replace(".", mark)
    assert parse_height_cm(text, units) == parse_girth_cm(text, units if unit else Units.METRIC) == length_cm


@seeded
@given(st.integers(4, 7), st.integers(0, 11), st.integers(3, 40), st.integers(0, 13), st.sampled_from(Units))
def test_both_ways_of_writing_an_imperial_value_agree(feet, inches, stones, pounds, units):
    all_inches, all_pounds = 12 * feet + inches, 14 * stones + pounds
    for text in (f"{feet}'{inches}\"", f"{all_inches} in"):
        assert parse_height_cm(text, units) == pytest.approx(2.54 * all_inches, abs=0.01)
    for text in (f"{stones} st {pounds}", f"{all_pounds} lb"):
        assert parse_weight_kg(text, units) == pytest.approx(all_pounds / 2.2046226, abs=0.01)


@seeded
@given(st.dates(date(1900, 1, 1), date(2026, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y"]))
def test_a_date_is_read_rightly_or_questioned(day, layout):
    if layout[1] != "Y" and day.day <= 12 and day.day != day.month:
        with pytest.raises(InvalidValue, match=str(day)):
            parse_day(f"{day:{layout}}")
    else:
        assert parse_day(f"{day:{layout}}") == day


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("table") / "table.csv"

    def call(content):
        file.write_bytes(content)
        return read_table(file)

    return call


@seeded
@given(
    people=st.lists(st.tuples(tenths(140, 200), tenths(70, 160), st.text(max_size=6)), min_size=1, max_size=6),
    order=st.permutations(range(5)),
    separator=st.sampled_from(",;\t|"),
    mark=st.sampled_from(".,"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_a_table_is_read_alike_however_it_is_saved(read, people, order, separator, mark, line_end, quoting, encoding):
    rows = [["subject", "file", "Height (cm)", "hip_cm", "notes"]]
    for number, (*values, note) in enumerate(people):
        rows.append([f"P-{number}", f"{number}.mp4", *(str(value).replace(".", mark) for value in values), note])
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=quoting)
    writer.writerows([row[column] for column in order] for row in rows)
    table = read(text.getvalue().replace("\r\n", line_end).encode(encoding))
    assert not table.problems
    found = [(each.height_cm, each.tape[Site.HIP][""], each.entries[0].file.name) for each in table.participants]
    assert found == [(height, [hip], f"{number}.mp4") for number, (height, hip, _) in enumerate(people)]


@seeded
@given(st.lists(st.lists(st.text("0123456789.,-eE' cm", max_size=5) | st.text(max_size=3), max_size=3), max_size=5))
def test_every_row_of_any_table_is_used_or_named(read, rows):
    text = io.StringIO()
    body = [[f"P-{number}", "a.mp4", *cells] for number, cells in enumerate([["170", "100"], *rows])]
    csv.writer(text).writerows([["subject", "file", "height", "hip"], *body])
    table = read(text.getvalue().encode())
    lines = [each.first_line for each in table.participants] + list(table.problems)
    assert sorted(lines) == list(range(2, 2 + len(body)))
    assert all(100 <= each.height_cm <= 250 for each in table.participants)


@seeded
@given(st.binary(max_size=60) | st.text(',;"\n\r\0 a1', max_size=30).map(str.encode))
def test_any_bytes_below_the_headings_give_a_table_or_a_plain_error(read, content):
    with suppress(InvalidValue):
        table = read(b"subject,file,height,hip\nP-001,a.mp4,170,100\n" + content)
        assert table.participants[0].tape == {Site.HIP: {"": [100]}}
