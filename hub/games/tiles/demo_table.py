"""Lays the demo's tiles, so that they agree with all that a game has shown so far, and moves them."""

from collections import Counter
from collections.abc import Mapping, Set
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from firmware.sim import table as sim
from hub.demo.table import DemoTable, LaidPieces, PickedUp
from hub.formats.errors import BadInput, NotNow
from hub.games.tiles.box import TilesBox
from hub.games.tiles.hint import advise, laid_out
from hub.games.tiles.maze import Maze
from hub.games.tiles.record import seen_so_far, state_of
from hub.games.tiles.ways import way_home
from hub.rules import tiles
from hub.rules.trail import HOUSE, SPECIALS, Phase
from hub.store.match import Match, Step
from hub.store.stickers import Piece
from vision.reading import BACK

SHUFFLES = 12  # the one with the shortest way home is laid, since a visitor has two minutes
PICTURES = [face for face in sim.FACES if face not in (HOUSE, *SPECIALS)]


class TilesOnTable(LaidPieces):
    table: sim.TileTable

    def __init__(self, table: sim.TileTable, random: Random) -> None:
        super().__init__(table)
        self._random = random
        self._pawns: dict[int, str] = {}
        self._swapped: int | None = None  # the move whose swap has been carried out

    def turn_over(self, place: str, stay: bool) -> None:
        self.table.turn(place, stay=stay)

    def shown(self, match: Match) -> Mapping[str, Set[str]]:
        return {slot: {face} for slot, face in _paintable(match).items()}

    def pick_up(self, place: str) -> PickedUp:
        scene = self.table.planned
        faces = {slot: scene.beneath[slot] if shows == BACK else shows for slot, shows in scene.shows.items()}
        copy = sum(faces[slot] == faces[place] for slot in faces if slot < place)
        return PickedUp(Piece("tile", (faces[place],)), copy, turned=scene.shows[place] == BACK)

    def keep_up(self, match: Match, instantly: bool = False) -> None:
        for number, slot in enumerate(state_of(match).pawns):
            if slot is not None:
                self.stand_pawn(number, slot, instantly)

    def stand_pawn(self, number: int, slot: str, instantly: bool = False) -> None:
        if self._pawns.get(number) != slot:
            self.table.move_pawn(slot, number, instantly=instantly)
            self._pawns[number] = slot

    def swap_due(self, match: Match) -> bool:
        steps = match.steps
        return bool(steps) and steps[-1].verdict.code == "swap" and steps[-1].number != self._swapped

    def swap(self, step: Step, place: str | None) -> None:
        shows, origin = self.table.planned.shows, str(step.place)
        others = [slot for slot, face in shows.items() if face == BACK and slot != origin]
        if place is not None and place not in others:
            raise BadInput("demo-swap-where", "place: give another tile that is face down")
        if shows[origin] != BACK:
            self.table.turn_down(origin)
        if others:
            self.table.swap(origin, place or self._random.choice(others))
        self._swapped = step.number


def swap(table: DemoTable, place: str | None = None) -> None:
    """Turns the swap down, and exchanges it with a face-down tile: this one, or any."""
    with table.pieces() as pieces:
        if not (isinstance(pieces, TilesOnTable) and pieces.swap_due(pieces.match)):
            raise NotNow("demo-no-swap", "no swap has just been named; play on until one is")
        pieces.swap(pieces.match.steps[-1], place)


def faces_for(match: Match, box: TilesBox, random: Random) -> list[str]:
    """Row by row."""
    return list(_faces(state_of(match), _paintable(match), box, random).values())


def _paintable(match: Match) -> dict[str, str]:
    seen = seen_so_far(match) | state_of(match).face_up
    return {slot: face for slot, face in seen.items() if face in sim.FACES}


def _faces(state: tiles.State, seen: dict[str, str], box: TilesBox, random: Random) -> dict[str, str]:
    slots = state.start.grid.slots
    afresh = replace(state, steps=(), phase=Phase.WALK, free=None, over=False)
    if afresh.pawn is None and isinstance(first := advise(afresh, seen, box).move, tiles.Turn):
        afresh = tiles.apply(afresh, tiles.MovePawn(first.slot))[0]

    def shuffled() -> dict[str, str]:
        unseen = _unseen(state, Counter(seen.values()), box, random)[: len(slots) - len(seen)]
        random.shuffle(unseen)
        return {slot: seen.get(slot) or unseen.pop() for slot in slots}

    def length(faces: dict[str, str]) -> int:
        way = way_home(Maze(afresh, faces))
        return len(way) if way else len(slots) + 1

    return min((shuffled() for _ in range(SHUFFLES)), key=length)


def _unseen(state: tiles.State, seen: Counter[str], box: TilesBox, random: Random) -> list[str]:
    """What a win needs first, then the rest of the box, then spare pictures for a grid that is larger."""
    needed = Counter({HOUSE: 1}) | Counter(dict.fromkeys(sum(state.start.easels, ()), 1))
    rest = list((laid_out(box, state.start.mode) - (seen | needed)).elements())
    random.shuffle(rest)
    spare = islice(cycle(PICTURES), len(state.start.grid.slots))
    return [face for face in (*(needed - seen).elements(), *rest, *spare) if face in sim.FACES]
