"""Saying what lies at one place, or that it cannot be told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.images import Array, Pose
from vision.tiles import outline, plain
from vision.tiles.matches import GridLight, TileMatch, keeps_shape, tint_error
from vision.tiles.patches import AROUND, cut, in_view, mean_colour, middle, pose_of, recut, soften, turned
from vision.tiles.pictures import CORE, KEPT, WINDOW, Likeness, Picture, unshade
from vision.tiles.taught_pictures import STEP, PictureGuess, TaughtPictures

SAME_SCORE = 0.78  # Unrelated pictures reach about 0.6 when stretched to fit each other.
WORST_FLAW = 1.5
CLEAR_SCORE = 0.93  # Good enough that neither a shadow nor another pose is worth trying.
UNBROKEN_EDGE = 0.18  # No finger lies across an outline whose faintest stretch is this strong.
RIVAL_RATIO = 0.6  # The winner must leave this much less unexplained than any other label.


@dataclass(frozen=True)
class Effort:
    """How hard to search. It changes what is found, never what is accepted."""

    reach: int  # Sketch steps from the expected spot.
    guesses: int
    least: float  # The rough score worth aligning.
    shaded_from: float  # The score worth trying again without a shadow.
    skews: int
    outlines: bool = False  # Whether to find tiles by their edges too, whatever they show.


QUICK = Effort(3, 3, 0.66, 0.7, 3)  # For a tile about where it should be; most often it is a hand.
USUAL = Effort(6, 4, 0.45, 0.45, len(outline.SKEWS))
THOROUGH = replace(USUAL, outlines=True)


def examine(
    pixels: Array, pose: Pose, taught: TaughtPictures, light: GridLight, effort: Effort
) -> TileMatch | None:
    """The tile lying about `pose`."""
    if not in_view(pixels, pose, 0.1):
        return None
    flat = soften(cut(pixels, pose, AROUND))
    guesses = taught.guesses(flat, effort.guesses, effort.reach)
    match = _by_pattern(flat, _worthwhile(guesses, effort.least), light, effort.shaded_from)
    if match is None or match.score < CLEAR_SCORE:
        guesses = taught.fine_guesses(
            flat, plain.may_be(flat, taught.fine, light) if effort is QUICK else taught.fine
        )
        fine = _by_pattern(flat, _worthwhile(guesses, USUAL.least), light, effort.shaded_from)
        match = fine if fine and (match is None or fine.score > match.score) else match
    if match is None and (plain.may_be(flat, taught.plain, light) if effort is QUICK else taught.plain):
        match = plain.find(
            flat, taught, light, outline.SKEWS[: effort.skews], min(outline.REACH, STEP * effort.reach)
        )
    if match is None and effort.outlines:
        match = _by_outline(flat, taught, light)
    if match is None or not in_view(pixels, pose @ match.pose, 0.35):
        return None
    return replace(match, pose=pose @ match.pose)


def confirm(pixels: Array, known: TileMatch, taught: TaughtPictures, light: GridLight) -> TileMatch | None:
    """Whether a tile still lies just where it did and shows the same. Far cheaper than examining."""
    picture = known.picture
    if picture is None:
        return None
    if known.rim is not None:
        flat = soften(cut(pixels, known.pose, KEPT + 6))
        match = plain.check(flat, taught, light) if plain.may_be(flat, [picture], light) else None
        return replace(match, pose=known.pose) if match and match.picture is picture else None
    window = middle(soften(cut(pixels, known.pose, WINDOW + 4)), WINDOW)
    # Held to its own earlier score, so that a look-alike put in its place is examined afresh.
    least = known.score - 0.05
    likeness = picture.likeness(window)
    if 0.5 < likeness.score < least:
        likeness = picture.likeness(unshade(window, picture.window))
    if likeness.score < least or not _passes(likeness, window, picture, light):
        return None
    return replace(known, gain=_gain(window, picture))


def is_strange(pixels: Array, tile: TileMatch, taught: TaughtPictures) -> bool:
    """Whether an unrecognised tile is in full view, rather than a known one with a finger on it."""
    flat = soften(cut(pixels, tile.pose, AROUND))
    if outline.snap(flat, pose_of()).unbroken < UNBROKEN_EDGE:
        return False
    return all(
        fit(flat, guess.picture, guess.shift)[1].score < SAME_SCORE
        for guess in _worthwhile(taught.guesses(flat, 2), USUAL.least)
    )


def _worthwhile(guesses: Sequence[PictureGuess], least: float) -> list[PictureGuess]:
    least = max([least] + [guess.score - 0.15 for guess in guesses])
    return [guess for guess in guesses if guess.score > least]


def _passes(likeness: Likeness, window: Array, picture: Picture, light: GridLight) -> bool:
    if not ((likeness.score > SAME_SCORE and likeness.flaw < WORST_FLAW) or likeness.core > CLEAR_SCORE):
        return False
    return tint_error(mean_colour(middle(window, CORE)), picture.colour, light, 0.2) < 1.5


def _gain(window: Array, picture: Picture) -> Array:
    seen, taught = (np.array(cv2.mean(patch, picture.highlights)[:3]) for patch in (window, picture.window))
    gain: Array = (seen + 8) / (taught + 8)
    return gain


def fit(flat: Array, picture: Picture, start: Pose, shaded_from: float = 0.45) -> tuple[Pose, Likeness]:
    """Where the picture fits best near `start` and how well, allowing for a shadow's edge across it."""
    shift, score = picture.align(flat, start)
    likeness = picture.likeness(recut(flat, shift, WINDOW))
    if score > shaded_from and (score < CLEAR_SCORE or likeness.flaw > WORST_FLAW):
        shaded, better = picture.align(flat, shift if score > 0.7 else start, shaded=True)
        if better > score:
            shift, likeness = shaded, picture.likeness(unshade(recut(flat, shaded, WINDOW), picture.window))
    return shift, likeness


