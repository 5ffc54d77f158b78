"""Steps that an arm hid may have been taken in the wrong order. Each was right all the same, so they are
announced at once, and their order is revised when a later tile tells more."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hub.dialog.questions import Question
from hub.games.tiles.order import Order, haste, is_ordinary, legal_orders, walks_on
from hub.play.follower import SENSED
from hub.play.places import Place
from hub.rules import tiles
from hub.store.match import Step

PATH_END, STEP_BEFORE = "path-end", "step-before"
LOOSE_STEPS = 8  # how far back along the path the order may still be revised
LIKELIER = 0.7  # another order wins unasked when it needs no more than this share of the haste


def loose_steps(steps: Sequence[Step], places: Mapping[str, Place]) -> list[Step]:
    """The last steps of the path that are still up, were simply right, and whose order only sensors saw."""
    loose: list[Step] = []
    for step in reversed(steps[-LOOSE_STEPS:]):
        move = step.move
        if not (isinstance(move, tiles.Turn) and step.source == SENSED and step.verdict.code == "right"):
            break
        if move.guess or not walks_on(move.shows) or places[move.slot].seen != move.shows:
            break
        loose.insert(0, step)
    return loose


@dataclass(frozen=True)
class Revision:
    """Other orders for the last steps, by the tile that each ends on, the likeliest first.

    With a `question`, the order as it was seen is possible too, and is the first choice.
    """

    steps: list[Step]
    orders: dict[str, Order]
    question: Question | None = None


def revision_for(steps: Sequence[Step], places: Mapping[str, Place], ups: list[Place]) -> Revision | None:
    loose = loose_steps(steps, places)
    if not loose:
        return None
    judged = tuple(places[str(step.place)] for step in loose)
    first, state = loose[0].before, loose[-1].after
    assert isinstance(first, tiles.State) and isinstance(state, tiles.State)
    as_seen, end = next(iter(legal_orders(state, ups).items()), ((), state))
    seen = (*judged, *as_seen)
    orders = legal_orders(first, [*judged, *ups])
    if (as_seen and end.mover == state.mover) or not is_ordinary(seen[-1].seen):
        others = [order for order in orders if haste(order) < LIKELIER * haste(seen)]
        revised = _by_last_tile(
            [_through(judged, order) for order in others if order[: len(judged)] != judged]
        )
        return Revision(loose, revised) if revised else None
    stuck = bool(as_seen)
    others = [order for order, end in orders.items() if not stuck or end.mover == state.mover]
    revised = _by_last_tile([order if stuck else _through(judged, order) for order in others])
    if not revised:
        return None
    # One odd tile may be a plain slip, and a path may really be stuck, unless the clock says otherwise.
    best, values = next(iter(revised.values())), {"player": str(state.next), "place": ups[0].name}
    if len(best) > len(seen) or (len(ups) > 1 and not stuck) or haste(best) < LIKELIER * haste(seen):
        return Revision(loose, revised)
    question = Question(PATH_END if stuck else STEP_BEFORE, (seen[-1].name, *revised), values, "place")
    return Revision(loose, revised, question)


def _through(judged: Order, order: Order) -> Order:
    """As far as the last tile already judged; what follows is judged as usual."""
    return order[: max(map(order.index, judged)) + 1]


def _by_last_tile(orders: list[Order]) -> dict[str, Order]:
    by_last: dict[str, Order] = {}
    for order in orders:
        if all(walks_on(place.seen) for place in order):
            by_last.setdefault(order[-1].name, order)
    return by_last
