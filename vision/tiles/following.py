"""Following the places of a grid that has been found, each by itself."""

from dataclasses import dataclass

import numpy as np

from vision.reading import EMPTY, UNKNOWN
from vision.tiles.album import Album
from vision.tiles.gaps import Cloth
from vision.tiles.glance import Glance, differences
from vision.tiles.judge import Light, Match, confirm, is_strange
from vision.tiles.lattice import Cell, Lattice, beside, cells_of
from vision.tiles.patches import Array, Pose
from vision.tiles.survey import Survey, tile_at

CHANGE = 0.1  # Of a block, as a share of its place's brightness: less is noise or compression.
MOTION = 0.13
SETTLE = 0.09  # Seconds still before a place is read: two frames at ten a second.
LINGER = 0.27  # Before the costlier questions: is it a gap, or a picture never taught?
LONGEST_WAIT = 4.0  # Between looks at a place that stays the same and stays unread.
DRIFT = 0.12  # A tile this far off the middle of its cell is worth fitting the lattice again.


@dataclass
class Place:
    cell: Cell
    pose: Pose
    match: Match | None  # The tile last recognised here, kept while it is covered.
    label: str = UNKNOWN
    puzzling: bool = False
    still_since: float = 0.0
    looks: int = 0  # At the place as it is now.
    next_look: float = 0.0

    @property
    def has_tile(self) -> bool:
        return self.label not in (UNKNOWN, EMPTY)


