"""What happens on the table and when: gestures are planned in full as they are queued."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from firmware.sim.table.hand import Grip, Person, SimHand
from firmware.sim.table.scene import SimBox, TableLayout, TableScene
from firmware.sim.table.sprites import Drawable

Load = Callable[[SimHand, float], list[Drawable]]  # What a hand carries, at each share of a stroke.


def eased(at: float, start: float, seconds: float) -> float:
    """Hands start and stop gently."""
    share = min((at - start) / seconds, 1.0) if seconds else 1.0
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Stroke:
    """One movement. The hand then stays as it is until its next, unless this one takes it away."""

    start: float
    seconds: float
    person: Person
    source: Grip
    goal: Grip
    load: Load | None = None
    exits: bool = False

    @property
    def end(self) -> float:
        return self.start + self.seconds


@dataclass(frozen=True)
class Change:
    start: float
    layout: TableLayout

    def layout_at(self, at: float) -> TableLayout:
        return self.layout


def _begun(items: Sequence[Stroke | Change], at: float) -> int:
    return bisect_right(items, at, key=lambda item: item.start)


class Timeline:
    """Each list is in order of time."""

    def __init__(self, box: SimBox, layout: TableLayout) -> None:
        self._box = box
        self.changes = [Change(0.0, layout)]
        self.strokes: list[Stroke] = []  # Of the hand that plays.
        self.rests: list[list[Stroke]] = []  # Of each other hand.

    def scene(self, at: float) -> TableScene:
        layout = self.changes[_begun(self.changes, at) - 1].layout_at(at)
        hands: list[SimHand] = []
        carried: list[Drawable] = []
        for strokes in (*self.rests, self.strokes):
            begun = _begun(strokes, at)
            stroke = strokes[begun - 1] if begun else None
            if stroke is None or (stroke.exits and at >= stroke.end):
                continue
            share = eased(at, stroke.start, stroke.seconds)
            hands.append(SimHand(stroke.person, stroke.source.towards(stroke.goal, share), self._box.top))
            if stroke.load:
                carried += stroke.load(hands[-1], share)
        return TableScene(self._box, layout, tuple(hands), tuple(carried))

    def forget(self, before: float) -> None:
        del self.changes[: max(_begun(self.changes, before) - 1, 0)]
        del self.strokes[: max(_begun(self.strokes, before) - 1, 0)]
        self.rests = [strokes for strokes in self.rests if strokes[-1].end > before]
