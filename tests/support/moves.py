"""Cards and moves for the board of `moles_start`."""

from tests.support.hubs import PAIRS, card, enter

WINNABLE = [card(green=3, red=1), card(black=4), card(2, yellow=4), card(2, blue=4)]
WINNING = ({"flip": "1", "shows": "green"}, {"flip": "5", "shows": "yellow"}, {"flip": "7", "shows": "black"})
SECRET, LATER = card(3, black=4), card(3, yellow=4)
PILE = [card(red=1), card(red=2), SECRET, LATER, card(blue=4)]


def flips(*holes):
    """On the pairs of `moles_start`."""
    pairs = dict(PAIRS)
    for hole in map(str, holes):
        pairs[hole] = pairs[hole][::-1]
        yield {"flip": hole, "shows": pairs[hole][0]}


def enter_flips(session, holes):
    for hole in holes.split():
        shows = next(colour for colour in PAIRS[hole] if colour != session.referee.match.state.shows(hole))
        verdict = enter(session, {"flip": hole, "shows": shows})
    return verdict


def undo_last(session):
    session.run(lambda _: session.undo(session.referee.match.steps[-1].number, "page"), 0)
