"""Two ways to show a simulated table to the hub: rendered frames through vision, or noisy readings."""

import heapq
import math
from dataclasses import dataclass
from itertools import count

from hub.demo.boxes import tapped_photos
from hub.devices.camera_worker import target_of
from hub.play.events import CAMERA, Seen, Tick
from tests.support.games import learn_look
from tests.support.sim import table as sim
from vision.reading import EMPTY, UNKNOWN, Reading

FPS = 10


def taught_look(box):
    game = "up-and-down" if isinstance(box, sim.MoleBox) else "chien-bleu"
    return learn_look(game, tapped_photos(sim.lesson(box)))


class Filmed:
    """Each frame is painted with fresh noise and read by the real tracker."""

    misreads = False

    def __init__(self, table, session):
        self.table, self.session = table, session
        self.frame_listeners = []
        target = target_of(session)
        self._game, self._tracker, self._frames = target.game, target.track(), count()
        session.playing.expect(CAMERA, True)

    def truth(self, place):
        scene = self.table.planned
        return scene.shows[place], scene.beneath[place]

    def step(self):
        frame = self.table.frame(next(self._frames) / FPS)
        for frame_listener in self.frame_listeners:
            frame_listener(frame)
        reading = self._tracker.see(frame.pixels, frame.at)
        self.session.handle(Seen(CAMERA, self._game, reading) if reading else Tick(), frame.at)


@dataclass
class Gesture:
    uncovered_at: float | None = None


class Noisy:
    """A table with no pictures, and its own tracker's faults: an arm hides what lies on its way, places
    come back late and out of order, blink out for no reason, and are sometimes never seen empty."""

    misreads = True

    def __init__(self, pieces, positions, session, random):
        self.table, self.session, self.pace = self, session, 1.0
        self._pieces, self._positions, self._random = dict(pieces), positions, random
        self._shows = {place: piece[0] for place, piece in pieces.items()}
        self._covers = dict.fromkeys(pieces, 0)
        self._misread, self._dark, self._last = {}, 0, None
        self._events, self._order = [], count()
        self._now = self._end = 0.0
        self._side, self._under = None, set()
        session.playing.expect(CAMERA, True)

    def truth(self, place):
        return self._pieces[place]

    def idle(self):
        return self._now >= self._end

    def step(self):
        self._now += 1 / FPS
        while self._events and self._events[0][0] <= self._now:
            heapq.heappop(self._events)[2]()
        if self._random.random() < 0.01:
            self._hide(self._random.choice(list(self._pieces)), self._now, self._random.uniform(0.1, 0.6))
        places = {
            place: UNKNOWN if self._dark or self._covers[place] else self._misread.get(place, shows)
            for place, shows in self._shows.items()
        }
        event = Tick()
        if places != self._last:
            event = Seen(CAMERA, self.session.referee.match.id, Reading(self._now, places, not self._dark))
        self._last = places
        self.session.handle(event, self._now)

    def wait(self, seconds):
        self._end = max(self._end, self._now) + seconds

    def turn(self, place, stay=False):
        self._pieces[place] = self._pieces[place][::-1]
        return self._handle(place, self._pieces[place][0], stay)

    flip = turn

    def lift(self, place, stay=False):
        return self._handle(place, self._pieces[place][0], stay)

    def hover(self, place, seconds, stay=False):
        self._reach(place)
        self.wait(seconds)
        return self._finish(stay)

    def exchange(self, first, second, stay=False):
        self._pieces[first], self._pieces[second] = self._pieces[second], self._pieces[first]
        self._handle(first, EMPTY, True)
        self._handle(second, self._pieces[second][0], True)
        return self._handle(first, self._pieces[first][0], stay)

    swap = exchange

    def rest_finger(self, place, seconds):
        self.wait(0)
        self._hide(place, self._end, seconds)
        self.wait(0.5)

    def switch_off(self):
        self._at(lambda: setattr(self, "_dark", self._dark + 1))

    def switch_on(self):
        self._at(lambda: setattr(self, "_dark", self._dark - 1), self._random.uniform(0.3, 0.8))

    def nudge(self):
        self.switch_off()
        self.wait(0.6)
        self.switch_on()
        self.wait(0.5)

    bump_camera = quarter_turn = nudge

    def move_pawn(self, slot, number):
        self.hover(slot, 0.5)

    def misread(self, place, label):
        """Until a hand next turns that piece."""
        self.wait(0)
        self._hide(place, self._end, 0.4)
        self._at(lambda: self._misread.update({place: label}), 0.2)
        self.wait(0.6)

    def leave(self):
        if self._side is not None:
            self._cover(set())
            self._side = None
            self.wait(0.35 / self.pace)

    def _handle(self, place, shows, stay):
        self._reach(place)
        self.wait(self._random.uniform(0.8, 1.4) / self.pace)
        self._at(lambda: self._misread.pop(place, None))
        self._at(lambda: self._shows.update({place: shows}))
        return self._finish(stay)

    def _finish(self, stay):
        if not stay:
            self.leave()
        return Gesture()

    def _reach(self, place):
        if self._side is None:
            self._side = self._random.uniform(0, math.tau)
        x, y = self._positions[place]
        cos, sin = math.cos(self._side), math.sin(self._side)
        self._cover(
            {
                other
                for other, (u, v) in self._positions.items()
                if (u - x) * cos + (v - y) * sin > -0.3 and abs((v - y) * cos - (u - x) * sin) < 0.8
            }
        )

    def _cover(self, places):
        """What is near the shoulder is hidden first and seen last."""
        self.wait(0)
        travel = 0.5 / self.pace
        cos, sin = math.cos(self._side), math.sin(self._side)
        order = sorted(
            self._positions, key=lambda p: self._positions[p][0] * cos + self._positions[p][1] * sin
        )
        for rank, place in enumerate(order):
            share = rank / len(order)
            if place in places - self._under:
                self._at(lambda place=place: self._add(place, 1), travel * (1 - share))
            elif place in self._under - places:
                late = self._random.uniform(0.1, 0.35)
                self._at(lambda place=place: self._add(place, -1), travel * share + late)
        self._under = places
        self.wait(travel)

    def _hide(self, place, start, seconds):
        heapq.heappush(self._events, (start, next(self._order), lambda: self._add(place, 1)))
        heapq.heappush(self._events, (start + seconds, next(self._order), lambda: self._add(place, -1)))

    def _add(self, place, covers):
        self._covers[place] += covers

    def _at(self, action, after=0.0):
        heapq.heappush(self._events, (max(self._end, self._now) + after, next(self._order), action))
