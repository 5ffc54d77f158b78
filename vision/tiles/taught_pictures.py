"""A quick, rough search for every taught picture at once, in every quarter turn and a little askew."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.images import Array, Pose
from vision.tiles.patches import AROUND, TILE, middle, pose_of, recut, shrink, turned
from vision.tiles.pictures import CORE, OPPONENT, WINDOW, Picture, detail, unevenness

STEP = 3  # Flattened pixels to one of a sketch.
SKETCH = WINDOW // STEP
REACH = 6  # Steps that a tile may lie from its place: half a tile.
SKEWS = tuple(math.radians(degrees) for degrees in range(-27, 28, 9))
FINE_REACH = 14  # Pixels.
FINE_SKEWS = tuple(math.radians(degrees) for degrees in range(-15, 16, 5))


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


def _lines(patch: Array) -> Array:
    shades = np.log(cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY) + 20)
    lines: Array = np.clip(shades - cv2.blur(shades, (5, 5)), -0.15, 0.15)
    return lines


def _is_fine(picture: Picture) -> bool:
    """Whether its sketch changes beyond recognition when the tile lies half a step aside."""
    half = STEP / 2 / TILE
    one, other = (
        sketches(shrink(recut(picture.flat, pose_of(by, by), WINDOW), SKETCH))[0] for by in (0, half)
    )
    across = sketches(shrink(recut(picture.flat, pose_of(half, -half), WINDOW), SKETCH))[0]
    return bool(min(one @ other, one @ across) < 0.45)


def _fine_views(picture: Picture) -> list[tuple[Pose, Array]]:
    quarters: list[Pose] = []
    for turn in map(turned, range(4)):
        window = recut(picture.flat, turn.T, WINDOW)
        if all(detail(window) @ detail(recut(picture.flat, other.T, WINDOW)) < 0.85 for other in quarters):
            quarters.append(turn)
    turns = [pose_of(angle=skew) @ quarter for quarter in quarters for skew in FINE_SKEWS]
    return [(turn, _lines(recut(picture.flat, turn.T, WINDOW))) for turn in turns]


@dataclass(frozen=True)
class PictureGuess:
    picture: Picture
    shift: Pose
    score: float


class TaughtPictures:
    def __init__(self, pictures: Sequence[Picture]) -> None:
        self.pictures = tuple(pictures)
        self.plain = tuple(picture for picture in pictures if picture.grain is not None)
        self.patterned = tuple(picture for picture in pictures if picture.patterned)
        drawn = (middle(picture.flat, CORE) for picture in pictures if picture.grain is None)
        self.faintest = min(map(unevenness, drawn), default=math.inf)
        self.turns = [pose_of(angle=skew) @ turned(quarter) for quarter in range(4) for skew in SKEWS]
        views = [
            sketches(shrink(recut(picture.flat, turn.T, WINDOW), SKETCH))[0]
            for picture in self.patterned
            for turn in self.turns
        ]
        self.views: Array = np.array(views, np.float32).reshape(-1, 3 * SKETCH**2)
        # A tile that is near its place is seldom far askew either.
        slight = np.tile(np.abs(SKEWS) < math.radians(10), 4)
        self._few_turns = [turn for turn, keep in zip(self.turns, slight, strict=True) if keep]
        self._few_views = self.views[np.tile(slight, len(self.patterned))]
        self._fine = {picture: _fine_views(picture) for picture in self.patterned if _is_fine(picture)}
        self.fine = tuple(self._fine)

    def fine_guesses(self, flat: Array, among: Sequence[Picture]) -> list[PictureGuess]:
        """Dots or stripes too fine for a sketch are sought at full size, which costs more."""
        found = []
        for picture in among:
            lines, views = _lines(middle(flat, WINDOW + 2 * FINE_REACH)), self._fine[picture]
            peaks = [cv2.minMaxLoc(cv2.matchTemplate(lines, view, cv2.TM_CCORR_NORMED)) for _, view in views]
            best = max(range(len(peaks)), key=lambda index: peaks[index][1])
            _, score, _, (x, y) = peaks[best]
            found.append(
                PictureGuess(
                    picture, pose_of((x - FINE_REACH) / TILE, (y - FINE_REACH) / TILE) @ views[best][0], score
                )
            )
        return found

    def guesses(self, flat: Array, count: int, reach: int = REACH) -> list[PictureGuess]:
        """The likeliest pictures in a tile's surroundings, best first, each where it fits best."""
        if not self.patterned:
            return []
        small = middle(shrink(flat, AROUND // STEP), SKETCH + 2 * reach)
        turns, views = (self.turns, self.views) if reach == REACH else (self._few_turns, self._few_views)
        scores = (views @ sketches(small).T).reshape(len(self.patterned), -1)
        where = scores.argmax(axis=1)
        best = scores[np.arange(len(where)), where]
        span = 2 * reach + 1
        found = []
        for index in np.argsort(-best)[:count]:
            turn, y, x = np.unravel_index(where[index], (len(turns), span, span))
            offset = pose_of(float(x - reach) * STEP / TILE, float(y - reach) * STEP / TILE)
            found.append(PictureGuess(self.patterned[index], offset @ turns[turn], float(best[index])))
        return found

    def scores(self, window: Array) -> list[float]:
        """How well each patterned picture fits a window just as it lies."""
        pattern = detail(window)
        return [float(pattern @ picture.pattern) for picture in self.patterned]
