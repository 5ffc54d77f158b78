"""From taps on a teaching photo to the outlines of the tiles that were tapped."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from vision.images import Array, Pose, zoom
from vision.tiles import outline
from vision.tiles.first_tile import first_tiles
from vision.tiles.lattice import Cell, Lattice
from vision.tiles.patches import AROUND, TILE, cut, pose_of, sides_of, size_of, soften, squared_up
from vision.tiles.taught_pictures import TaughtPictures

ASPECTS = (1.0, 1.2, 1 / 1.2, 1.45, 1 / 1.45)
TAP_REACH = 9  # Flattened pixels: a tap may be a quarter of a tile off centre.
TAP_PULL = 0.15  # The strength that an outline loses by being that far from the tap.
SAMPLE = 6  # Taps enough to measure the tiles of a photo.
SIZE_STEP = 1.05


def _angles(step: int, reach: int) -> list[float]:
    return [math.radians(degrees) for degrees in range(-reach, reach + 1, step)]


def _is_square(shape: Pose) -> bool:
    width, height = sides_of(shape)
    return abs(math.log(width / height)) < 0.1


@dataclass(frozen=True)
class TapPositions:
    """The taps of one photo. `frames` turn and foreshorten a tile's shape as the photo does at each."""

    pixels: Array
    frames: list[Pose]
    pitch: float
    in_rows: bool

    @staticmethod
    def of(pixels: Array, points: Array) -> "TapPositions":
        level = [pose_of(x, y) for x, y in points]
        gaps = points[:, None] - points[None]
        lengths = np.linalg.norm(gaps, axis=2)
        lengths[lengths < 12] = np.inf  # The same tile tapped twice.
        pitch = float(np.median(lengths.min(axis=1)))
        nearest = gaps[np.arange(len(points)), lengths.argmin(axis=1)]
        heading = np.exp(4j * np.arctan2(nearest[:, 1], nearest[:, 0])).mean()
        if len(points) < 4 or abs(heading) < 0.7 or math.isinf(pitch):
            return TapPositions(pixels, level, pitch, False)
        step = pose_of(0, 0, pitch, pitch, float(np.angle(heading)) / 4)
        frames = _in_perspective(level, step) or [pose @ step @ zoom(1 / pitch) for pose in level]
        return TapPositions(pixels, frames, pitch, True)

    def sample(self) -> list[Pose]:
        count = len(self.frames)
        return [self.frames[i] for i in np.linspace(0, count - 1, min(SAMPLE, count)).astype(int)]


def _in_perspective(taps: list[Pose], step: Pose) -> list[Pose] | None:
    """Numbers the taps outwards from the middle; None unless they make a regular grid."""
    centre = np.mean(taps, axis=0)[:2, 2]
    cells: dict[int, Cell] = {}
    lattice = None
    for index in sorted(range(len(taps)), key=lambda index: math.dist(taps[index][:2, 2], centre)):
        cells[index] = (0, 0)
        if lattice:
            near = min(cells.keys() - {index}, key=lambda i: math.dist(taps[i][:2, 2], taps[index][:2, 2]))
            x, y = np.linalg.solve(lattice.place(cells[near])[:2, :2], (taps[index] - taps[near])[:2, 2])
            cells[index] = cells[near][0] + round(y), cells[near][1] + round(x)
        lattice = Lattice({cell: taps[i] for i, cell in cells.items()}, step)
    if lattice is None or len(taps) < 9 or max(lattice.offset(c, taps[i]) for i, c in cells.items()) > 0.3:
        return None
    places = [lattice.place(cells[index]) for index in range(len(taps))]
    width, height = np.mean([sides_of(place) for place in places], axis=0)
    frames = [place @ pose_of(0, 0, 1 / width, 1 / height) for place in places]
    for frame, tap in zip(frames, taps, strict=True):
        frame[:, 2] = tap[:, 2]
    return frames


