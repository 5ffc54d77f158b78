"""A grid of loose tiles as the tracker sees it: where it is, whether it still is, and what a place shows."""

import math

import numpy as np

from vision.reading import EMPTY, UNKNOWN, Grid, Pixels
from vision.tiles.album import Album
from vision.tiles.gaps import Cloth
from vision.tiles.judge import Light, Match, confirm, is_strange
from vision.tiles.lattice import Cell, Lattice, around, cells_of, ring_of, slot_name
from vision.tiles.patches import Array, cut, size_of
from vision.tiles.survey import Survey, survey, tile_at
from vision.track import Judgement, Layout

DRIFT = 0.15  # A tile this far off the middle of its cell is worth fitting the lattice again.
UNCHANGED = 0.08  # Of a place's brightness: within this it looks as it did when it was last not read.
_COVERED = Judgement(UNKNOWN, covered=True)


class TileScene:
    """With no `grid`, the size first found is kept."""

    def __init__(self, album: Album, aspect: float, grid: Grid | None) -> None:
        self._album, self._aspect, self._grid = album, aspect, grid
        self._found: _Found | None = None
        self._failures = 0

    def locate(self, pixels: Pixels) -> Layout | None:
        former = self._found
        if former and former.is_back(pixels):
            return former.layout()
        if np.ptp(pixels[::16, ::16]) < 24:  # The light is off.
            return None
        # The slow search of every spot is kept for the 4th try, the 8th, the 16th...
        self._failures += 1
        thorough = self._failures >= 4 and self._failures.bit_count() == 1
        hints = [match.pose for match in former.tiles.values()][1::5] if former else []
        found = survey(pixels, self._album, self._aspect, self._grid, hints=hints, thorough=thorough)
        if found is None:
            return None
        self._grid, self._found, self._failures = found.grid, _Found(found, self._album), 0
        return self._found.layout()

    def follow(self, pixels: Pixels) -> Layout | None:
        return self._found.layout() if self._found and self._found.is_in_place(pixels) else None

    def judge(self, pixels: Pixels, slot: str) -> Judgement:
        return self._found.judge(pixels, slot) if self._found else _COVERED


class _Found:
    def __init__(self, found: Survey, album: Album) -> None:
        self._album, self._grid, self._lattice, self._light = album, found.grid, found.lattice, found.light
        self._cells = {slot_name(cell): cell for cell in cells_of(found.grid)}
        # The tile last recognised at each place, kept while it is covered.
        self.tiles = {cell: match for cell, match in found.tiles.items() if match.picture}
        self._unread: dict[Cell, Array] = {}
        self._layout = self._lay_out()

    def _lay_out(self) -> Layout:
        poses = {
            slot: self.tiles[cell].pose if cell in self.tiles else self._lattice.tile(cell)
            for slot, cell in self._cells.items()
        }
        centres = {slot: (float(pose[0, 2]), float(pose[1, 2])) for slot, pose in poses.items()}
        return Layout(centres, float(np.median([size_of(pose) for pose in poses.values()])) / 2)

    def layout(self) -> Layout:
        """It changes only once a tile has wandered far, since every place is then read afresh."""
        centres, reach = self._layout.centres, 0.6 * self._layout.radius
        if any(math.dist(m.pose[:2, 2], centres[slot_name(cell)]) > reach for cell, m in self.tiles.items()):
            self._layout = self._lay_out()
        return self._layout

    def _still_there(self, pixels: Pixels, cell: Cell) -> bool:
        match = confirm(pixels, self.tiles[cell], self._light) if cell in self.tiles else None
        if match:
            self.tiles[cell] = match
        return match is not None

    def is_back(self, pixels: Pixels) -> bool:
        """Whether nearly every tile is just where it was, as after a spell of darkness."""
        allowed = len(self._cells) // 5
        for cell in self._cells.values():
            allowed -= not self._still_there(pixels, cell)
            if allowed < 0:
                return False
        return self.is_in_place(pixels)

    def is_in_place(self, pixels: Pixels) -> bool:
        """After a shift of one cell tiles may fit by chance, but one border is bare and the other doubled."""
        rows, columns = self._grid
        lines = [
            ([(border, n) for n in range(columns)], [(beyond, n) for n in range(columns)])
            for border, beyond in ((0, rows), (rows - 1, -1))
        ] + [
            ([(n, border) for n in range(rows)], [(n, beyond) for n in range(rows)])
            for border, beyond in ((0, columns), (columns - 1, -1))
        ]
        seen: dict[Cell, bool] = {}

        def holds(cell: Cell) -> bool:
            if cell not in seen:
                seen[cell] = self._still_there(pixels, cell)
            return seen[cell]

        bare = [
            beyond
            for border, beyond in lines
            if not any(
                map(holds, sorted(border, key=lambda cell: (cell in self._unread, not seen.get(cell))))
            )
        ]
        if not bare:
            return True
        if len(bare) > 2 or sum(map(holds, self._cells.values())) < len(self._cells) / 4:
            return False
        return all(sum(self._tile_at(pixels, cell) is not None for cell in line) < 2 for line in bare)

    def _tile_at(self, pixels: Pixels, cell: Cell, *, thorough: bool = False) -> Match | None:
        return tile_at(pixels, self._lattice, cell, self._album, self._light, thorough=thorough)

    def judge(self, pixels: Pixels, slot: str) -> Judgement:
        cell = self._cells[slot]
        if not self._still_there(pixels, cell):
            light = Light.of(list(self.tiles.values()))
            self._light = self._light if light.balance is None else light
            lingers = self._lingers(pixels, cell)
            match = self._tile_at(pixels, cell, thorough=lingers)
            if match is None:
                return Judgement(EMPTY, sure=True) if self._is_gap(pixels, cell) else _COVERED
            if match.picture is None:
                return Judgement(UNKNOWN, covered=not is_strange(pixels, match, self._album))
            self.tiles[cell] = match
            if self._lattice.offset(cell, match.pose) > DRIFT:
                self._lattice = Lattice({c: m.pose for c, m in self.tiles.items()}, self._lattice.step)
        self._unread.pop(cell, None)
        return Judgement(self.tiles[cell].label, sure=True)

    def _lingers(self, pixels: Pixels, cell: Cell) -> bool:
        """Whether the place looks as it did when last not read. A passing hand is not worth a close look."""
        now = cut(pixels, self._lattice.tile(cell), 6, 6).astype(np.float32) + 20
        before, self._unread[cell] = self._unread.get(cell), now
        return before is not None and float(np.abs(now - before).mean() / now.mean()) < UNCHANGED

    def _is_gap(self, pixels: Pixels, cell: Cell) -> bool:
        near = [other for other in around(cell) if other in self._cells.values()]
        if not all(
            self._still_there(pixels, other) for other in sorted(near, key=lambda c: c not in self._unread)
        ):
            return False
        tiles = {
            other: match for other, match in self.tiles.items() if other != cell and other not in self._unread
        }
        tiles |= {other: self.tiles[other] for other in near}
        cloth = Cloth(pixels, self._lattice, tiles, ring_of(self._grid))
        if not cloth.is_gap(cell, self._grid):
            return False
        return self._tile_at(pixels, cell, thorough=True) is None or cloth.distance(cell) < 1
