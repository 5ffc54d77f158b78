"""The demo's table: it is laid for each game, and the hub learns of it only through its pictures."""

import threading
from random import Random

from firmware.signals import Frame
from firmware.sim import table as sim
from firmware.sim.table.lights import DAYLIGHT
from hub.demo import laying
from hub.formats.errors import BadInput, NotNow
from hub.rules import tiles
from hub.session import Session
from hub.store.box import Box, learn_look
from hub.store.match import Match
from hub.store.shelf import Shelf
from vision.reading import BACK, TappedPhoto, TappedPoint

SHADOW = sim.seeded_light("hard-shadow")
LONGEST_QUEUE = 15.0  # seconds of gestures, past which more clicks are surely not meant


def tapped_photos(lesson: sim.SimLesson) -> list[TappedPhoto]:
    return [
        TappedPhoto(
            photo.file, photo.pixels, [TappedPoint(tap.x, tap.y, tap.shows, tap.slot) for tap in photo.taps]
        )
        for photo in lesson.photos
    ]


def teach(shelf: Shelf, game: str) -> None:
    """From tapped photos, as an owner would."""
    if shelf.look(game) is None:
        lesson = sim.lesson(laying.box_of(game), view=laying.view_of(game))
        look = learn_look(game, tapped_photos(lesson))
        shelf.change(game, lambda box: box, look)


class DemoTable:
    """Also the camera over that table. The game's thread only notes what is being played: laying pieces
    and planning gestures are slow, and fall to whichever other thread needs them first."""

    def __init__(self, session: Session) -> None:
        self.shadow = False
        self._session = session
        self._random = Random(session.random.getrandbits(64))
        self._playing: tuple[Match, Box] | None = None
        self._lock = threading.RLock()
        self._laid: tuple[int, sim.LiveCamera] | None = None
        self._pawns: dict[int, str] = {}
        self._swapped: int | None = None  # the move whose swap has been carried out
        self._note_game()
        session.watchers.append(self._note_game)

    @property
    def match(self) -> Match:
        assert self._playing is not None, "the demo opens on a game"
        return self._playing[0]

    @property
    def table(self) -> sim.SimTable:
        return self._camera().table

    def open(self) -> None:
        self._camera().open()

    def read(self) -> Frame:
        return self._camera().read()

    def close(self) -> None:
        """The next game's table may already be in use, and an idle simulated camera costs nothing."""

    def touch(self, place: str, stay: bool = False) -> None:
        """A hand turns over what lies there."""
        with self._lock:
            table = self.table
            if place not in table.planned.shows:
                raise BadInput("demo-no-place", f"place: {place!r} is not on this table", place=place)
            if table.busy_until - table.now > LONGEST_QUEUE and not stay:
                raise NotNow("demo-busy", "the simulated hand has many moves to make already; wait for it")
            if isinstance(table, sim.MoleTable):
                table.flip(place, stay=stay)
            elif isinstance(table, sim.TileTable):
                table.turn(place, stay=stay)

    def touch_all(self, places: list[str]) -> None:
        """In one visit of the hand."""
        with self._lock:
            for place in places:
                self.touch(place, stay=True)
            self.table.leave()

    def cast_shadow(self, shadow: bool) -> None:
        with self._lock:
            if shadow != self.shadow:
                self.table.set_light(SHADOW if shadow else DAYLIGHT)
                self.shadow = shadow

    def lay_again_if_need_be(self) -> None:
        with self._lock:
            if not laying.agrees(self.table, self.match):
                self._laid = None

    def stand_pawns(self, instantly: bool = False) -> None:
        """No sensor sees the pawns, so they simply follow the game."""
        with self._lock:
            if isinstance(state := self.match.state, tiles.State):
                for number, slot in enumerate(state.pawns):
                    if slot is not None:
                        self.stand_pawn(number, slot, instantly)

    def stand_pawn(self, number: int, slot: str, instantly: bool = False) -> None:
        with self._lock:
            table = self.table
            if isinstance(table, sim.TileTable) and self._pawns.get(number) != slot:
                table.move_pawn(slot, number, instantly=instantly)
                self._pawns[number] = slot

    @property
    def swap_due(self) -> bool:
        steps = self.match.steps
        return bool(steps) and steps[-1].verdict.code == "swap" and steps[-1].number != self._swapped

    def swap(self, place: str | None = None) -> None:
        """Turns the swap down, and exchanges it with a face-down tile: this one, or any."""
        with self._lock:
            table, match = self.table, self.match
            if not (self.swap_due and isinstance(table, sim.TileTable)):
                raise NotNow("demo-no-swap", "no swap has just been named; play on until one is")
            step, shows = match.steps[-1], table.planned.shows
            origin = str(step.place)
            others = [slot for slot, face in shows.items() if face == BACK and slot != origin]
            if place is not None and place not in others:
                raise BadInput("demo-swap-where", "place: give another tile that is face down")
            if shows[origin] != BACK:
                table.turn_down(origin)
            if others:
                table.swap(origin, place or self._random.choice(others))
            self._swapped = step.number

    def _note_game(self) -> None:
        if follower := self._session.follower:
            match = follower.referee.match
            self._playing = (match, self._session.shelf.box(match.game))

    def _camera(self) -> sim.LiveCamera:
        assert self._playing is not None, "the demo opens on a game"
        laid = self._laid
        if laid and laid[0] == self._playing[0].id:
            return laid[1]
        with self._lock:
            match, box = self._playing
            if self._laid is None or self._laid[0] != match.id:
                table = laying.lay(match, box, self._random)
                if self.shadow:
                    table.set_light(SHADOW)
                camera = sim.LiveCamera(table)
                camera.open()
                self._laid, self._pawns, self._swapped = (match.id, camera), {}, None
                self.stand_pawns(instantly=True)
            return self._laid[1]