def _best_outline(pixels: Array, frame: Pose, shape: Pose, angles: Sequence[float]) -> tuple[Pose, float]:
    # An oblong has to be turned before it is flattened to a square.
    outer, inner = ([0.0], angles) if _is_square(shape) else (angles, [0.0])
    tries = []
    for angle in outer:
        pose = frame @ pose_of(angle=angle) @ shape
        found = outline.search(soften(cut(pixels, pose, AROUND)), inner, TAP_REACH, pull=TAP_PULL)
        tries.append((pose @ found.shift, found.strength))
    return max(tries, key=lambda each: each[1])


def measure(spots: TapPositions, like: Pose | None) -> Pose:
    """The shape of this photo's tiles. `like` is their shape in another photo, perhaps from elsewhere."""
    shorter = min(spots.pixels.shape[:2])
    most = min(spots.pitch * 0.98, shorter * 0.9)
    least = min(most * 0.52, math.inf if spots.in_rows and len(spots.frames) > 12 else shorter / 16)
    widths = most / SIZE_STEP ** np.arange(math.log(most / least) / math.log(SIZE_STEP))
    aspects: Sequence[float] = ASPECTS
    if like is not None:
        aspect = sides_of(like)[0] / sides_of(like)[1]
        aspects = (1.0,) if _is_square(like) else (aspect, 1 / aspect)
    angles = _angles(7, 7) if spots.in_rows else _angles(10, 40)
    best = pose_of(), -math.inf
    for aspect in aspects:
        shapes = [pose_of(0, 0, width * max(aspect, 1), width / min(aspect, 1)) for width in widths]
        scores = np.array(
            [np.mean([_best_outline(spots.pixels, f, s, angles)[1] for f in spots.sample()]) for s in shapes]
        )
        if like is not None:
            # Most often the camera has not moved.
            scores *= [1 + 0.2 * (abs(math.log(size_of(s) / size_of(like))) < 0.06) for s in shapes]
        score = scores.max() * (1.1 if aspect == 1 else 1)
        if score > best[1]:
            best = shapes[_likeliest(scores)], score
    return best[0]


def _likeliest(scores: Array) -> int:
    """The largest good outline, since a back may be printed with squares; but not one that fills its cell.

    That one scores well by taking two of its sides from the neighbours.
    """
    good = scores.max() - 0.15 * abs(scores.max())
    peaks = [i for i, score in enumerate(scores) if score >= max(good, scores[max(i - 1, 0) : i + 2].max())]
    return next((index for index in peaks if index >= 2), peaks[-1])


def shape_of_backs(pixels: Array, backs: TaughtPictures, aspect: float) -> Pose | None:
    """The shape of the face-down tiles in a photo, which say more than one or two tapped faces can."""
    found = [
        squared_up(match.pose) for match in islice(first_tiles(pixels, backs, aspect, thorough=False), 7)
    ]
    if len(found) < 5:
        return None
    width, height = np.median([sides_of(pose) for pose in found], axis=0)
    return pose_of(0, 0, width, height)


def outlines(spots: TapPositions, shape: Pose) -> list[tuple[Pose, float]]:
    """Each tapped tile's pose, and how clear its edges are."""
    angles = _angles(4, 24) if spots.in_rows else _angles(5, 45)
    shapes = [shape @ zoom(factor) for factor in ((1,) if spots.in_rows else (1, 0.95, 1.05))]
    if not _is_square(shape):
        shapes += [pose_of(0, 0, *sides_of(each)[::-1]) for each in shapes]
    return [
        max((_best_outline(spots.pixels, frame, each, angles) for each in shapes), key=lambda each: each[1])
        for frame in spots.frames
    ]


def rim_of(spots: TapPositions, poses: Sequence[Pose]) -> float:
    """How much larger the tiles are than these outlines, which may follow a rim or a printed frame."""
    flats = [soften(cut(spots.pixels, pose, AROUND)) for pose in poses]
    strengths = np.median([outline.concentric(flat) for flat in flats], axis=0)
    width = float(np.median([min(sides_of(pose)) for pose in poses]))
    for out in range(len(strengths) - 2, 1, -1):
        factor = 1 + 2 * out / TILE
        is_peak = strengths[out] >= strengths[out - 1 : out + 2].max()
        if is_peak and strengths[out] > 0.55 * strengths[0] and width * factor < 0.97 * spots.pitch:
            return factor
    return 1.0
