import contextlib
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.core.typed_values import (
    Ambiguous,
    Units,
    parse_body_fat_percent,
    parse_day,
    parse_girth_cm,
    parse_height_cm,
    parse_weight_kg,
)


@pytest.mark.parametrize("units", Units)
@pytest.mark.parametrize(
    ("texts", "cm"),
    [
        (["165", "1,65", "1.65", " 165 CM ", "1,65 m", "1m65", "\uff11\uff16\uff15"], 165),
        (
            ["5'5\"", "5' 5", "5\u20195\u201d", "5\u20325\u2033", "5'5''", "5 ft 5 in.", "65 in", "5 pies 5 pulgadas"],
            165.1,
        ),
        (["6'", "6 ft"], 182.88),
        (["5'5.5\""], 166.37),
    ],
)
def test_heights(texts, cm, units):
    assert [parse_height_cm(text, units) for text in texts] == [cm] * len(texts)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("5.5", {"5'5\"": 165.1, "5'6\"": 167.64}),
        ("5.5 ft", {"5'5\"": 165.1, "5'6\"": 167.64}),
        ("5,10", {"5'10\"": 177.8, "5'1.2\"": 155.448}),
        ("65", {"65 in": 165.1, "165 cm": 165}),
    ],
)
def test_an_ambiguous_height_is_questioned_with_answers_that_parse(text, choices):
    with pytest.raises(Ambiguous) as raised:
        parse_height_cm(text)
    assert raised.value.choices == pytest.approx(choices)
    assert {answer: parse_height_cm(answer) for answer in choices} == pytest.approx(choices, abs=0.01)


def test_bare_numbers_follow_the_clinics_units():
    assert parse_height_cm("65", Units.IMPERIAL) == 165.1
    assert (parse_weight_kg("160"), parse_weight_kg("160", Units.IMPERIAL)) == (160, 72.57)
    assert (parse_girth_cm("33"), parse_girth_cm("33", Units.IMPERIAL)) == (33, 83.82)


def test_a_typed_unit_outranks_the_clinics():
    assert parse_weight_kg("72,5 kg", Units.IMPERIAL) == 72.5
    assert parse_weight_kg("160 lbs") == parse_weight_kg("11 st 6") == 72.57
    assert parse_girth_cm("84,5cm", Units.IMPERIAL) == 84.5
    assert parse_body_fat_percent("31,5 %") == 31.5


@pytest.mark.parametrize("text", ["", "tall", "nan", "inf", "-165", "1650", "16.5", "1,650", "5'13\"", "165 kg", "1e2"])
def test_impossible_heights_say_what_to_type(text):
    with pytest.raises(InvalidValue, match="100 to 250 cm"):
        parse_height_cm(text)


@given(st.text("0123456789.,'\" mcftinkglbs", max_size=9) | st.text())
def test_any_text_gives_a_possible_value_or_a_plain_error(text):
    for parse, low, high in ((parse_height_cm, 100, 250), (parse_weight_kg, 15, 400), (parse_girth_cm, 10, 300)):
        with contextlib.suppress(InvalidValue):
            assert low <= parse(text) <= high


@pytest.mark.parametrize("text", ["1980-05-17", "1980/5/17", "17/05/1980", "5/17/1980", "17.5.1980"])
def test_a_date_that_can_be_read_one_way(text):
    assert parse_day(text) == date(1980, 5, 17)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("5/6/1980", "1980-05-06 or 1980-06-05"),
        ("17/05/80", "such as"),
        ("1980-02-30", "such as"),
        ("2999-01-01", "today"),
    ],
)
def test_a_doubtful_date_is_questioned(text, complaint):
    with pytest.raises(InvalidValue, match=complaint):
        parse_day(text)
