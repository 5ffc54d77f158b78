"""One taught picture, and how closely a patch resembles it under any light."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.images import Array, Pose, floats, opponent_colours
from vision.tiles.patches import TILE, border_colour, mean_colour, middle, recut, shrink, soften

KEPT = 48  # Pixels kept across a taught tile and its margin, so that it can be turned a little.
WINDOW = 30  # The part compared: it leaves out the rim, which all tiles share, and the cloth.
CORE = 24  # The part that is blank on a plain tile, even one with a wide rim.
BLOCK = 6  # A fingertip, or the detail that tells two pictures apart, is about this wide.
ALIGN_STEPS = 10

OPPONENT = floats(opponent_colours(0.58, 1.06, 0.55))  # Colour is weighted up: shading has none.
_SUM = np.ones((1, 3), np.float32)
_SLOPE = np.stack([np.ones(36), *np.mgrid[:6, :6].reshape(2, -1)], axis=1)
_OFF_SLOPE = np.eye(36) - _SLOPE @ np.linalg.pinv(_SLOPE)
_AXIS = (np.arange(WINDOW, dtype=np.float32) - (WINDOW - 1) / 2) / TILE


def detail(window: Array) -> Array:
    """The window's pattern as a unit vector, with slow changes of light and of contrast taken out."""
    colours = cv2.transform(window, OPPONENT)
    fine = colours - cv2.blur(colours, (9, 9), borderType=cv2.BORDER_REFLECT)
    energy = cv2.blur(cv2.transform(fine * fine, _SUM), (9, 9), borderType=cv2.BORDER_REFLECT)
    # The floor keeps the noise of blank parts from being raised to the level of the drawing.
    weight = 1 / np.sqrt(np.maximum(energy, 0) + (0.5 * cv2.mean(energy)[0] + 1))
    pattern: Array = (fine * weight[..., None]).ravel()
    return pattern / np.float32(np.sqrt(pattern @ pattern) + 1e-6)


def contrast(patch: Array) -> float:
    colours = cv2.transform(patch, OPPONENT)
    fine = colours - cv2.blur(colours, (9, 9))
    return float(np.sqrt((fine**2).sum(axis=2).mean()) / (colours[..., 0].mean() + 30))


def unshade(window: Array, model: Array | None = None) -> Array:
    """Lifts the one straight shadow that best explains how the window differs from the model, or a blank."""
    count, model = len(window), np.ones_like(window) if model is None else model
    ratio = cv2.blur(np.log((cv2.transform(window, _SUM) + 20) / (cv2.transform(model, _SUM) + 20)), (3, 3))
    dx, dy = (cv2.Sobel(ratio, -1, *way, ksize=1).ravel() for way in ((1, 0), (0, 1)))
    weight = np.sqrt(dx * dx + dy * dy)
    heading = math.atan2(dy @ weight, dx @ weight)
    steps = np.arange(count)
    along = steps * math.cos(heading) + steps[:, None] * math.sin(heading)
    bands = np.rint(along - along.min()).astype(int).ravel()
    profile = np.bincount(bands, ratio.ravel()) / np.maximum(np.bincount(bands), 1)
    # A shadow only ever deepens in one direction; a stripe of the drawing or a finger does not.
    profile = (np.maximum.accumulate(profile) + np.minimum.accumulate(profile[::-1])[::-1]) / 2
    lift = np.exp(profile.mean() - profile)[bands].reshape(count, count, 1)
    lifted: Array = window * lift.astype(np.float32)
    return lifted


def unevenness(core: Array) -> float:
    """How far the most different parts of a patch are from an even colour, as a share of its brightness."""
    blocks = cv2.transform(shrink(cv2.blur(core, (3, 3)), 6), OPPONENT).reshape(-1, 3)
    # Glare and a lamp's fall-off are smooth slopes.
    strays = np.square(_OFF_SLOPE @ blocks) @ _SUM[0]
    return math.sqrt(np.sort(strays)[-2]) / (float(blocks[:, 0].sum()) / len(blocks) + 30)


