"""Which taught piece has these colours? A piece is a mix of colours, however it is turned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.board.light import GAMMA
from vision.board.measuring import MeasuredPatch
from vision.board.plan import RADIUS, REACH
from vision.images import Floats, Indices, floats, opponent_colours

TINT_STEP = 0.13  # tints closer than this pass for the same paint
SHADE_STEP = 0.4  # shading and shadows move brightness far more than tint
DARK = 30.0  # added to brightness, or noise would give black a tint
GLARE = 0.04  # a thinner veil is no more than blur
PALETTE = 96
SHARPNESS = 1.3  # how much a colour keeps to the nearest tones of the palette
STRANGE = 0.01  # a colour this unlike all of the palette counts as none of them
_TINTS = floats(opponent_colours(0, 0.866, 0.5)[1:].T / TINT_STEP).copy()


@dataclass(frozen=True)
class Zone:
    """Pixels of a patch, weightiest first."""

    pixels: Indices
    weights: Floats

    @classmethod
    def of(cls, weights: Floats) -> "Zone":
        pixels = np.argsort(-weights, kind="stable")[: np.count_nonzero(weights > 0.1)]
        return cls(pixels, floats(weights[pixels] / weights[pixels].sum()))


# The middle fades out, since a tall piece leans and lets the board into it.
MIDDLE = Zone.of(np.minimum((0.9 - REACH) / 0.5, 1 - REACH / 100))
EDGE = Zone.of(floats((REACH > 0.6) & (REACH < 1)))
LEAN = 1.8  # radii from its place that a tall piece may reach
SPILL = 0.35 * RADIUS**2  # pixels: what a finger covers of the ring beyond that
_HEART = 60  # pixels: the very middle, which even a star-shaped mark fills


def _tones(colours: Floats) -> Floats:
    brightness = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])[..., None] + DARK
    return floats(np.concatenate([colours @ _TINTS / brightness, np.log(brightness) / SHADE_STEP], axis=-1))


def _body(tones: Floats) -> Floats:
    return floats(np.sort(tones[..., :_HEART, :], axis=-2)[..., _HEART // 2, :])


def _in_other_lights(colours: Floats) -> Iterator[Floats]:
    """What correcting by the board leaves over: a piece stands above it, in its own light and shadow."""
    for gain in (1.0, 0.7, 1.35):
        lit = colours * gain
        yield lit
        yield floats((lit**GAMMA + (0.3 * lit.mean()) ** GAMMA + 35**GAMMA) ** (1 / GAMMA))
    for cast in ((1.1, 1, 0.9), (0.9, 1, 1.1)):
        yield colours * floats(cast)


def _palette(tones: Floats) -> Floats:
    """Tones spread over all that were taught, each as far as can be from those before."""
    tones = tones[:: max(len(tones) // 4000, 1)]
    chosen: list[Floats] = []
    gaps = np.full(len(tones), np.inf, np.float32)
    while len(chosen) < PALETTE and gaps.max() > 1:
        chosen.append(tones[gaps.argmax()])
        gaps = np.minimum(gaps, (tones - chosen[-1]) ** 2 @ np.ones(3, np.float32))
    return floats(chosen)


def spills(patch: MeasuredPatch) -> bool:
    """Does the piece's colour run on over the board? Then it may be a finger or a cuff, and no piece."""
    if not len(patch.foreign):
        return False
    body = _body(_tones(patch.colours(MIDDLE.pixels[:_HEART])))
    tones = _tones(patch.colours(patch.foreign.ravel()))
    bare = _tones(floats(patch.bare.take(patch.foreign.ravel(), axis=0)))
    nearness, change = np.linalg.norm(tones - body, axis=1), np.linalg.norm(tones - bare, axis=1)
    alike = ((nearness < 1) & (nearness < change / 2)).reshape(patch.foreign.shape)
    far = REACH[patch.foreign] > LEAN
    return bool(np.minimum((alike & far).sum(axis=1), 1.5 * (alike & ~far).sum(axis=1)).sum() > SPILL)


class Colours:
    """The taught examples' colours in one zone."""

    def __init__(self, zone: Zone, examples: Sequence[MeasuredPatch]) -> None:
        self._zone = zone
        tones = _tones(floats([list(_in_other_lights(patch.colours(zone.pixels))) for patch in examples]))
        palette = _palette(tones.reshape(-1, 3))
        self._palette, self._offsets = palette.T.copy(), (palette**2).sum(axis=1) / 2
        self._mixes = floats([[self._mix(each) for each in lights] for lights in tones])
        self._bodies = _body(tones)

    def _mix(self, tones: Floats) -> Floats:
        nearness = tones @ self._palette - self._offsets - (tones**2 @ floats([0.5] * 3))[:, None]
        shares = floats(cv2.exp(np.maximum(nearness * SHARPNESS, -30)))
        weights = self._zone.weights / (shares @ np.ones(shares.shape[1], np.float32) + STRANGE)
        return floats(np.sqrt(weights @ shares))

    def gaps(self, patch: MeasuredPatch) -> Floats:
        """The Hellinger distance to each example: 0 for the same mix, 1 for no colour in common."""
        # A matt piece escapes the board's glare and a glossy one does not, so both are tried.
        veils = (False, True) if patch.light.veil > GLARE * patch.light.gains[1] ** GAMMA else (False,)
        mixes = [self._mix(_tones(patch.colours(self._zone.pixels, unveiled))) for unveiled in veils]
        overlap = (self._mixes @ np.transpose(mixes)).max(axis=(1, 2))
        return floats(np.sqrt(np.maximum(1 - overlap, 0)))

    def body_gaps(self, patch: MeasuredPatch) -> Floats:
        """The distance to each example in its main colour alone, which tells close paints apart better."""
        body = _body(_tones(patch.colours(self._zone.pixels[:_HEART])))
        return floats(np.linalg.norm(self._bodies - body, axis=2).min(axis=1))
