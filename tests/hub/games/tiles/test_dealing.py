"""Dealing the easels."""

from tests.support.hubs import new_session, tiles_start


def test_a_race_gets_an_easel_of_five_for_each_player():
    session = new_session(tiles_start(mode="race", players=list("ABCD"), pawns=None, easels=None))
    easels = session.referee.match.start.easels
    assert (len(set(easels)), {len(easel) for easel in easels}) == (4, {5})
