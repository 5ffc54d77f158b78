"""Loose tiles in a grid, with no markers or mat.

A first tile is found anywhere (`seeds`), the grid is grown from it (`survey`, `lattice`), each place is
compared with the taught pictures (`album`, `judge`) or with the table (`gaps`).
`scene` does the same for the tracker.
"""

from vision.tiles.look import TileLook, load
from vision.tiles.teaching import teach

__all__ = ["TileLook", "load", "teach"]
