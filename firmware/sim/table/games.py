"""The table of each game, with the gestures that only it has. Neither knows any rule."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from firmware.sim.table.art.faces import FACES, STRANGERS
from firmware.sim.table.lights import DAYLIGHT, Lighting
from firmware.sim.table.moles import COLOURS, MoleBox
from firmware.sim.table.scene import BACK, SimPiece, TableLayout
from firmware.sim.table.space import QUARTER, Rng, require, seeded
from firmware.sim.table.table import STEADY, Gesture, SimTable
from firmware.sim.table.teaching import own_view
from firmware.sim.table.tiles import PAWN_HEIGHT, PAWN_PAINTS, Grid, TileBox, pawn
from firmware.sim.table.viewpoint import Viewpoint
from firmware.wiring import HOLES

Pairs = Mapping[str, tuple[str, str]]  # By hole: the colour that shows, then the one beneath.
GRIDS = {20: (4, 5), 25: (5, 5)}


class MoleTable(SimTable):
    def __init__(
        self,
        box: MoleBox,
        pairs: Pairs | None = None,
        *,
        seed: int = 0,
        view: Viewpoint | None = None,
        light: Lighting = DAYLIGHT,
        pace: float = STEADY,
    ) -> None:
        self.box = box
        pieces = self._standing(pairs, seeded("pairs", box.seed, seed))
        super().__init__(box, TableLayout(view or own_view(box), light, box.holes, pieces), seed, pace)

    def flip(self, hole: str, *, instantly: bool = False, stay: bool = False) -> Gesture:
        return self._turn_over("flip", hole, instantly, stay)

    def exchange(self, first: str, second: str, *, stay: bool = False) -> Gesture:
        """Two pairs change holes, each the same way up."""
        return self._exchange("exchange", first, second, stay)

    def quarter_turn(self, *, clockwise: bool = True, stay: bool = False) -> Gesture:
        with self._gesture("quarter-turn", None, stay) as (visit, gesture):
            before = visit.layout.pose
            square = (round(before.angle / QUARTER) + (1 if clockwise else -1)) * QUARTER
            x, y, askew = self._rng.uniform(-1, 1, 3) * (6, 6, 0.05)
            visit.push(replace(before, x=x, y=y, angle=square + askew), self.box.side * 0.6, 1.1)
        return gesture

    def reshuffle(self, pairs: Pairs | None = None, *, instantly: bool = False) -> Gesture:
        """Takes all the pairs out, and puts them back as given, or at random."""
        with self._lock:
            after = replace(self._layout, pieces=self._standing(pairs, self._rng))
            return self._lay_out("reshuffle", after, instantly)

    def _standing(self, pairs: Pairs | None, rng: Rng) -> dict[str, SimPiece]:
        if pairs is None:
            return self.box.shuffled(rng)
        if set(pairs) != set(HOLES):
            raise ValueError(f"Pairs were given for holes {', '.join(pairs)}: give one each for 1 to 10.")
        for pair in pairs.values():
            for colour in pair:
                require("colour", colour, COLOURS)
        return {hole: self.box.laid(rng, SimPiece(*pairs[hole])) for hole in HOLES}


class TileTable(SimTable):
    """`tiles` lie face down, row by row from A1. Without a `grid`, 20 or 25 make rows of five."""

    def __init__(
        self,
        box: TileBox,
        tiles: Sequence[str],
        *,
        grid: Grid | None = None,
        seed: int = 0,
        view: Viewpoint | None = None,
        light: Lighting = DAYLIGHT,
        pace: float = STEADY,
    ) -> None:
        self.box = box
        self._grids = {grid[0] * grid[1]: grid} if grid else GRIDS
        bare = TableLayout(view or own_view(box), light, {}, {})
        super().__init__(box, self._dealt(bare, tiles, seeded("deal", box.seed, seed)), seed, pace)

    @property
    def grid(self) -> Grid:
        """Of the last deal that was queued."""
        return self._grids[len(self.planned.layout.places)]

    def turn(self, slot: str, *, instantly: bool = False, stay: bool = False) -> Gesture:
        """Turns a tile over, whichever way up it lies."""
        return self._turn_over("turn", slot, instantly, stay)

    def turn_up(self, slot: str, *, instantly: bool = False, stay: bool = False) -> Gesture:
        with self._lock:
            self._expect(slot, face_down=True)
            return self.turn(slot, instantly=instantly, stay=stay)

    def turn_down(self, slot: str, *, instantly: bool = False, stay: bool = False) -> Gesture:
        with self._lock:
            self._expect(slot, face_down=False)
            return self.turn(slot, instantly=instantly, stay=stay)

    def swap(self, first: str, second: str, *, stay: bool = False) -> Gesture:
        """Two face-down tiles change places."""
        with self._lock:
            self._expect(first, face_down=True)
            self._expect(second, face_down=True)
            return self._exchange("swap", first, second, stay)

    def move_pawn(
        self, slot: str, number: int = 0, *, instantly: bool = False, stay: bool = False
    ) -> Gesture:
        """Stands a pawn beside a border tile, bringing it to the table if it is not there yet."""
        if number not in range(len(PAWN_PAINTS)):
            raise ValueError(f"There is no pawn {number}: choose from 0 to {len(PAWN_PAINTS) - 1}.")
        with self._lock:
            before = self._layout
            require("place", slot, before.places)
            after = replace(before, pawns={**before.pawns, number: self.box.beside(before.places, slot)})
            if instantly:
                return self._at_once("pawn", (slot,), after)
            with self._gesture("pawn", (slot,), stay) as (visit, gesture):
                if number in before.pawns:
                    visit.reach((*before.pose.carry(*before.pawns[number]), PAWN_HEIGHT))
                    others = {other: spot for other, spot in before.pawns.items() if other != number}
                    visit.change(replace(before, pawns=others))
                visit.load = lambda hand, _: pawn(number, hand.grip.at)
                visit.reach((*after.pose.carry(*after.pawns[number]), PAWN_HEIGHT))
                visit.load = None
                visit.change(after)
                visit.rise()
            return gesture

    def deal(self, tiles: Sequence[str], *, instantly: bool = False) -> Gesture:
        """Clears the table, pawns too, and lays these tiles."""
        with self._lock:
            return self._lay_out("deal", self._dealt(self._layout, tiles, self._rng), instantly)

    def _dealt(self, layout: TableLayout, tiles: Sequence[str], rng: Rng) -> TableLayout:
        if len(tiles) not in self._grids:
            raise ValueError(f"{len(tiles)} tiles make no grid: deal {' or '.join(map(str, self._grids))}.")
        for face in tiles:
            require("tile", face, FACES + STRANGERS)
        places = self.box.slots(self._grids[len(tiles)])
        return replace(layout, places=places, pieces=self.box.dealt(rng, list(places), tiles), pawns={})

    def _expect(self, slot: str, face_down: bool) -> None:
        require("place", slot, self._layout.places)
        if (self._layout.pieces[slot].shows == BACK) != face_down:
            raise ValueError(f"The tile at {slot} lies face {'up' if face_down else 'down'}: choose another.")
