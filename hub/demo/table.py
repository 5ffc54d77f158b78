"""The demo's table: it is laid for each game, and the hub learns of it only through its pictures."""

from collections import Counter
from random import Random

from firmware.signals import Frame
from firmware.sim import table as sim
from hub.formats.errors import BadInput
from hub.games.moles.pairs import seating, shown_so_far
from hub.games.tiles.faces import seen_so_far
from hub.rules import PAIRS, moles, tiles
from hub.session import Session
from hub.store.box import learn_look, stand_in_box
from hub.store.match import Match
from hub.store.shelf import Shelf
from vision.reading import Tap, TappedPhoto

PACE = 1.8


def tapped_photos(lesson: sim.Lesson) -> list[TappedPhoto]:
    return [
        TappedPhoto(photo.file, photo.pixels, [Tap(tap.x, tap.y, tap.shows, tap.slot) for tap in photo.taps])
        for photo in lesson.photos
    ]


class DemoTable:
    """Also the camera over that table."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._moles, self._tiles = sim.demo_mole_box(), sim.demo_tile_box()
        for box in (self._moles, self._tiles):
            _teach(session.shelf, box)
        self._laid_for: int | None = None
        self._camera = sim.LiveCamera(self._mole_table(None, Random()))
        session.watchers.append(self._lay_out)

    @property
    def table(self) -> sim.Table:
        return self._camera.table

    def open(self) -> None:
        self._camera.open()

    def read(self) -> Frame:
        return self._camera.read()

    def close(self) -> None:
        """The next game's table may already be in use, and an idle simulated camera costs nothing."""

    def touch(self, place: str) -> None:
        """A hand turns over what lies there."""
        table = self.table
        if place not in table.planned.shows:
            raise BadInput("no-such-slot", f"place: {place!r} is not on this table", place=place)
        if isinstance(table, sim.MoleTable):
            table.flip(place)
        elif isinstance(table, sim.TileTable):
            table.turn(place)

    def _lay_out(self) -> None:
        follower = self._session.follower
        if follower is None or follower.referee.match.id == self._laid_for:
            return
        match, random = follower.referee.match, self._session.random
        self._laid_for = match.id
        lay = self._mole_table if match.game == moles.NAME else self._tile_table
        camera = sim.LiveCamera(lay(match, random))
        camera.open()
        self._camera = camera

    def _mole_table(self, match: Match | None, random: Random) -> sim.Table:
        """A game that is resumed gets pairs that agree with all that it has shown."""
        pairs = None
        if match and isinstance(state := match.state, moles.State):
            seated = seating(shown_so_far(match), random.sample(PAIRS, len(PAIRS))) or {}
            pairs = {hole: (a, b) if a == state.shows(hole) else (b, a) for hole, (a, b) in seated.items()}
        seed = random.getrandbits(30)
        return sim.MoleTable(self._moles, pairs or None, seed=seed, view=_view(self._moles), pace=PACE)

    def _tile_table(self, match: Match, random: Random) -> sim.Table:
        state, seen = match.state, seen_so_far(match)
        assert isinstance(state, tiles.State)
        box = stand_in_box(tiles.NAME)
        laid = Counter({tile.id: tile.count - tile.sits_out.get(state.start.mode, 0) for tile in box.tiles})
        unseen = list((laid - Counter(seen.values())).elements())
        random.shuffle(unseen)
        faces = [seen.get(slot) or unseen.pop() for slot in state.start.grid.slots]
        table = sim.TileTable(
            self._tiles, faces, seed=random.getrandbits(30), view=_view(self._tiles), pace=PACE
        )
        for slot in state.face_up:
            table.turn_up(slot, instantly=True)
        return table


def _view(box: sim.MoleBox | sim.TileBox) -> sim.View:
    return sim.demo_view(box.span, box.top)


def _teach(shelf: Shelf, box: sim.MoleBox | sim.TileBox) -> None:
    """From tapped photos, as an owner would."""
    game = moles.NAME if isinstance(box, sim.MoleBox) else tiles.NAME
    if shelf.look(game) is None:
        shelf.keep(shelf.box(game), learn_look(game, tapped_photos(sim.lesson(box, view=_view(box)))))
