"""What both games' tables share: a queue of gestures, a clock that is passed in, and the truth."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from firmware.signals import Frame
from firmware.sim.table.hand import Grip, Person, seeded_person
from firmware.sim.table.hand_visit import HandVisit, above
from firmware.sim.table.lights import OFF, Lighting, seeded_light
from firmware.sim.table.painter import Painter
from firmware.sim.table.scene import SimBox, TableLayout, TableScene, nudged
from firmware.sim.table.space import polar, require, seeded
from firmware.sim.table.timeline import Change, Stroke, Timeline

SLOW_ADULT = 0.6
STEADY = 1.0
FAST_CHILD = 2.2

MEMORY = 60.0  # For how many seconds behind the last frame the truth can still be asked.
COVER_STEP = 0.02  # Seconds: how finely `uncovered_at` is found.
PAUSE = 0.35  # Seconds between one hand's leaving and the next one's coming, at a steady pace.
SETTLING = 0.1  # Seconds for each step of a shaken camera, or of its exposure, coming to rest.


@dataclass
class Gesture:
    """Times are the table's.

    From `uncovered_at` on, no hand hides any part of the places until the player's hand has left. So while
    that hand stays, later gestures may put it off, and it is None for as long as a place is covered.
    """

    kind: str
    places: tuple[str, ...]
    starts: float
    lands: float  # When it made its last change to the table.
    ends: float
    uncovered_at: float | None = None


class SimTable:
    """Gestures play one after another, from the time of the last frame at the earliest.

    With `stay=True` the hand goes straight on to the next gesture, or hangs there until `leave`.
    `pace` and `person` hold for the gestures queued next; without a person, each hand is a new one.
    Any thread may call anything.
    """

    def __init__(self, box: SimBox, layout: TableLayout, seed: int, pace: float) -> None:
        self.pace = pace
        self.person: Person | None = None
        self._box, self._seed = box, seed
        self._rng = seeded("table", box.seed, seed)
        self._timeline = Timeline(box, layout)
        self._aim, self._lamp = layout.view, layout.light
        self._now = self._end = 0.0
        self._visit: HandVisit | None = None
        self._covered: dict[object, Gesture] = {}  # Those that the staying hand may yet cover again.
        self._lock = threading.RLock()
        self._painter, self._painting = Painter(), threading.Lock()

    @property
    def now(self) -> float:
        return self._now

    @property
    def busy_until(self) -> float:
        """When the next gesture would start."""
        with self._lock:
            return max(self._now, self._end)

    def idle(self, at: float | None = None) -> bool:
        """Whether the queue has been played out. A finger may still be resting, or a hand staying."""
        with self._lock:
            return (self._now if at is None else at) >= self._end

    def scene(self, at: float | None = None) -> TableScene:
        """The truth now, or at a time up to `MEMORY` ago, or to come."""
        with self._lock:
            at, oldest = self._now if at is None else at, max(self._now - MEMORY, 0)
            if not at >= oldest:
                raise ValueError(f"The table does not remember {at} s: ask for {oldest} s or later.")
            return self._timeline.scene(at)

    @property
    def planned(self) -> TableScene:
        """The truth once the queue has been played out."""
        with self._lock:
            return self._timeline.scene(self.busy_until)

    def advance(self, at: float) -> TableScene:
        """Lets time pass without painting."""
        with self._lock:
            scene = self.scene(at)
            self._now = max(self._now, at)
            self._timeline.forget(self._now - MEMORY)
            return scene

    def frame(self, at: float) -> Frame:
        scene = self.advance(at)
        with self._painting:
            return Frame(self._painter.paint(scene, seeded(self._seed, round(at * 1e6))), at)

    def wait(self, seconds: float) -> None:
        with self._lock:
            self._end = self.busy_until + _duration(seconds)

    def leave(self) -> None:
        """Takes away a hand that has stayed."""
        with self._lock:
            if self._visit:
                with self._gesture("leave", (), stay=False):
                    pass

    def lift(self, place: str, seconds: float = 0.4, *, away: bool = False, stay: bool = False) -> Gesture:
        """Lifts a piece and puts it back as it was. `away` takes it out of the picture meanwhile."""
        _duration(seconds)
        with self._gesture("lift", (place,), stay) as (visit, gesture):
            piece = visit.take(place)
            if away:
                visit.withdraw(exits=False)
            visit.move(visit.grip, seconds)
            visit.put(place, piece)
        return gesture

    def hover(self, place: str, seconds: float = 1.0, *, stay: bool = False) -> Gesture:
        """An open hand wavers over a place."""
        _duration(seconds)
        with self._gesture("hover", (place,), stay) as (visit, gesture):
            x, y, z = above(self._box.centre(visit.layout, place))
            ahead_x, ahead_y = polar(-75 * visit.person.size, visit.person.side)
            visit.travel(Grip((x + ahead_x, y + ahead_y, z)))
            wavers = math.ceil(seconds / 0.6)
            for dx, dy in self._rng.uniform(-8, 8, (wavers, 2)).tolist():
                grip = Grip((x + ahead_x + dx, y + ahead_y + dy, z), pinch=self._rng.uniform(0, 0.3))
                visit.move(grip, seconds / wavers)
        return gesture

    def rest_finger(self, place: str, seconds: float, person: Person | None = None) -> Gesture:
        """Someone else, by default from the nearest side, keeps a finger there while play goes on."""
        with self._lock:
            _duration(seconds)
            x, y, z = self._box.centre(self._layout, place)
            strokes: list[Stroke] = []
            visit = self._new_visit(person or replace(self._anyone(), side=math.atan2(y, x)), strokes)
            self._ready(visit)
            starts = visit.clock
            visit.travel(Grip((x, y, z + 4), point=1.0))
            lands = self._end = visit.clock
            visit.move(visit.grip, seconds)
            visit.withdraw()
            self._timeline.rests.append(strokes)
            gesture = Gesture("rest", (place,), starts, lands, visit.clock, lands)
            self._find_uncovering(gesture, lands, visit.clock)
            return gesture

    def nudge(self, *, stay: bool = False) -> Gesture:
        """Pushes the whole game by about a centimetre."""
        with self._gesture("nudge", None, stay) as (visit, gesture):
            visit.push(nudged(self._rng, visit.layout.pose), self._box.span * 0.4, 0.3)
        return gesture

    def bump_camera(self, strength: float = 1.0) -> Gesture:
        """It shakes, and settles about a centimetre from where it was first aimed."""
        with self._lock:
            views = [self._aim.bumped(self._rng, strength * swing) for swing in (1.8, 1.4, 1.0)]
            return self._at_once("bump", None, *(replace(self._layout, view=view) for view in views))

    def set_light(self, light: Lighting) -> Gesture:
        with self._lock:
            if light.name != OFF:
                self._lamp = light
            return self._at_once("light", None, replace(self._layout, light=light))

    def switch_off(self) -> Gesture:
        return self.set_light(seeded_light(OFF))

    def switch_on(self) -> Gesture:
        """The last light comes back, and dazzles the camera for a moment."""
        with self._lock:
            lights = [replace(self._lamp, level=self._lamp.level * dazzle) for dazzle in (2.4, 1.6, 1.2, 1)]
            return self._at_once("light", None, *(replace(self._layout, light=light) for light in lights))

    @property
    def _layout(self) -> TableLayout:
        return self._timeline.changes[-1].layout

    def _turn_over(self, kind: str, place: str, instantly: bool, stay: bool) -> Gesture:
        with self._lock:
            if instantly:
                require("place", place, self._layout.places)
                piece = self._box.laid(self._rng, self._layout.pieces[place].turned())
                return self._at_once(kind, (place,), self._layout.put(place, piece))
            with self._gesture(kind, (place,), stay) as (visit, gesture):
                visit.put(place, visit.turn_over(visit.take(place)))
            return gesture

    def _exchange(self, kind: str, first: str, second: str, stay: bool) -> Gesture:
        if first == second:
            raise ValueError(f"Place {first} cannot be exchanged with itself: name another.")
        with self._gesture(kind, (first, second), stay) as (visit, gesture):
            other = visit.layout.pieces[second]
            visit.put(second, visit.take(first))
            visit.put(first, other)
        return gesture

    def _lay_out(self, kind: str, after: TableLayout, instantly: bool) -> Gesture:
        """Clears the table and lays it afresh."""
        self.leave()
        if instantly:
            return self._at_once(kind, None, after)
        with self._gesture(kind, None, stay=False) as (visit, gesture):
            bare = replace(after, pieces={})
            visit.travel(Grip(above(self._box.centre(visit.layout, gesture.places[0]))))
            visit.sweep(list(gesture.places), bare)
            visit.change(bare)
            gesture.places = tuple(after.places)
            visit.sweep(list(reversed(gesture.places)), after)
        return gesture

    def _anyone(self) -> Person:
        return seeded_person(int(self._rng.integers(1 << 30)), self._box.sleeves)

    def _new_visit(self, person: Person, strokes: list[Stroke]) -> HandVisit:
        return HandVisit(self._box, self._timeline, self._rng, person, strokes)

    def _ready(self, visit: HandVisit) -> None:
        if not self.pace > 0:
            raise ValueError(f"A pace of {self.pace} is not possible: try {SLOW_ADULT} to {FAST_CHILD}.")
        visit.clock, visit.pace = self.busy_until, self.pace

    def _at_once(self, kind: str, places: tuple[str, ...] | None, *layouts: TableLayout) -> Gesture:
        """A change that takes no hand. `places` is None for all of them."""
        starts = self.busy_until
        self._timeline.changes += [Change(starts + k * SETTLING, layout) for k, layout in enumerate(layouts)]
        lands = self._end = self._timeline.changes[-1].start
        gesture = Gesture(kind, places or tuple(self._layout.places), starts, lands, lands, lands)
        self._follow(gesture)
        return gesture

    @contextmanager
    def _gesture(
        self, kind: str, places: tuple[str, ...] | None, stay: bool
    ) -> Iterator[tuple[HandVisit, Gesture]]:
        with self._lock:
            places = tuple(self._layout.places) if places is None else places
            for place in places:
                require("place", place, self._layout.places)
            visit = self._visit or self._new_visit(self.person or self._anyone(), self._timeline.strokes)
            self._ready(visit)
            gesture = Gesture(kind, places, visit.clock, visit.clock, visit.clock)
            yield visit, gesture
            last = self._timeline.changes[-1]
            gesture.uncovered_at = gesture.lands = max(gesture.starts, last.start + last.seconds)
            if not stay:
                visit.withdraw()
            gesture.ends = visit.clock
            self._end = visit.clock + (0 if stay else visit.paced(PAUSE))
            self._visit = visit if stay else None
            self._follow(gesture)

    def _follow(self, latest: Gesture) -> None:
        """Brings `uncovered_at` up to date for every gesture of this hand's visit."""
        # A piece that is handled again closes its earlier gesture; a hand that only hovers does not.
        self._covered[latest.places, latest.kind == "hover"] = latest
        for gesture in self._covered.values():
            self._find_uncovering(gesture, max(latest.starts, gesture.lands), latest.ends)
        if self._visit is None:
            self._covered.clear()

    def _find_uncovering(self, gesture: Gesture, start: float, end: float) -> None:
        def covered(at: float) -> bool:
            scene = self._timeline.scene(at)
            return bool(scene.hands) and any(scene.hidden_of([place])[place] for place in gesture.places)

        if self._visit is None and covered(end):
            end = max([end, *(strokes[-1].end for strokes in self._timeline.rests)])
        for steps in range(math.floor((end - start) / COVER_STEP) + 1):
            if covered(end - steps * COVER_STEP):
                gesture.uncovered_at = end - (steps - 1) * COVER_STEP if steps else None
                return
        if gesture.uncovered_at is None:
            gesture.uncovered_at = start


def _duration(seconds: float) -> float:
    if not 0 <= seconds < math.inf:
        raise ValueError(f"Nothing can last {seconds} s: give a number of seconds, 0 or more.")
    return seconds