class Following:
    def __init__(self, found: Survey, album: Album, pixels: Array, at: float) -> None:
        self.grid, self.lattice = found.grid, found.lattice
        self._album, self._light = album, found.light
        self._light_is_stale = False
        named = {cell: match for cell, match in found.tiles.items() if match.picture}
        self.places = [
            Place(cell, named[cell].pose if cell in named else self.lattice.tile(cell), named.get(cell))
            for cell in cells_of(self.grid)
        ]
        for place in self.places:
            place.still_since = at
        self._glance = Glance([place.pose for place in self.places])
        self._now = self._glance.take(pixels)
        self._judged, self._resting = self._now.copy(), self._now.copy()
        self._noise = 0.0

    def see(self, pixels: Array, at: float) -> bool:
        """Brings the places up to date. False when the grid is no longer where it was."""
        before, self._now = self._now, self._glance.take(pixels)
        quiet = np.sort(differences(self._now, before))[len(self.places) // 3]
        self._noise += 0.1 * (min(float(quiet), CHANGE) - self._noise)
        changed = differences(self._now, self._judged) > max(CHANGE, 2 * self._noise)
        if changed.any() and not self._recheck(pixels, np.flatnonzero(changed)):
            return False
        waiting = [index for index, place in enumerate(self.places) if place.label == UNKNOWN]
        due = self._due(waiting, changed, at) if waiting else []
        return self._read(pixels, due, at) if due else True

    def is_back(self, pixels: Array) -> bool:
        """Whether nearly every tile is just where it was, as after a spell of darkness."""
        allowed = len(self.places) // 5
        for place in self.places:
            allowed -= not (place.match and confirm(pixels, place.match, self._light))
            if allowed < 0:
                return False
        return True

    def survey(self) -> Survey:
        tiles = {place.cell: place.match for place in self.places if place.match}
        return Survey(self.grid, self.lattice, tiles, self._light)

    def _recheck(self, pixels: Array, changed: Array) -> bool:
        """A shadow leaves a place its label; anything else takes it away."""
        lost = 0
        for index in changed:
            place = self.places[index]
            place.puzzling = False
            if place.label == UNKNOWN:
                continue
            match = confirm(pixels, place.match, self._light) if place.match and place.has_tile else None
            if match:
                place.match, self._judged[index] = match, self._now[index]
                self._light_is_stale = True
            else:
                place.label, place.looks, place.next_look = UNKNOWN, 0, 0.0
                self._resting[index] = np.inf
                lost += 1
        # No hand covers so much so fast; and the few tiles that still fit may do so by chance.
        left = sum(place.has_tile for place in self.places)
        return not (lost and (left <= len(self.places) // 7 or lost > max(3, 0.6 * len(self.places))))

    def _due(self, waiting: list[int], changed: Array, at: float) -> list[int]:
        moving = differences(self._now, self._resting, inner=True) > max(MOTION, 2 * self._noise)
        due = []
        for index in waiting:
            place = self.places[index]
            if moving[index]:
                self._resting[index], place.still_since = self._now[index], at
                place.looks, place.next_look = 0, 0.0
            elif at - place.still_since >= SETTLE:
                if changed[index] and place.looks:
                    # A finger may have left its edge.
                    place.looks, place.next_look = 0, min(place.next_look, at + SETTLE)
                    self._judged[index] = self._now[index]
                if at >= place.next_look:
                    due.append(index)
        return due

    def _read(self, pixels: Array, due: list[int], at: float) -> bool:
        if self._light_is_stale:
            light = Light.of([place.match for place in self.places if place.match and place.has_tile])
            self._light = self._light if light.balance is None else light
            self._light_is_stale = False
        found = {index: self._look(pixels, self.places[index], at) for index in due}
        fresh = {self.places[index].cell for index, match in found.items() if match and match.picture}
        news = any(self._is_news(self.places[index], match) for index, match in found.items())
        if news and self._has_slipped(pixels, fresh):
            return False
        for index, match in found.items():
            self._settle(index, match, pixels, at)
        if news:
            self._now = self._glance.take(pixels)
            if any(self.lattice.offset(p.cell, p.pose) > DRIFT for p in self.places if p.cell in fresh):
                self.lattice = Lattice({p.cell: p.pose for p in self.places if p.match}, self.lattice.step)
        for index in due:
            self._judged[index] = self._resting[index] = self._now[index]
        self._find_gaps(pixels, [self.places[index] for index in due if found[index] is None], at)
        return True

    @staticmethod
    def _is_news(place: Place, match: Match | None) -> bool:
        return bool(match and match.picture and match.pose is not place.pose)

    def _look(self, pixels: Array, place: Place, at: float) -> Match | None:
        same = confirm(pixels, place.match, self._light) if place.match else None
        thorough = at - place.still_since >= LINGER
        return same or tile_at(pixels, self.lattice, place.cell, self._album, self._light, thorough=thorough)

    def _settle(self, index: int, match: Match | None, pixels: Array, at: float) -> None:
        place = self.places[index]
        if match and match.picture:
            if match.pose is not place.pose:
                self._glance.aim(index, match.pose)
            place.label, place.match, place.pose = match.picture.label, match, match.pose
            place.puzzling, self._light_is_stale = False, True
            return
        waited = at - place.still_since
        place.puzzling = waited >= LINGER and match is not None and is_strange(pixels, match, self._album)
        place.looks += 1
        place.next_look = (
            place.still_since + LINGER if waited < LINGER else at + min(waited * 2, LONGEST_WAIT)
        )

    def _find_gaps(self, pixels: Array, unread: list[Place], at: float) -> None:
        tiles = {place.cell: place.match for place in self.places if place.match and place.has_tile}
        busy = {p.cell for p in self.places if p.label == UNKNOWN and at - p.still_since < LINGER}
        calm = [p for p in unread if not busy & {p.cell, *beside(p.cell)} and tiles.keys() & beside(p.cell)]
        if calm:
            tiles |= {place.cell: Match(place.pose) for place in self.places if place.puzzling}
            cloth = Cloth(pixels, self.lattice, self.grid, tiles)
            for place in calm:
                if cloth.is_gap(place.cell):
                    place.label = EMPTY

    def _has_slipped(self, pixels: Array, fresh: set[Cell]) -> bool:
        """After a shift of a whole cell, one border has no tiles and a line lies beyond the other."""
        rows, columns = self.grid
        seen = fresh | {place.cell for place in self.places if place.has_tile}
        for axis, count, across in ((0, rows, columns), (1, columns, rows)):
            for border, beyond in ((0, count), (count - 1, -1)):
                if any(cell[axis] == border for cell in seen):
                    continue
                line = [(beyond, n) if axis == 0 else (n, beyond) for n in range(across)]
                tiles = (
                    tile_at(pixels, self.lattice, c, self._album, self._light, thorough=False) for c in line
                )
                if sum(match is not None for match in tiles) >= 2:
                    return True
        return False
