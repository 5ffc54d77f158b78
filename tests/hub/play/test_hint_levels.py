"""What a hint is, in any game."""

from hub.play.hint_levels import percent


def test_a_percentage_is_never_falsely_sure():
    assert [percent(chance) for chance in (0, 0.002, 0.75, 0.998, 1)] == [0, 1, 75, 99, 100]
