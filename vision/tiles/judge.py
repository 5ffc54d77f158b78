"""Saying what lies at one place, or that it cannot be told."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from vision.reading import UNKNOWN
from vision.tiles import outline
from vision.tiles.album import Album, Guess
from vision.tiles.patches import (
    AROUND,
    TILE,
    Array,
    Pose,
    cut,
    in_view,
    mean_colour,
    middle,
    pose_of,
    recut,
    soften,
    turned,
)
from vision.tiles.pictures import CORE, KEPT, OPPONENT, WINDOW, Likeness, Picture, unevenness, unshade

WORTH_ALIGNING = 0.45  # A rough score below this is never the picture.
SAME_SCORE = 0.78  # Unrelated pictures reach about 0.6 when stretched to fit each other.
WORST_FLAW = 1.5
CLEAR_SCORE = 0.93  # Good enough that neither a shadow nor another pose is worth trying.
RIVAL_RATIO = 0.6  # The winner must leave this much less unexplained than any other label.
STRETCH = 0.24  # How far a tile's shape may be from the expected one.
CLEAR_EDGE, UNBROKEN_EDGE = 0.3, 0.18
LOOSE_TINT, TIGHT_TINT = 0.45, 0.16  # Colour error allowed before and after the light's colour is known.
SKEWS = tuple(math.radians(degrees) for degrees in (0, -8, 8, -16, 16, -24, 24))
REACH = 16


@dataclass(frozen=True)
class Match:
    """A tile found: `picture` is None when only its outline was."""

    pose: Pose
    picture: Picture | None = None
    score: float = 0.0
    gain: Array = field(default_factory=lambda: np.ones(3))  # The light on it, against the taught light.
    rim: Array | None = None  # For a plain tile, its colour against what lies just outside it.

    @property
    def label(self) -> str:
        return self.picture.label if self.picture else UNKNOWN


@dataclass(frozen=True)
class Light:
    """What the tiles already recognised say about this scene."""

    balance: Array | None = None
    rim: Array | None = None

    @staticmethod
    def of(matches: Sequence[Match]) -> "Light":
        tints = [match.gain / match.gain.mean() for match in matches if match.picture]
        rims = [match.rim for match in matches if match.rim is not None]
        return Light(
            np.median(tints, axis=0) if len(tints) >= 3 else None,
            np.median(rims, axis=0) if len(rims) >= 3 else None,
        )


def tint_error(seen: Array, taught: Array, light: Light, palest: float) -> float:
    """How far two colours are apart, as a share of what is allowed. Glare may fade one to `palest`."""
    if light.balance is not None:
        seen = seen / light.balance
    got, wanted = (OPPONENT @ colour for colour in (seen, taught))
    got, wanted = got[1:] / (got[0] + 30), wanted[1:] / (wanted[0] + 30)
    strength = np.clip(got @ wanted / (wanted @ wanted + 1e-6), palest, 1.4)
    allowed = LOOSE_TINT if light.balance is None else TIGHT_TINT
    return float(np.linalg.norm(got - strength * wanted) / (allowed * (1 + np.linalg.norm(wanted))))


def examine(pixels: Array, pose: Pose, album: Album, light: Light, *, thorough: bool = True) -> Match | None:
    """The tile lying about `pose`. Unless `thorough`, tiles are not sought by outline for its own sake."""
    if not in_view(pixels, pose, 0.1):
        return None
    flat = soften(cut(pixels, pose, AROUND))
    match = _by_pattern(flat, _worthwhile(album.guesses(flat, 4)), light)
    if match is None or match.score < CLEAR_SCORE:
        fine = _by_pattern(flat, _worthwhile(album.fine_guesses(flat)), light)
        match = fine if fine and (match is None or fine.score > match.score) else match
    if match is None and (thorough or album.plain):
        match = _by_outline(flat, album, light, thorough)
    if match is None or not in_view(pixels, pose @ match.pose, 0.35):
        return None
    return replace(match, pose=pose @ match.pose)


def confirm(pixels: Array, known: Match, light: Light) -> Match | None:
    """Whether a tile still lies just where it did and shows the same. Far cheaper than examining."""
    picture = known.picture
    if picture is None:
        return None
    if known.rim is not None:
        match = _as_plain(soften(cut(pixels, known.pose, KEPT + 6)), pose_of(), [picture], light)
        return match and replace(match, pose=known.pose)
    window = middle(soften(cut(pixels, known.pose, WINDOW + 4)), WINDOW)
    # Held to its own earlier score, so that a look-alike put in its place is examined afresh.
    least = known.score - 0.05
    likeness = picture.likeness(window)
    if 0.4 < likeness.score < least:
        likeness = picture.likeness(unshade(window, picture.window))
    if likeness.score < least or not _passes(likeness, window, picture, light):
        return None
    return replace(known, gain=_gain(window, picture))


def is_strange(pixels: Array, tile: Match, album: Album) -> bool:
    """Whether an unrecognised tile is in full view, rather than a known one with a finger on it."""
    flat = soften(cut(pixels, tile.pose, AROUND))
    if outline.snap(flat, pose_of()).unbroken < UNBROKEN_EDGE:
        return False
    return all(
        fit(flat, guess.picture, guess.shift)[1].score < SAME_SCORE
        for guess in _worthwhile(album.guesses(flat, 2))
    )


def _worthwhile(guesses: Sequence[Guess]) -> list[Guess]:
    least = max([WORTH_ALIGNING] + [guess.score - 0.15 for guess in guesses])
    return [guess for guess in guesses if guess.score > least]


def _passes(likeness: Likeness, window: Array, picture: Picture, light: Light) -> bool:
    if not ((likeness.score > SAME_SCORE and likeness.flaw < WORST_FLAW) or likeness.core > CLEAR_SCORE):
        return False
    return tint_error(mean_colour(middle(window, CORE)), picture.colour, light, 0.2) < 1.5


def _gain(window: Array, picture: Picture) -> Array:
    seen, taught = (np.array(cv2.mean(patch, picture.highlights)[:3]) for patch in (window, picture.window))
    gain: Array = (seen + 8) / (taught + 8)
    return gain


def keeps_shape(shift: Pose) -> bool:
    stretches = np.linalg.svd(shift[:2, :2], compute_uv=False)
    return bool(np.abs(np.log(stretches + 1e-9)).max() < STRETCH)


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
    flat: Array, guesses: Sequence[Guess], light: Light, shaded_from: float = 0.45
) -> Match | None:
    fits: list[tuple[Picture, Pose, Likeness]] = []
    for guess in guesses:
        if fits and fits[0][2].score > CLEAR_SCORE and guess.score < guesses[0].score - 0.08:
            break
        fits.append((guess.picture, *fit(flat, guess.picture, guess.shift, shaded_from)))
    if not fits:
        return None
    picture, shift, likeness = max(fits, key=lambda each: each[2].score)
    if likeness.score > 0.55 and (likeness.score < CLEAR_SCORE or likeness.flaw > WORST_FLAW):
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
    return Match(shift, picture, likeness.score, _gain(window, picture))


def _by_outline(flat: Array, album: Album, light: Light, thorough: bool) -> Match | None:
    if album.plain:
        rough = outline.search(_calmed(flat, album.plain), SKEWS, REACH, bare_inside=True)
        if match := _as_plain(flat, rough.shift, album.plain, light):
            return match
    if not thorough:
        return None
    edges = outline.snap(flat, outline.search(flat, SKEWS, REACH).shift)
    if edges.strength < CLEAR_EDGE:
        return None
    # Glare or the edge of a shadow may have misled the sketches.
    guesses = []
    for shift in (edges.shift @ turned(quarter) for quarter in range(4)):
        window = recut(flat, shift, WINDOW)
        for view in (window, unshade(window, np.ones_like(window))):
            guesses += [
                Guess(p, shift, score) for p, score in zip(album.patterned, album.scores(view), strict=True)
            ]
    best = {
        (guess.picture, id(guess.shift)): guess for guess in sorted(guesses, key=lambda guess: guess.score)
    }
    likeliest = sorted(best.values(), key=lambda guess: -guess.score)[:4]
    return _by_pattern(flat, likeliest, light, shaded_from=0) or Match(edges.shift)


def _calmed(flat: Array, plain: Sequence[Picture]) -> Array:
    """Blurs away a fine print, which would drown the tile's own edges."""
    return cv2.GaussianBlur(flat, (7, 7), 1.3) if any(picture.busy for picture in plain) else flat


