"""From taps on a teaching photo to the outlines of the tiles that were tapped."""

import math
from collections.abc import Sequence
from itertools import islice

import numpy as np

from vision.tiles import outline
from vision.tiles.album import Album
from vision.tiles.patches import (
    AROUND,
    Array,
    Pose,
    cut,
    pose_of,
    scaled,
    sides_of,
    size_of,
    soften,
    squared_up,
)
from vision.tiles.seeds import seeds

ASPECTS = (1.0, 1.2, 1 / 1.2, 1.45, 1 / 1.45)
TAP_REACH = 9  # Flattened pixels: a tap may be a quarter of a tile off centre.
SAMPLE = 6  # Taps enough to measure the tiles of a photo.
SIZE_STEP = 1.05


def _angles(step: int, reach: int) -> list[float]:
    return [math.radians(degrees) for degrees in range(-reach, reach + 1, step)]


def _spacing(points: Array) -> tuple[float, float | None]:
    """The usual distance to the nearest tap; and the direction of the rows, if the taps lie in rows."""
    if len(points) < 2:
        return math.inf, None
    gaps = points[:, None] - points[None]
    lengths = np.linalg.norm(gaps, axis=2)
    lengths[lengths < 12] = np.inf  # The same tile tapped twice.
    nearest = gaps[np.arange(len(points)), lengths.argmin(axis=1)]
    heading = np.exp(4j * np.arctan2(nearest[:, 1], nearest[:, 0])).mean()
    in_rows = len(points) >= 4 and abs(heading) > 0.7
    return float(np.median(lengths.min(axis=1))), float(np.angle(heading)) / 4 if in_rows else None


def _best_outline(pixels: Array, point: Array, shape: Pose, angles: Sequence[float]) -> tuple[Pose, float]:
    centred = pose_of(*point) @ shape
    width, height = sides_of(shape)
    if abs(math.log(width / height)) < 0.1:
        found = outline.search(soften(cut(pixels, centred, AROUND)), angles, TAP_REACH)
        return centred @ found.shift, found.strength
    # An oblong has to be turned before it is flattened to a square.
    best = centred, -1.0
    for angle in angles:
        pose = pose_of(point[0], point[1], angle=angle) @ shape
        found = outline.search(soften(cut(pixels, pose, 60)), [0], TAP_REACH)
        if found.strength > best[1]:
            best = pose @ found.shift, found.strength
    return best


def measure(pixels: Array, points: Array, like: Pose | None) -> Pose:
    """The shape of this photo's tiles. `like` is their shape in another photo, perhaps from elsewhere."""
    pitch, heading = _spacing(points)
    shorter = min(pixels.shape[:2])
    most = min(pitch * 1.02, shorter * 0.9)
    least = min(most * 0.55, math.inf if heading is not None and len(points) > 8 else shorter / 16)
    widths = most / SIZE_STEP ** np.arange(math.log(most / least) / math.log(SIZE_STEP))
    aspects: Sequence[float] = ASPECTS
    if like is not None:
        aspect = sides_of(like)[0] / sides_of(like)[1]
        aspects = (aspect, 1 / aspect) if abs(math.log(aspect)) > 0.1 else (1.0,)
    angles = _angles(10, 40) if heading is None else _angles(7, 7)
    sample = points[np.linspace(0, len(points) - 1, min(SAMPLE, len(points))).astype(int)]
    best = pose_of(), -1.0
    for aspect in aspects:
        shapes = [pose_of(0, 0, w * max(aspect, 1), w / min(aspect, 1), heading or 0) for w in widths]
        scores = np.array([np.mean([_best_outline(pixels, p, s, angles)[1] for p in sample]) for s in shapes])
        if like is not None:
            # Most often the camera has not moved.
            scores *= [1 + 0.3 * (abs(math.log(size_of(s) / size_of(like))) < 0.08) for s in shapes]
        score = scores.max() * (1.1 if aspect == 1 else 1)
        if score > best[1]:
            best = shapes[_outermost(scores)], score
    return best[0]


def _outermost(scores: Array) -> int:
    """The first clear peak: a rim or a printed frame is often bolder than the tile's own edge."""
    floor = float(np.quantile(scores, 0.25))
    top = int(scores.argmax())
    for index in range(max(top - 7, 0), top):
        peak = scores[index] >= scores[max(index - 1, 0) : index + 2].max()
        if peak and scores[index] - floor > 0.55 * (scores[top] - floor):
            return index
    return top


def shape_of_backs(pixels: Array, backs: Album, aspect: float) -> Pose | None:
    """The shape of the face-down tiles in a photo, which say more than one or two tapped faces can."""
    found = [squared_up(m.pose) for m in islice(seeds(pixels, backs, aspect, thorough=False), 7)]
    if len(found) < 5:
        return None
    width, height = np.median([sides_of(pose) for pose in found], axis=0)
    return pose_of(0, 0, width, height, float(np.median([math.atan2(p[1, 0], p[0, 0]) for p in found])))


def outline_at(pixels: Array, point: Array, shape: Pose) -> tuple[Pose, float]:
    """The tapped tile's pose, and how clear its weakest edge is."""
    width, height = sides_of(shape)
    angles = _angles(6, 42 if abs(math.log(width / height)) < 0.1 else 90)
    tries = []
    for factor in (1.0, 0.94, 1.06):
        pose, strength = _best_outline(pixels, point, shape @ scaled(factor), angles)
        tries.append((strength * (1 - abs(1 - factor)), pose))
    pose = max(tries, key=lambda each: each[0])[1]
    snapped = outline.snap(soften(cut(pixels, pose, AROUND)), pose_of())
    return pose @ snapped.shift, snapped.strength
