import pytest

from body2vec_desktop.core.refusal import InvalidValue
from body2vec_desktop.gui.models.time_left import TimeLeft
from body2vec_desktop.gui.models.typed_values import read_height_cm, read_weight_kg


@pytest.mark.parametrize(("text", "height_cm"), [("165", 165), (" 165,5 ", 165.5), ("165.5 cm", 165.5)])
def test_heights_as_typed(text, height_cm):
    assert read_height_cm(text) == height_cm


@pytest.mark.parametrize("text", ["", "tall", "nan", "1e2", "-165", "1650", "165 kg"])
def test_what_is_no_height(text):
    with pytest.raises(InvalidValue, match="100 to 250"):
        read_height_cm(text)


def test_weight_is_optional():
    assert read_weight_kg(" ") is None


def test_time_left_counts_down_but_not_through_a_stall():
    left = TimeLeft(100)
    left.note(0.01, 101)
    assert left.seconds(101) is None
    left.note(0.25, 110)
    assert [left.seconds(110), left.seconds(112)] == [30, 28]
    assert left.seconds(160) > 30