def _rim(flat: Array, shift: Pose, inside: Array) -> Array:
    patch = recut(flat, shift, TILE + 4)
    outside = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]]).mean(axis=0)
    rim: Array = np.log((inside + 10) / (outside + 10))
    return rim


def _as_plain(flat: Array, start: Pose, pictures: Sequence[Picture], light: Light) -> Match | None:
    """A tile with no telling pattern needs four edges, an even middle and the right colour."""
    edges = outline.snap(_calmed(flat, pictures), start)
    if edges.strength < CLEAR_EDGE or not keeps_shape(edges.shift):
        return None
    core = recut(flat, edges.shift, CORE)
    colour = mean_colour(core)
    errors = sorted(((tint_error(colour, p.colour, light, 0.45), p) for p in pictures), key=lambda e: e[0])
    error, picture = errors[0]
    if error > 1 or any(p.label != picture.label and other < 2 * error + 0.2 for other, p in errors):
        return None
    allowed, uneven = 0.06 + 1.5 * (picture.grain or 0), unevenness(core)
    if uneven > allowed and unevenness(unshade(core, np.ones_like(core))) > allowed + 0.15 * uneven:
        return None
    rim = _rim(flat, edges.shift, colour)
    # The edges of its neighbours frame a gap too, but the step across them runs the other way.
    if light.rim is not None and light.rim @ light.rim > 0.03 and rim @ light.rim < 0:
        return None
    whole, taught = recut(flat, edges.shift, TILE - 4), middle(picture.flat, TILE - 4)
    gain = (colour + 8) / (picture.colour + 8)
    score = 1 - float(np.abs(whole / gain - taught).mean() / (taught.mean() + 8))
    return Match(edges.shift, picture, score, gain, rim)
