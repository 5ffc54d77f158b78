"""Lays the simulated pieces for a game, so that they agree with all that it has shown so far."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from random import Random

from firmware.sim import table as sim
from hub.games.moles.pairs import seating, shown_so_far
from hub.games.tiles.faces import seen_so_far
from hub.games.tiles.hint import advise, laid_out
from hub.games.tiles.maze import Maze
from hub.games.tiles.ways import way_home
from hub.rules import PAIRS, moles, tiles
from hub.rules.trail import HOUSE, SPECIALS, Phase
from hub.store.box import Box
from hub.store.match import Match

PACE = 1.8  # of the hands: brisk, yet slow enough to follow by eye
USUAL_SIDE = 5  # tiles; the camera stands back for a larger grid
SHUFFLES = 12  # the one with the shortest way home is laid, since a visitor has two minutes
PICTURES = [face for face in sim.FACES if face not in (HOUSE, *SPECIALS)]


@cache
def box_of(game: str) -> sim.MoleBox | sim.TileBox:
    return sim.demo_mole_box() if game == moles.NAME else sim.demo_tile_box()


def view_of(game: str, side: int = USUAL_SIDE) -> sim.Viewpoint:
    box = box_of(game)
    return sim.demo_view(box.span * max(side / USUAL_SIDE, 1), box.top)


def lay(match: Match, box: Box, random: Random) -> sim.SimTable:
    pieces, seed = box_of(match.game), random.getrandbits(30)
    if isinstance(pieces, sim.MoleBox):
        return sim.MoleTable(pieces, _pairs(match, random), seed=seed, view=view_of(match.game), pace=PACE)
    state = match.state
    assert isinstance(state, tiles.State)
    grid = (state.start.grid.rows, state.start.grid.columns)
    faces = _faces(state, _paintable(match), box, random)
    view = view_of(match.game, max(grid))
    table = sim.TileTable(pieces, list(faces.values()), grid=grid, seed=seed, view=view, pace=PACE)
    for slot in state.face_up:
        table.turn_up(slot, instantly=True)
    return table


def agrees(table: sim.SimTable, match: Match) -> bool:
    """False once a move entered by hand has shown something that these pieces do not have."""
    if match.state is None:
        return True
    scene = table.planned
    sides = {place: {shows, scene.beneath[place]} for place, shows in scene.shows.items()}
    if isinstance(match.state, moles.State):
        return all(colours <= sides[hole] for hole, colours in shown_so_far(match).items())
    return all(face in sides[slot] for slot, face in _paintable(match).items())


def lacking(match: Match) -> tuple[str, ...]:
    """The pictures that the game needs and the simulated box does not have."""
    if not isinstance(state := match.state, tiles.State):
        return ()
    needed = [*(picture for easel in state.start.easels for picture in easel), *state.face_up.values()]
    return tuple(picture for picture in dict.fromkeys(needed) if picture not in sim.FACES)


def _pairs(match: Match, random: Random) -> dict[str, tuple[str, str]] | None:
    if not isinstance(state := match.state, moles.State):
        return None
    seated = seating(shown_so_far(match), random.sample(PAIRS, len(PAIRS))) or {}
    return {hole: (a, b) if a == state.shows(hole) else (b, a) for hole, (a, b) in seated.items()} or None


def _paintable(match: Match) -> dict[str, str]:
    assert isinstance(match.state, tiles.State)
    seen = seen_so_far(match) | match.state.face_up
    return {slot: face for slot, face in seen.items() if face in sim.FACES}


def _faces(state: tiles.State, seen: dict[str, str], box: Box, random: Random) -> dict[str, str]:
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


def _unseen(state: tiles.State, seen: Counter[str], box: Box, random: Random) -> list[str]:
    """What a win needs first, then the rest of the box, then spare pictures for a grid that is larger."""
    needed = Counter({HOUSE: 1}) | Counter(dict.fromkeys(sum(state.start.easels, ()), 1))
    rest = list((laid_out(box, state.start.mode) - (seen | needed)).elements())
    random.shuffle(rest)
    spare = islice(cycle(PICTURES), len(state.start.grid.slots))
    return [face for face in (*(needed - seen).elements(), *rest, *spare) if face in sim.FACES]
