"""Telling one game's move lines from another's."""

from types import SimpleNamespace

import pytest

from hub.app.parts import RECORDS
from hub.formats.errors import BadInput
from hub.formats.lines import parse_move
from hub.rules import moles

WITH_A_THIRD = {**RECORDS, "third": SimpleNamespace(move_lines={"shows": None})}


def test_another_games_kind_of_move_may_be_a_field_of_this_games():
    assert parse_move({"flip": 3, "shows": "red"}, WITH_A_THIRD, "up-and-down") == moles.Flip("3", "red")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ({"pass": True}, "other-game"),
        ({"flip": 3, "pass": True}, "not-a-move"),
        ({"shows": "red"}, "not-a-move"),
    ],
)
def test_what_is_not_one_of_its_own_moves_is_refused(line, code):
    with pytest.raises(BadInput) as refused:
        parse_move(line, WITH_A_THIRD, "up-and-down")
    assert refused.value.code == code
