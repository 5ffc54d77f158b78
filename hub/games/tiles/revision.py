"""Steps that an arm hid may have been taken in the wrong order. Each was right all the same, so the order
is only revised when it comes to matter: before a tile is refused, or the path is called stuck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hub.dialog.questions import Question
from hub.games.tiles.order import Order, against_the_clock, is_ordinary, legal_orders
from hub.rules import tiles
from hub.store.match import Step
from hub.table.follower import SENSED
from hub.table.places import Place

LOOSE_STEPS = 8  # how far back along the path the order may still be revised


def loose_steps(steps: Sequence[Step]) -> list[Step]:
    """The last steps of the path, if only the camera vouches for their order and none of them acted."""
    loose: list[Step] = []
    for step in reversed(steps[-LOOSE_STEPS:]):
        move = step.move
        sensed = step.source == SENSED and step.verdict.code == "right"
        if not (sensed and isinstance(move, tiles.Turn) and is_ordinary(move.shows) and not move.guess):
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
    loose = loose_steps(steps)
    judged = tuple(places[str(step.place)] for step in loose)
    if not loose or any(place.seen != place.counted for place in judged):
        return None
    first, state = loose[0].before, loose[-1].after
    assert isinstance(first, tiles.State) and isinstance(state, tiles.State)
    as_seen, end = next(iter(legal_orders(state, ups).items()), ((), state))
    stuck = end.mover != state.mover and is_ordinary(as_seen[-1].seen)
    if as_seen and not stuck:
        return None
    orders: dict[str, Order] = {}
    for order, end in legal_orders(first, [*judged, *ups]).items():
        revised = order if stuck else order[: max(map(order.index, judged)) + 1]
        if all(is_ordinary(place.seen) for place in revised) and not (stuck and end.mover != state.mover):
            orders.setdefault(revised[-1].name, revised)
    if not orders:
        return None
    best, values = next(iter(orders.values())), {"player": str(state.next), "place": ups[0].name}
    if stuck:
        return Revision(loose, orders, Question("path-end", (as_seen[-1].name, *orders), values, "place"))
    # A tile that came up later is as likely a plain slip, if the clock is against the other order.
    if len(best) == len(judged) and against_the_clock(best) > against_the_clock(judged):
        return Revision(loose, orders, Question("step-before", (judged[-1].name, *orders), values, "place"))
    return Revision(loose, orders)
