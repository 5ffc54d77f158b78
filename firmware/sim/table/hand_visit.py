"""The movements that gestures are made of. Each is written into the timeline, and moves the clock on."""

import math
from dataclasses import replace

from firmware.sim.table.hand import Grip, Person, SimHand
from firmware.sim.table.scene import SimBox, SimPiece, TableLayout
from firmware.sim.table.space import Point3, Rng, polar
from firmware.sim.table.sprites import Drawable
from firmware.sim.table.timeline import Change, Load, Stroke, Timeline
from firmware.sim.table.viewpoint import Viewpoint

# Seconds at a pace of 1, and millimetres.
SETTING_OFF = 0.18
SPEED = 1100.0
GRASPING = 0.16
TURNING = 0.36
CLEARANCE = 34.0  # How high a hand travels above the pieces.
OUT_OF_SIGHT = 150.0  # Beyond the picture's edge, so that neither a thumb nor its shadow shows.


def waiting_grip(view: Viewpoint, person: Person, z: float) -> Grip:
    """Where a person's hand waits, out of the picture."""
    cos, sin = polar(1, person.side)
    edge = min(view.size[0] / max(abs(cos), 0.01), view.size[1] / max(abs(sin), 0.01)) / 2 / view.zoom
    x, y = polar(edge * 1.25 + OUT_OF_SIGHT, person.side)
    return Grip((view.target[0] + x, view.target[1] + y, z + CLEARANCE), pinch=0.3)


def above(point: Point3, height: float = CLEARANCE) -> Point3:
    return point[0], point[1], point[2] + height


class HandVisit:
    """One hand's visit to the table, from `clock` on."""

    def __init__(
        self, box: SimBox, timeline: Timeline, rng: Rng, person: Person, strokes: list[Stroke]
    ) -> None:
        self._box, self._timeline, self._rng, self._strokes = box, timeline, rng, strokes
        self.person = person
        self.clock = 0.0
        self.pace = 1.0
        self.load: Load | None = None
        self.grip = waiting_grip(self.layout.view, person, box.top)

    @property
    def layout(self) -> TableLayout:
        return self._timeline.changes[-1].layout

    def change(self, layout: TableLayout) -> None:
        self._timeline.changes.append(Change(self.clock, layout))

    def move(self, goal: Grip, seconds: float, exits: bool = False) -> None:
        self._strokes.append(Stroke(self.clock, seconds, self.person, self.grip, goal, self.load, exits))
        self.clock += seconds
        self.grip = goal

    def paced(self, seconds: float) -> float:
        return seconds * self._rng.uniform(0.85, 1.2) / self.pace

    def travel(self, goal: Grip, exits: bool = False) -> None:
        self.move(goal, self.paced(SETTING_OFF + math.dist(self.grip.at, goal.at) / SPEED), exits)

    def withdraw(self) -> None:
        self.travel(waiting_grip(self.layout.view, self.person, self._box.top), exits=True)

    def reach(self, point: Point3) -> None:
        """Comes over a point, and closes the fingers on it."""
        self.travel(Grip(above(point), pinch=1.0 if self.load else 0.3))
        self.move(Grip(point, pinch=1.0), self.paced(GRASPING))

    def rise(self) -> None:
        self.move(Grip(above(self.grip.at), pinch=1.0 if self.load else 0.4), self.paced(GRASPING))

    def hold(self, piece: SimPiece | None, turning: bool = False) -> None:
        if piece is None:
            self.load = None
            return

        def load(hand: SimHand, share: float) -> list[Drawable]:
            return self._box.held(piece, hand.grip.at, hand.heading, share if turning else 0.0)

        self.load = load

    def take(self, place: str) -> SimPiece:
        self.reach(self._box.centre(self.layout, place))
        piece = self.layout.pieces[place]
        self.change(self.layout.without(place))
        self.hold(piece)
        self.rise()
        return piece

    def turn_over(self, piece: SimPiece) -> SimPiece:
        """Turns what the hand holds; the wrist rolls with it."""
        self.hold(piece, turning=True)
        self.move(replace(self.grip, twist=self._rng.uniform(0.4, 1.0)), self.paced(TURNING))
        self.hold(piece.turned())
        return piece.turned()

    def put(self, place: str, piece: SimPiece) -> None:
        """Puts a piece down, and takes up whichever was there."""
        after = self.layout.put(place, self._box.laid(self._rng, piece))
        goal = self._box.centre(after, place)
        if math.dist(self.grip.at[:2], goal[:2]) > CLEARANCE / 2:
            self.travel(Grip(above(goal), pinch=1.0))
        self.move(Grip(goal, pinch=1.0), self.paced(GRASPING))
        self.hold(self.layout.pieces.get(place))
        self.change(after)
        self.rise()
