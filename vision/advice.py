"""What is wrong with the camera's picture, judged with or without anything having been taught."""

import cv2
import numpy as np

from vision.images import Floats, Indices, Mask, floats, grey, shrink_by
from vision.reading import UNKNOWN, Pixels, Sight

TOO_DARK, GLARE, BLURRED = "aim-too-dark", "aim-glare", "aim-blurred"
NO_GAME, CUT_OFF, TOO_SMALL = "aim-no-game", "aim-cut-off", "aim-too-small"
CODES = (TOO_DARK, GLARE, BLURRED, NO_GAME, CUT_OFF, TOO_SMALL)


FINE, COARSE = 480, 120  # the picture's shorter side: for sharpness, and for all else
DARKEST = 75  # what the brightest twentieth must reach, of 255; below it, colours drown in noise
SOFTEST = 0.72  # how much of its steepest edges a picture keeps when blurred again: a sharp one keeps less
VEIL = 24  # grey levels by which a reflection lifts the darkest parts of the print beneath it
VEILED = 0.02  # share of the game that this must cover
PALE = 70  # on a print whose darkest parts are this light, a blank patch looks like a reflection
BURNT = 0.25  # share of the game that may be plain white
RIM = 4  # coarse pixels along each edge, where the table is expected
SMALLEST = 0.36  # the game's longer side, against the picture's shorter
SPECK = 0.012  # share of the picture under which a thing is no game
CROSSING = 0.3  # share of the game's width that must lie along an edge; a sleeve or a pawn is narrower


def advise(pixels: Pixels, sight: Sight | None = None) -> list[str]:
    """The most pressing first, and none if all is well. `sight` is what a taught look made of the picture."""
    fine = _resized(pixels, FINE)
    coarse = _resized(fine, COARSE)
    if np.percentile(coarse.max(axis=2), 95) < DARKEST:
        return [TOO_DARK]
    game = _game_in(coarse)
    if sight is not None and sight.centres:
        known = _game_of(sight, coarse.shape[:2], len(coarse) / len(pixels))
        framing, game = _framing_of(sight, pixels.shape[:2], known, game), known
        if UNKNOWN not in sight.places.values():
            return [framing] if framing else []  # the light is good enough, since every place was read
    else:
        framing = _framing(game)
    blurred = _softness(fine) > SOFTEST and framing != NO_GAME
    advice = [GLARE if _glares(fine, coarse, game) else None, BLURRED if blurred else None, framing]
    return [code for code in advice if code]


def _resized(pixels: Pixels, shorter: int) -> Pixels:
    return shrink_by(pixels, min(shorter / min(pixels.shape[:2]), 1))


def _softness(pixels: Pixels) -> float:
    """A ratio, so that it depends neither on the light nor on how bold the print is."""
    shades = cv2.GaussianBlur(grey(pixels).astype(np.float32), (0, 0), 0.8)

    def steepest(picture: cv2.typing.MatLike) -> float:
        slopes = np.hypot(cv2.Sobel(picture, -1, 1, 0)[::2, ::2], cv2.Sobel(picture, -1, 0, 1)[::2, ::2])
        return float(np.percentile(slopes, 99.5)) + 1e-3

    return steepest(cv2.GaussianBlur(shades, (0, 0), 2.0)) / steepest(shades)


