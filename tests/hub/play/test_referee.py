"""Undo, the record and the end of a game, with every move entered."""

import pytest

from hub.formats.errors import NotNow
from tests.support.hubs import moles_start, new_session
from tests.support.moves import PILE, SECRET, enter_flips, undo_last


def test_a_plain_game_exports_with_the_contracts_fields_alone():
    session = new_session(moles_start(pile=PILE, options={"hints": ["Zoé"]}))
    enter_flips(session, "1 5 6")
    assert session.referee.match.record()[:2] == [moles_start(pile=PILE), {"flip": "1", "shows": "green"}]


def test_undoing_cannot_walk_back_through_the_game():
    session = new_session(moles_start(pile=[SECRET] * 3))
    enter_flips(session, "1 2 3 4 5 6 7")
    for _ in range(4):
        undo_last(session)
    with pytest.raises(NotNow, match="this turn or the last"):
        undo_last(session)
    assert len(session.referee.match.steps) == 3


def test_a_win_can_be_taken_back():
    session = new_session(moles_start(pile=PILE, stop_at=1))
    enter_flips(session, "1 5 6")
    assert session.said[-1].code == "moles-won"
    undo_last(session)
    assert session.unfinished