def _by_pattern(
    flat: Array, guesses: Sequence[PictureGuess], light: GridLight, shaded_from: float
) -> TileMatch | None:
    fits: list[tuple[Picture, Pose, Likeness]] = []
    for guess in guesses:
        if fits and fits[0][2].score > CLEAR_SCORE and guess.score < guesses[0].score - 0.08:
            break
        # A quick search goes on past a poor first guess only to rule out a rival.
        if fits and fits[0][2].score < shaded_from and shaded_from > USUAL.shaded_from:
            return None
        fits.append((guess.picture, *fit(flat, guess.picture, guess.shift, shaded_from)))
    if not fits:
        return None
    picture, shift, likeness = max(fits, key=lambda each: each[2].score)
    if likeness.score > max(0.55, shaded_from + 0.1) and (
        likeness.score < CLEAR_SCORE or likeness.flaw > WORST_FLAW
    ):
        # A nearly symmetrical picture looks alike in every turn until it is seen closely.
        for quarter in (1, 2, 3):
            start = shift @ turned(quarter)
            if picture.likeness(recut(flat, start, WINDOW)).score > likeness.score - 0.2:
                other = fit(flat, picture, start)
                shift, likeness = max((shift, likeness), other, key=lambda each: each[1].score)
    window = recut(flat, shift, WINDOW)
    if not keeps_shape(shift) or not _passes(likeness, window, picture, light):
        return None
    rival = max((each[2].score for each in fits if each[0].label != picture.label), default=0.0)
    if 1 - likeness.score > RIVAL_RATIO * (1 - rival):
        return None
    return TileMatch(shift, picture, likeness.score, _gain(window, picture))


def _by_outline(flat: Array, taught: TaughtPictures, light: GridLight) -> TileMatch | None:
    edges = outline.snap(flat, outline.search(flat, outline.SKEWS, outline.REACH).shift)
    if edges.strength < outline.CLEAR_EDGE:
        return None
    # Glare or the edge of a shadow may have misled the sketches.
    guesses = []
    for shift in (edges.shift @ turned(quarter) for quarter in range(4)):
        window = recut(flat, shift, WINDOW)
        for view in (window, unshade(window)):
            guesses += [
                PictureGuess(p, shift, score)
                for p, score in zip(taught.patterned, taught.scores(view), strict=True)
            ]
    best = {
        (guess.picture, id(guess.shift)): guess for guess in sorted(guesses, key=lambda guess: guess.score)
    }
    likeliest = sorted(best.values(), key=lambda guess: -guess.score)[:4]
    return _by_pattern(flat, likeliest, light, shaded_from=0) or TileMatch(edges.shift)
