from body2vec_desktop.gui.models.time_left import TimeLeft


def test_time_left_counts_down_but_not_through_a_stall():
    left = TimeLeft(100)
    left.note(0.01, 101)
    assert left.seconds(101) is None
    left.note(0.25, 110)
    assert [left.seconds(110), left.seconds(112)] == [30, 28]
    assert left.seconds(160) > 30
