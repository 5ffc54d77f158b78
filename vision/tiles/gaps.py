"""Telling a gap, where the table shows, from a hand or a tile that was not recognised."""

import math
from collections.abc import Mapping

import cv2
import numpy as np

from vision.reading import Grid
from vision.tiles.judge import Match
from vision.tiles.lattice import Cell, Lattice, beside, cells_of, ring_of
from vision.tiles.patches import Array, Pose, cut, in_view, soften
from vision.tiles.pictures import OPPONENT, WINDOW, unshade

_SHARES = (0.04, 0.25, 0.5, 0.75, 0.96)
# What one cloth varies by across a table, at the least: in brightness, colour, contrast and grain.
_SLACK = np.array([0.3] + [0.045] * 10 + [0.07] * 5 + [0.35] * 4)


def _traits(pixels: Array, pose: Pose, gain: Array) -> Array:
    patch = soften(cut(pixels, pose, WINDOW))
    patch = (unshade(patch, np.ones_like(patch)) / gain).astype(np.float32)
    light, *colours = cv2.split(cv2.transform(patch, OPPONENT))
    light = light + 20
    level = np.log(light)
    spread = np.quantile(level, _SHARES)
    steps = (
        level[:, 2:] - level[:, :-2],
        level[2:] - level[:-2],
        level[2:, 2:] - level[:-2, :-2],
        level[2:, :-2] - level[:-2, 2:],
    )
    return np.concatenate(
        [
            spread[2:3],
            *(np.quantile(colour / light, _SHARES) for colour in colours),
            spread - spread[2],
            [math.log(float(np.abs(step).mean()) + 0.006) for step in steps],
        ]
    )


class Cloth:
    """The table as it shows all round the grid in this very picture, so that any cloth will do."""

    def __init__(self, pixels: Array, lattice: Lattice, grid: Grid, tiles: Mapping[Cell, Match]) -> None:
        self._pixels, self._lattice, self._grid, self._tiles = pixels, lattice, grid, tiles
        self._gains = {cell: match.gain for cell, match in tiles.items() if match.picture}
        ring = [cell for cell in ring_of(grid) if in_view(pixels, lattice.tile(cell), 0.3) and self._gains]
        self._samples = np.array([_traits(pixels, lattice.tile(c), self._gains_near(c)[0]) for c in ring])

    def _gains_near(self, cell: Cell) -> list[Array]:
        return [self._gains[near] for near in sorted(self._gains, key=lambda near: math.dist(near, cell))[:4]]

    def distance(self, cell: Cell) -> float:
        """Below 1 when the cell is as like the table as the table is like itself."""
        if len(self._samples) < 4 or not in_view(self._pixels, self._lattice.tile(cell)):
            return math.inf
        usual = np.median(np.abs(self._samples - np.median(self._samples, axis=0)), axis=0)
        # An arm or a mug lies on some of the samples, so a gap must resemble more of them than that.
        quorum = max(2, len(self._samples) // 4)
        distances = []
        for gain in self._gains_near(cell):
            traits = _traits(self._pixels, self._lattice.tile(cell), gain)
            apart = (np.abs(self._samples - traits) / (_SLACK + 2 * usual)).max(axis=1)
            distances.append(float(np.sort(apart)[quorum]))
        return min(distances)

    def is_gap(self, cell: Cell) -> bool:
        """A hand of the table's own colour would also hide some of the tiles beside it."""
        if cell in self._gains or self.distance(cell) >= 1:
            return False
        near = [other for other in beside(cell) if other in cells_of(self._grid)]
        return any(other in self._gains for other in near) and all(
            other in self._tiles or self.distance(other) < 1 for other in near
        )