@dataclass(frozen=True)
class Likeness:
    score: float  # Correlation of the patterns, up to 1.
    flaw: float  # The worst block's difference: 0 for none, about 2 for a block of something else.
    core: float = 0.0  # For a middling score, that of the middle alone, which no rim or cloth can spoil.


@dataclass(frozen=True, eq=False)
class Picture:
    """`grain` is the unevenness to expect of a tile known by colour and outline alone, else None."""

    label: str
    pixels: Array
    grain: float | None = None

    @cached_property
    def flat(self) -> Array:
        return soften(self.pixels)

    @cached_property
    def window(self) -> Array:
        return np.ascontiguousarray(middle(self.flat, WINDOW))

    @cached_property
    def colour(self) -> Array:
        return mean_colour(middle(self.flat, CORE))

    @cached_property
    def patterned(self) -> bool:
        return contrast(self.window) > 0.015

    @cached_property
    def busy(self) -> bool:
        return contrast(middle(self.flat, CORE)) > 0.06

    @cached_property
    def rimmed(self) -> bool:
        rim = border_colour(middle(self.pixels, TILE - 3).astype(np.float32))
        return bool(np.abs(np.log((rim + 20) / (self.colour + 20))).max() > 0.15)

    @cached_property
    def pattern(self) -> Array:
        return detail(self.window)

    @cached_property
    def _core(self) -> Array:
        return detail(middle(self.flat, CORE))

    @cached_property
    def highlights(self) -> Array:
        """A mask of the palest parts, where the colour of the light shows best."""
        palest = self.window.min(axis=2)
        mask: Array = (palest >= np.quantile(palest, 0.8)).astype(np.uint8)
        return mask

    @cached_property
    def _corrector(self) -> Array:
        """Turns a difference of patterns into the small affine move that causes it."""
        dy, dx = (np.gradient(self.pattern.reshape(WINDOW, WINDOW, 3) * TILE, axis=axis) for axis in (0, 1))
        x, y = _AXIS[None, :, None], _AXIS[:, None, None]
        moves = np.stack([dx * x, dx * y, dx, dy * x, dy * y, dy]).reshape(6, -1)
        normal = moves @ moves.T
        # Damped, since stripes or a disc do not say where they are in every direction.
        damping = np.eye(6) * (0.003 * np.trace(normal) + 1e-6)
        return np.linalg.solve(normal + damping, moves).astype(np.float32)

    def align(self, flat: Array, shift: Pose, *, shaded: bool = False) -> tuple[Pose, float]:
        """Slides, turns and stretches `shift` to fit this picture; gives it with its score."""
        best = shift, -1.0
        for _ in range(ALIGN_STEPS):
            window = recut(flat, shift, WINDOW)
            pattern = detail(unshade(window, self.window) if shaded else window)
            score = float(pattern @ self.pattern)
            gain = score - best[1]
            if gain > 0:
                best = shift, score
            if score > 0.985 or gain < 0.002 + 0.04 * (1 - score):
                break
            move = np.eye(3)
            move[:2] -= (self._corrector @ (pattern / max(score, 0.4) - self.pattern)).reshape(2, 3)
            shift = shift @ move
        return best

    def likeness(self, window: Array) -> Likeness:
        pattern = detail(window)
        error = cv2.transform(((pattern - self.pattern) ** 2).reshape(WINDOW, WINDOW, 3), _SUM)
        blocks = cv2.blur(error, (BLOCK, BLOCK))[BLOCK : -BLOCK + 1, BLOCK : -BLOCK + 1]
        core = float(detail(middle(window, CORE)) @ self._core) if 0.68 < pattern @ self.pattern < 0.9 else 0
        return Likeness(float(pattern @ self.pattern), float(blocks.max()) * WINDOW**2, core)
