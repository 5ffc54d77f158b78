"""Saying what lies at one place, or that it cannot be told."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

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
WORST_FLAW = 1.3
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
    starts = [(g.picture, g.shift) for g in _worthwhile(album, flat)]
    match = _by_pattern(flat, starts, light)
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
    least = max(SAME_SCORE, known.score - 0.05)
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
        fit(flat, guess.picture, guess.shift)[1].score < SAME_SCORE for guess in _worthwhile(album, flat)
    )


def _worthwhile(album: Album, flat: Array) -> list[Guess]:
    guesses = album.guesses(flat, 4)
    return [guess for guess in guesses if guess.score > max(WORTH_ALIGNING, guesses[0].score - 0.15)]


def _passes(likeness: Likeness, window: Array, picture: Picture, light: Light) -> bool:
    if likeness.score < SAME_SCORE or likeness.flaw > WORST_FLAW:
        return False
    return tint_error(mean_colour(middle(window, CORE)), picture.colour, light, 0.2) < 1.5


def _gain(window: Array, picture: Picture) -> Array:
    seen, taught = (np.array(cv2.mean(patch, picture.highlights)[:3]) for patch in (window, picture.window))
    gain: Array = (seen + 8) / (taught + 8)
    return gain


def _keeps_shape(shift: Pose) -> bool:
    stretches = np.linalg.svd(shift[:2, :2], compute_uv=False)
    return bool(np.abs(np.log(stretches + 1e-9)).max() < STRETCH)


def fit(flat: Array, picture: Picture, start: Pose) -> tuple[Pose, Likeness]:
    """Where the picture fits best near `start` and how well, allowing for a shadow's edge across it."""
    shift, score = picture.align(flat, start)
    likeness = picture.likeness(recut(flat, shift, WINDOW))
    if 0.4 < score < CLEAR_SCORE:
        shaded, better = picture.align(flat, shift, shaded=True)
        if better > score:
            shift, likeness = shaded, picture.likeness(unshade(recut(flat, shaded, WINDOW), picture.window))
    return shift, likeness


def _by_pattern(flat: Array, starts: Sequence[tuple[Picture, Pose]], light: Light) -> Match | None:
    fits = [(picture, *fit(flat, picture, start)) for picture, start in starts]
    if not fits:
        return None
    picture, shift, likeness = max(fits, key=lambda each: each[2].score)
    if 0.55 < likeness.score < CLEAR_SCORE:
        # A nearly symmetrical picture looks alike in every turn until it is seen closely.
        for quarter in (1, 2, 3):
            start = shift @ turned(quarter)
            if picture.likeness(recut(flat, start, WINDOW)).score > likeness.score - 0.2:
                other = fit(flat, picture, start)
                shift, likeness = max((shift, likeness), other, key=lambda each: each[1].score)
    window = recut(flat, shift, WINDOW)
    if not _keeps_shape(shift) or not _passes(likeness, window, picture, light):
        return None
    rival = max((each[2].score for each in fits if each[0].label != picture.label), default=0.0)
    if 1 - likeness.score > RIVAL_RATIO * (1 - rival):
        return None
    return Match(shift, picture, likeness.score, _gain(window, picture))


def _by_outline(flat: Array, album: Album, light: Light, thorough: bool) -> Match | None:
    if album.plain:
        rough = outline.search(flat, SKEWS, REACH, bare_inside=True)
        if match := _as_plain(flat, rough.shift, album.plain, light):
            return match
    if not thorough:
        return None
    edges = outline.snap(flat, outline.search(flat, SKEWS, REACH).shift)
    if edges.strength < CLEAR_EDGE:
        return None
    # Fine patterns vanish from a sketch, and glare or shadow may have misled it.
    starts = []
    for quarter in range(4):
        shift = edges.shift @ turned(quarter)
        scores = album.scores(recut(flat, shift, WINDOW))
        starts += [(score, picture, shift) for score, picture in zip(scores, album.patterned, strict=True)]
    starts.sort(key=lambda start: -start[0])
    return _by_pattern(flat, [start[1:] for start in starts[:4]], light) or Match(edges.shift)


def _rim(flat: Array, shift: Pose, inside: Array) -> Array:
    patch = recut(flat, shift, TILE + 4)
    outside = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]]).mean(axis=0)
    rim: Array = np.log((inside + 10) / (outside + 10))
    return rim


def _as_plain(flat: Array, start: Pose, pictures: Sequence[Picture], light: Light) -> Match | None:
    """A tile with no telling pattern needs four edges, an even middle and the right colour."""
    edges = outline.snap(flat, start)
    if edges.strength < CLEAR_EDGE or not _keeps_shape(edges.shift):
        return None
    core = recut(flat, edges.shift, CORE)
    colour = mean_colour(core)
    errors = sorted(((tint_error(colour, p.colour, light, 0.45), p) for p in pictures), key=lambda e: e[0])
    error, picture = errors[0]
    if error > 1 or any(p.label != picture.label and other < 2 * error + 0.2 for other, p in errors):
        return None
    allowed = 0.06 + 1.5 * (picture.grain or 0)
    if unevenness(core) > allowed and unevenness(unshade(core, np.ones_like(core))) > allowed:
        return None
    rim = _rim(flat, edges.shift, colour)
    # The edges of its neighbours frame a gap too, but the step across them runs the other way.
    if light.rim is not None and light.rim @ light.rim > 0.03 and rim @ light.rim < 0:
        return None
    whole, taught = recut(flat, edges.shift, TILE - 4), middle(picture.flat, TILE - 4)
    gain = (colour + 8) / (picture.colour + 8)
    score = 1 - float(np.abs(whole / gain - taught).mean() / (taught.mean() + 8))
    return Match(edges.shift, picture, score, gain, rim)