def _glares(fine: Pixels, coarse: Pixels, game: Mask) -> bool:
    """More light makes dark and bright alike brighter. A reflection adds white, and leaves nothing dark."""
    window = np.ones((_extent(game) // 5 | 1,) * 2, np.uint8)
    inner = cv2.erode(game.astype(np.uint8), window) > 0
    if not inner.any():
        return False
    specks = cv2.erode(_resized(fine, 2 * COARSE).min(axis=2), np.ones((3, 3), np.uint8))
    darkest = cv2.resize(specks, game.shape[::-1], interpolation=cv2.INTER_NEAREST)
    floor = cv2.blur(cv2.erode(darkest, window), (5, 5))[inner].astype(np.float32)
    ceiling = cv2.blur(cv2.dilate(coarse.max(axis=2), window), (5, 5))[inner] + 1.0
    if (coarse.min(axis=2)[game] > 250).mean() > BURNT:
        return True
    paleness = 230 * floor / ceiling
    lift = np.minimum(floor - np.median(floor), paleness - np.median(paleness))
    brighter = ceiling >= min(np.median(ceiling) + VEIL / 2, 250)
    return bool(np.median(floor) < PALE and ((lift > VEIL) & brighter).mean() > VEILED)


def _game_in(pixels: Pixels) -> Mask:
    """The largest thing whose colours are not the table's, which are those found along three edges."""
    logs = np.log(pixels.astype(np.float32) + 12)
    blue, green, red = np.moveaxis(logs, 2, 0)
    # Hue finely and brightness coarsely, so that the table in shadow is still the table.
    axes = ((red - green + 3.2) / 0.1, (blue - green + 3.2) / 0.1, (logs.mean(axis=2) - 2.4) / 0.4)
    shape = (64, 64, 8)
    cells = np.ravel_multi_index([axis.astype(int) for axis in axes], shape, mode="clip")
    edges = (cells[:RIM], cells[-RIM:], cells[:, :RIM], cells[:, -RIM:])
    shares = np.sort([_spread(edge, shape) for edge in edges], axis=0)[1]
    foreign = shares[cells] < 0.004
    dense = (cv2.blur(foreign.astype(np.float32), (7, 7)) > 0.35).astype(np.uint8)
    joined = cv2.morphologyEx(np.pad(dense, 6), cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))[6:-6, 6:-6]
    game = np.zeros_like(dense)
    if outlines := cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        cv2.drawContours(game, [max(outlines, key=cv2.contourArea)], -1, 1, cv2.FILLED)
    return np.asarray((game > 0) & (game.mean() > SPECK))


def _spread(cells: Indices, shape: tuple[int, int, int]) -> Floats:
    """The share of these pixels that lies in or beside each cell of colour."""
    counts = np.bincount(cells.ravel(), minlength=int(np.prod(shape))).reshape(shape).astype(np.float32)
    for axis in range(3):
        counts = counts + np.roll(counts, 1, axis) + np.roll(counts, -1, axis)
    return floats(counts.ravel() / cells.size)


def _game_of(sight: Sight, shape: tuple[int, ...], scale: float) -> Mask:
    game = np.zeros(shape, np.uint8)
    hull = cv2.convexHull((np.array(list(sight.centres.values())) * scale).astype(np.int32))
    cv2.fillConvexPoly(game, hull, 1)
    cv2.polylines(game, [hull], True, 1, max(1, round(2 * sight.radius * scale)))
    return np.asarray(game > 0)


def _extent(game: Mask) -> int:
    return int(max(game.any(axis=0).sum(), game.any(axis=1).sum()))


def _framing(game: Mask) -> str | None:
    if not game.any():
        return NO_GAME
    if max(edge.sum() for edge in (game[0], game[-1], game[:, 0], game[:, -1])) > CROSSING * _extent(game):
        return CUT_OFF
    return TOO_SMALL if _extent(game) < SMALLEST * min(game.shape) else None


def _framing_of(sight: Sight, shape: tuple[int, ...], known: Mask, guessed: Mask) -> str | None:
    """A grid is found without the tiles that are out of the picture, so the guess still has a say."""
    centres = np.array(list(sight.centres.values()))
    margin = min(centres.min(), (np.array(shape[::-1]) - centres).min())
    if margin < sight.radius or (margin < 3.3 * sight.radius and _framing(guessed) == CUT_OFF):
        return CUT_OFF
    return TOO_SMALL if _extent(known | guessed) < SMALLEST * min(known.shape) else None
