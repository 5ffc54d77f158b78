"""A quick, rough search for every taught picture at once, in every quarter turn and a little askew."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.tiles.patches import AROUND, TILE, Array, Pose, middle, pose_of, recut, shrink, turned
from vision.tiles.pictures import OPPONENT, WINDOW, Picture, detail

STEP = 3  # Flattened pixels to one of a sketch.
SKETCH = WINDOW // STEP
REACH = 6  # Steps that a tile may lie from its place: half a tile.
SKEWS = tuple(math.radians(degrees) for degrees in range(-27, 28, 9))


def _slopes() -> Array:
    """An orthonormal basis of what light does to a sketch: a level and two slopes in each channel."""
    y, x = np.mgrid[:SKETCH, :SKETCH] - (SKETCH - 1) / 2
    planes = np.stack([np.ones_like(x), x, y]).reshape(3, -1)
    planes /= np.linalg.norm(planes, axis=1, keepdims=True)
    return np.kron(np.eye(3), planes).astype(np.float32)


_SLOPES = _slopes()


def sketches(small: Array) -> Array:
    """A unit vector for every sketch-sized window of a picture, row by row."""
    colours = cv2.transform(np.sqrt(small, dtype=np.float32), OPPONENT)
    rows = sliding_window_view(colours, (SKETCH, SKETCH), axis=(0, 1)).reshape(-1, 3 * SKETCH**2)
    rows = rows - (rows @ _SLOPES.T) @ _SLOPES
    rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows) + 1)[:, None]
    return rows


@dataclass(frozen=True)
class Guess:
    picture: Picture
    shift: Pose
    score: float


class Album:
    def __init__(self, pictures: Sequence[Picture]) -> None:
        self.pictures = tuple(pictures)
        self.plain = tuple(picture for picture in pictures if picture.grain is not None)
        self.patterned = tuple(picture for picture in pictures if picture.patterned)
        self.turns = [pose_of(angle=skew) @ turned(quarter) for quarter in range(4) for skew in SKEWS]
        views = [
            sketches(shrink(recut(picture.flat, turn.T, WINDOW), SKETCH))[0]
            for picture in self.patterned
            for turn in self.turns
        ]
        self.views: Array = np.array(views, np.float32).reshape(-1, 3 * SKETCH**2)

    def guesses(self, flat: Array, count: int) -> list[Guess]:
        """The likeliest pictures in a tile's surroundings, best first, each where it fits best."""
        if not self.patterned:
            return []
        small = middle(shrink(flat, AROUND // STEP), SKETCH + 2 * REACH)
        scores = (self.views @ sketches(small).T).reshape(len(self.patterned), -1)
        where = scores.argmax(axis=1)
        best = scores[np.arange(len(where)), where]
        span = 2 * REACH + 1
        found = []
        for index in np.argsort(-best)[:count]:
            turn, y, x = np.unravel_index(where[index], (len(self.turns), span, span))
            offset = pose_of(float(x - REACH) * STEP / TILE, float(y - REACH) * STEP / TILE)
            found.append(Guess(self.patterned[index], offset @ self.turns[turn], float(best[index])))
        return found

    def scores(self, window: Array) -> list[float]:
        """How well each patterned picture fits a window just as it lies."""
        pattern = detail(window)
        return [float(pattern @ picture.pattern) for picture in self.patterned]
