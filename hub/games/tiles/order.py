"""In which order tiles were turned, when an arm hid them and they came into sight together."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import combinations

from hub.play.places import Place
from hub.rules import Grid, tiles
from hub.rules.trail import HOUSE, SHORTCUT, SPECIALS

MOST_TRIES = 400  # past this many, asking is quicker

Order = tuple[Place, ...]


def next_tiles(state: tiles.State) -> tuple[str, ...]:
    """What may be turned next. The camera never looks for pawns, so a pawn is moved by turning a tile."""
    return state.free_starts if state.phase is tiles.Phase.MOVE_PAWN else state.legal


def turn_of(place: Place) -> tiles.Turn:
    return tiles.Turn(place.name, str(place.seen))


def legal_orders(state: tiles.State, ups: Sequence[Place]) -> dict[Order, tiles.State]:
    """Every legal way to have turned all these tiles in this turn, and where it leads; likeliest first."""
    named = {place.name: place for place in ups}
    earlier = frozenset((a.name, b.name) for a in ups for b in ups if a.surely_before(b))
    found = _ways(state, tuple(map(turn_of, ups)), earlier)
    orders = {tuple(named[slot] for slot in slots): end for slots, end in found}
    return dict(sorted(orders.items(), key=lambda found: haste(found[0])))


@lru_cache(maxsize=16)  # the same tiles are weighed at every tick for as long as a question is open
def _ways(
    first: tiles.State, turns: tuple[tiles.Turn, ...], earlier: frozenset[tuple[str, str]]
) -> list[tuple[tuple[str, ...], tiles.State]]:
    tries = iter(range(MOST_TRIES))

    def ways(state: tiles.State, done: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], tiles.State]]:
        left = [turn for turn in turns if turn.slot not in done]
        legal = next_tiles(state) if state.mover == first.mover else ()
        if not left:
            yield done, state
        for turn in left:
            possible = turn.slot in legal and not any((other.slot, turn.slot) in earlier for other in left)
            if possible and next(tries, None) is not None:
                placed = tiles.apply(state, tiles.MovePawn(turn.slot))[0]
                yield from ways(tiles.apply(placed, turn)[0], (*done, turn.slot))

    found = list(ways(first, ()))
    return found if next(tries, None) is not None else []


def haste(order: Order) -> float:
    """How fast a hand would have had to be, to turn each tile in this order while it was hidden."""
    runs = combinations(enumerate(order), 2)
    return sum(((j - i + 1) / max(b.changed[1] - a.changed[0], 0.05)) ** 2 for (i, a), (j, b) in runs)


def likely_firsts(state: tiles.State, ups: list[Place]) -> list[Place]:
    """The tiles that can have come first: by the rules, then by the clock. Several mean a question."""
    orders = legal_orders(state, ups)
    if orders:
        firsts = list(dict.fromkeys(order[0] for order in orders))
        if len(set(orders.values())) == 1:
            return firsts[:1]
    else:
        possible = [place for place in ups if not any(other.surely_before(place) for other in ups)]
        firsts = [place for place in possible if place.name in next_tiles(state)] or possible
    best = firsts[0]
    if best.unwatched:
        return firsts
    if state.pawn is None or state.phase is tiles.Phase.MOVE_PAWN:
        # The pawn stays where the first tile puts it, so that is not left to a likelihood.
        return [place for place in firsts if not best.clearly_before(place)]
    if all(is_ordinary(place.seen) for place in ups) and state.phase is not tiles.Phase.FREE:
        return [best]  # if this proves wrong, the order is revised
    return [place for place in firsts if not best.before(place)]


def is_ordinary(picture: str | None) -> bool:
    return picture not in (HOUSE, *SPECIALS)


def walks_on(picture: str | None) -> bool:
    """A tile that is simply right wherever it comes in the path."""
    return is_ordinary(picture) or picture == SHORTCUT


def joined_to(slot: str, among: Set[str], grid: Grid) -> set[str]:
    """Those of these tiles from which a path could lead to that one, through the others."""
    joined = [slot]
    for reached in joined:
        joined += [other for other in grid.neighbours(reached) if other in among and other not in joined]
    return set(joined)
