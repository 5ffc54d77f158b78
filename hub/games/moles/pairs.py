"""What the table has seen of the pairs: the colours that each hole has shown."""

from collections.abc import Mapping, Sequence

from hub.rules import HOLES, PAIRS, moles
from hub.store.match import Match

Pair = tuple[str, str]
Shown = Mapping[str, frozenset[str]]


def seating(shown: Shown, pairs: Sequence[Pair] = PAIRS) -> dict[str, Pair] | None:
    """One way to put the pairs one to a hole so as to show all these colours, if there is any."""
    holders: dict[Pair, str] = {}

    def seat(hole: str, tried: set[Pair]) -> bool:
        for pair in pairs:
            if pair not in tried and shown[hole] <= set(pair):
                tried.add(pair)
                if pair not in holders or seat(holders[pair], tried):
                    holders[pair] = hole
                    return True
        return False

    if not all(seat(hole, set()) for hole in shown):
        return None
    return {hole: pair for pair, hole in holders.items()}


def fits(shown: Shown) -> bool:
    return seating(shown) is not None


def showing(shown: Shown, hole: str, colour: str) -> Shown:
    return {**shown, hole: shown[hole] | {colour}}


def shown_so_far(match: Match) -> Shown:
    """When people accept a table or a flip that cannot fit, pairs have moved: all before is forgotten."""
    assert isinstance(match.start, moles.Start) and match.start.board is not None
    shown = _only(match.start.board)
    for step in match.steps:
        assert isinstance(step.after, moles.State)
        if isinstance(step.move, moles.AcceptBoard):
            shown = _only(step.after.board)
        elif isinstance(step.move, moles.Flip) and step.move.shows not in shown[step.move.hole]:
            shown = showing(shown, step.move.hole, step.move.shows)
            if not fits(shown):
                shown = _only(step.after.board)
    return shown


def _only(board: tuple[str, ...]) -> Shown:
    return {hole: frozenset({colour}) for hole, colour in zip(HOLES, board, strict=True)}
