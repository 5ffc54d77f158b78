"""How the table stands, for someone who cannot see it."""

from hub.dialog.notices import Notice
from hub.rules import COLOURS, HOLES, moles
from hub.rules.cards import counts


def counts_notice(state: moles.State) -> Notice:
    """All five, always in one order, since asking for one colour would give a card away."""
    return Notice("hear-counts", dict(zip(COLOURS, counts(state.board), strict=True)))


def board_notice(state: moles.State) -> Notice:
    return Notice("hear-holes", {"faces": tuple(f"{hole} {state.shows(hole)}" for hole in HOLES)})


def scores_notice(state: moles.State) -> Notice:
    return Notice("hear-scores", {"tallies": tuple(f"{n} {player}" for player, n in state.scores.items())})
