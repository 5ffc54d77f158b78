"""Which taught piece has these colours? A piece is the mix of colours in its middle, however it is turned."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.board.geometry import Floats, distances, floats
from vision.board.light import GAMMA
from vision.board.plan import RADIUS, SIDE

_reach = distances(SIDE).ravel() / RADIUS
MIDDLE = np.flatnonzero(_reach < 0.85)
_weights = np.clip((0.9 - _reach[MIDDLE]) / 0.5, 0, 1)
_WEIGHTS = floats(_weights / _weights.sum())

TINT_STEP = 0.11  # tints closer than this pass for the same paint
SHADE_STEP = 0.4  # shading and shadows move brightness far more than tint
DARK = 30.0  # added to brightness, or noise would give black a tint
PALETTE = 96
MAJORITY = 0.5  # three votes to one
STRANGE = 0.01  # a colour this unlike all of the palette counts as none of them
_TINTS = floats([[0, -0.5], [-0.866, 0.25], [0.866, 0.25]]) * floats([1, 2]) / TINT_STEP * 0.85


def _tones(colours: Floats) -> Floats:
    brightness = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])[..., None] + DARK
    return floats(np.concatenate([colours @ _TINTS / brightness, np.log(brightness) / SHADE_STEP], axis=-1))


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
    chosen, gaps = [], np.full(len(tones), np.inf, np.float32)
    while len(chosen) < PALETTE and gaps.max() > 1:
        chosen.append(tones[gaps.argmax()])
        gaps = np.minimum(gaps, (tones - chosen[-1]) ** 2 @ np.ones(3, np.float32))
    return floats(chosen)


class Colours:
    def __init__(self, examples: Sequence[Floats]) -> None:
        tones = _tones(floats([list(_in_other_lights(colours)) for colours in examples]))
        palette = _palette(tones.reshape(-1, 3))
        self._palette, self._offsets = palette.T.copy(), (palette**2).sum(axis=1) / 2
        self._mixes = floats([[self._mix(each) for each in lights] for lights in tones])

    def _mix(self, tones: Floats) -> Floats:
        nearness = tones @ self._palette - self._offsets - (tones**2 @ floats([0.5] * 3))[:, None]
        shares = cv2.exp(np.maximum(nearness * 1.3, -30))
        weights = _WEIGHTS / (shares @ np.ones(shares.shape[1], np.float32) + STRANGE)
        return floats(np.sqrt(weights @ shares))

    def mix(self, colours: Floats) -> Floats:
        return self._mix(_tones(colours))

    def prefers(self, mix: Floats, these: NDArray[np.intp], those: NDArray[np.intp]) -> bool:
        """Between two close labels, only the colours that one has and the other lacks have a say."""
        ours, theirs = ((self._mixes[members] ** 2).mean(axis=(0, 1)) for members in (these, those))
        votes = mix**2 * ((ours - theirs) / (ours + theirs + 1e-3)) ** 3
        return bool(votes.sum() > MAJORITY * np.abs(votes).sum() + 0.01)

    def gaps(self, mix: Floats) -> Floats:
        """The Hellinger distance to each example: 0 for the same mix, 1 for no colour in common."""
        overlap = (self._mixes @ mix).max(axis=1)
        return floats(np.sqrt(np.maximum(1 - overlap, 0)))
