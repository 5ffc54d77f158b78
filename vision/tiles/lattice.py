"""Where the places of a grid lie, from the tiles found so far."""

from collections.abc import Iterator, Mapping

import numpy as np

from vision.images import Array, Pose
from vision.reading import Grid
from vision.tiles.patches import pose_of, size_of

Cell = tuple[int, int]  # row, column
SMALLEST, LARGEST = 2, 6


def slot_name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def cells_of(grid: Grid) -> list[Cell]:
    return [(row, column) for row in range(grid[0]) for column in range(grid[1])]


def slots_of(grid: Grid | None) -> list[str]:
    return [slot_name(cell) for cell in cells_of(grid or (0, 0))]


def beside(cell: Cell) -> Iterator[Cell]:
    row, column = cell
    yield from ((row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column))


def around(cell: Cell) -> list[Cell]:
    return [
        (cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across
    ]


def ring_of(grid: Grid) -> list[Cell]:
    """The cells just outside the grid."""
    inside = cells_of(grid)
    return sorted({cell for place in inside for cell in beside(place)} - set(inside))


class Lattice:
    """A grid in perspective. `step` is a guess at one cell, as a pose, for while few tiles are known."""

    def __init__(self, tiles: Mapping[Cell, Pose], step: Pose) -> None:
        self._cells = np.array([(column, row) for row, column in tiles], float)
        centres = np.array([pose[:2, 2] for pose in tiles.values()])
        self._mid, self._origin, self._unit = self._cells.mean(axis=0), centres.mean(axis=0), size_of(step)
        self._plane = self._fit((centres - self._origin) / self._unit, step[:2, :2] / self._unit)
        self.step = step
        places = np.array([self.place(cell)[:2, :2] for cell in tiles])
        shapes = np.abs(np.linalg.solve(places, np.array([pose[:2, :2] for pose in tiles.values()])))
        sides = np.linalg.norm(shapes, axis=1)
        sideways = shapes[:, 0, 0] < shapes[:, 1, 0]
        lengths = np.median(np.where(sideways[:, None], sides[:, ::-1], sides), axis=0)
        self._shape = pose_of(0, 0, min(lengths[0], 1), min(lengths[1], 1))

    def _fit(self, centres: Array, step: Array) -> Array:
        """A homography by least squares, drawn gently towards `step` and towards no perspective."""
        cells = self._cells - self._mid
        count = len(cells)
        rows = np.zeros((2 * count + 6, 8))
        for axis in (0, 1):
            part = rows[axis * count : (axis + 1) * count]
            part[:, 3 * axis : 3 * axis + 2] = cells
            part[:, 3 * axis + 2] = 1
            part[:, 6:] = -cells * centres[:, axis : axis + 1]
        pull = np.array([0.25, 0.25, 0.25, 0.25, 1.5, 1.5])
        rows[2 * count + np.arange(6), [0, 1, 3, 4, 6, 7]] = pull
        wanted = np.concatenate([centres[:, 0], centres[:, 1], pull * [*step.ravel(), 0, 0]])
        return np.append(np.linalg.solve(rows.T @ rows, rows.T @ wanted), 1).reshape(3, 3)

    def place(self, cell: Cell) -> Pose:
        """The whole of a cell, gutter included."""
        x, y, depth = self._plane @ (cell[1] - self._mid[0], cell[0] - self._mid[1], 1)
        depth = max(depth, 0.2)
        centre = np.array([x, y]) / depth
        pose = np.eye(3)
        pose[:2, :2] = (self._plane[:2, :2] - np.outer(centre, self._plane[2, :2])) * (self._unit / depth)
        pose[:2, 2] = centre * self._unit + self._origin
        return pose

    def tile(self, cell: Cell) -> Pose:
        """A tile lying squarely in the cell."""
        return self.place(cell) @ self._shape

    def offset(self, cell: Cell, pose: Pose) -> float:
        """How far a tile lies from the middle of a cell, in cells. From 0.5 it belongs to another."""
        return float(np.abs(np.linalg.solve(self.place(cell), pose[:, 2])[:2]).max())
