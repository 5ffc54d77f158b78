"""The tiles that the table has seen, as a maze that is quick to search.

It mirrors `hub.rules.tiles` for tiles that are rightly named. A set of tiles is an integer with a bit
for each, and rows are one bit apart, so that all the neighbours of a set are four shifts.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hub.rules import tiles
from hub.rules.trail import DEAD_END, FLIP_TWO, HOUSE, SHORTCUT, SWAP, SWAP_OPTIONAL, Phase


class Walk(NamedTuple):
    """A turn under way."""

    end: int  # the path's last tile; none before the start is turned
    up: int  # the tiles that can be neither turned nor crossed again
    missing: int  # the easel's pictures still to cross, a bit for each
    phase: Phase = Phase.WALK
    free: int = 0  # the first of flip-two's two tiles


HOME = Walk(0, 0, -1)


def each(tiles_: int) -> Iterator[int]:
    while tiles_:
        yield (lowest := tiles_ & -tiles_)
        tiles_ ^= lowest


class Maze:
    def __init__(self, state: tiles.State, seen: Mapping[str, str]) -> None:
        grid, easel = state.start.grid, state.start.easels[state.team]
        self._width = grid.columns + 1
        positions = {slot: grid.position(slot) for slot in grid.slots}
        self.bits = {slot: 1 << (row * self._width + column) for slot, (row, column) in positions.items()}
        self.slots = {bit: slot for slot, bit in self.bits.items()}
        self.faces = {self.bits[slot]: face for slot, face in {**seen, **state.face_up}.items()}
        self._all = sum(self.slots)
        self.unseen = self._all - sum(self.faces)
        self._stones = self._set(state.spent)
        self._easel = {picture: 1 << number for number, picture in enumerate(easel)}
        self._pictures = {bit: self.showing(picture) for picture, bit in self._easel.items()}
        self._house, self._shortcuts = self.showing(HOUSE), self.showing(SHORTCUT)
        self._walls = self.showing(DEAD_END)
        self._swaps = 0 if SWAP_OPTIONAL in state.start.house_rules else self.showing(SWAP)
        # As one of flip-two's tiles, even the swap is a plain step.
        two_free = self.showing(FLIP_TWO) & ~self._stones or state.phase is Phase.FREE
        self._open = sum(self.faces) & ~(self._house | self._walls | (0 if two_free else self._swaps))
        placing = state.phase is Phase.MOVE_PAWN
        self._starts = self._set(state.free_starts if placing else state.legal) & ~self._stones
        self.start = Walk(
            self.bits[state.path[-1]] if state.steps and not placing else 0,
            self._set(state.dead_ends | set(() if placing else state.path)),
            sum(self._easel[picture] for picture in state.missing),
            Phase.WALK if placing else state.phase,
            self.bits[state.free.slot] if state.free else 0,
        )

    def showing(self, face: str) -> int:
        return sum(bit for bit, shows in self.faces.items() if shows == face)

    def around(self, tiles_: int) -> int:
        width = self._width
        return (tiles_ << 1 | tiles_ >> 1 | tiles_ << width | tiles_ >> width) & self._all

    def legal(self, walk: Walk) -> int:
        if walk.phase is not Phase.WALK:
            reach = self._all
        elif walk.end:
            reach = self.around(walk.end)
            reach |= self.around(reach & self._stones & ~walk.up)
        else:
            reach = self._starts
        return reach & ~(walk.up | walk.free | self._stones)

    def steps(self, walk: Walk) -> Iterator[tuple[int, Walk]]:
        """Each seen tile that can be turned without losing the turn, and where that leads."""
        for tile in each(self.legal(walk) & ~(self.unseen | self._walls)):
            after = self._free(walk, tile) if walk.phase is Phase.FREE else self._named(walk, tile)
            if after:
                yield tile, after

    def outlook(self, walk: Walk) -> tuple[int, int] | None:
        """At least how many more tiles a win takes, and which are within reach. None if it cannot be."""
        edge = reached = self.legal(walk) if walk.phase is not Phase.FREE else self._all & ~walk.up
        lacking, least, house, distance = walk.missing, walk.missing.bit_count() + 1, 0, 0
        while edge:
            distance += 1
            if not house and edge & self._house:
                house = distance
            for picture in each(lacking):
                if edge & self._pictures[picture]:
                    lacking ^= picture
                    least = max(least, distance + 1)
            beyond = self._all if edge & self._shortcuts else self.around(edge & self._open)
            edge = beyond & ~(reached | walk.up)
            reached |= edge
        return (max(least, house), reached) if house and not lacking else None

    def _set(self, slots: frozenset[str] | tuple[str, ...]) -> int:
        return sum(self.bits[slot] for slot in slots)

    def _crossing(self, missing: int, tile: int) -> int:
        return missing & ~self._easel.get(self.faces[tile], 0)

    def _named(self, walk: Walk, tile: int) -> Walk | None:
        face, up = self.faces[tile], walk.up | tile
        if face == HOUSE:
            return None if walk.missing else HOME
        if tile & self._swaps:
            return None
        if walk.phase is Phase.WALK and walk.end and not tile & self.around(walk.end):
            up |= next(each(self.around(walk.end) & self.around(tile) & self._stones & ~up))
        phase = Phase.JUMP if face == SHORTCUT else Phase.FREE if face == FLIP_TWO else Phase.WALK
        return Walk(tile, up, self._crossing(walk.missing, tile), phase)

    def _free(self, walk: Walk, tile: int) -> Walk:
        first = walk.free
        if not first:
            wins = tile & self._house & self.around(walk.end) and not walk.missing
            return HOME if wins else walk._replace(free=tile)
        in_line = first & self.around(walk.end) & ~self._house and tile & self.around(first)
        missing = self._crossing(self._crossing(walk.missing, first), tile)
        if not in_line or (tile & self._house and missing):
            return Walk(walk.end, walk.up, walk.missing)
        if tile & self._house:
            return HOME
        phase = Phase.JUMP if tile & self._shortcuts else Phase.WALK
        return Walk(tile, walk.up | first | tile, missing, phase)
