"""Putting a piece back into the light in which its board was taught."""

from dataclasses import dataclass

import numpy as np

from vision.images import Floats, floats, median
from vision.reading import Pixels

GAMMA = 2.2
MAX_CAST = 0.35  # log of the most that a lamp, after the camera's white balance, favours one channel
OTHER_LIGHT = 0.15  # log of a change in gain that is more than the error of measuring it
CLIPPED = 250
_LINEAR = floats((np.arange(256) / 255) ** GAMMA)


@dataclass(frozen=True)
class PatchLight:
    gains: Floats
    veil: float = 0.0  # white that glare adds, where 1 is the brightest that the camera can see

    def differs(self, other: "PatchLight") -> bool:
        return bool(np.abs(np.log(self.gains / other.gains)).max() > OTHER_LIGHT)


AS_TAUGHT = PatchLight(floats([1, 1, 1]))


def local_light(seen: Pixels, taught: Pixels) -> PatchLight:
    """How much brighter each channel is now. Both arrays hold sectors, of pixels, of channels.

    Glare adds white and does not multiply, so it is fitted apart, as a veil.
    Each sector is first scaled to the same brightness, since a shadow's edge may cross the ring.
    """
    now, then = _LINEAR.take(seen), _LINEAR.take(taught)
    levels = (now.sum(axis=(1, 2)) + 1e-3) / (then.sum(axis=(1, 2)) + 1e-3)
    level = np.sort(levels)[len(levels) // 2]
    weights = ((seen < CLIPPED) / (then + 0.1)).reshape(-1, 3)
    now, then = (now * (level / levels)[:, None, None]).reshape(-1, 3), then.reshape(-1, 3)
    ones = np.ones(len(now), np.float32)
    weighted = weights * then
    total, first, second = ones @ weights, ones @ weighted, ones @ (weighted * then) + 1e-2
    lit, cross = ones @ (weights * now), ones @ (weighted * now) + 1e-2 * level
    # Least squares for one veil and three gains. On a plain board they cannot be told apart: then no veil.
    spread = (total - first**2 / second).sum() + 0.03 * total.sum() + 1e-6
    veil = max((lit - first * cross / second).sum() / spread, 0)
    gains = np.maximum(cross - veil * first, 0.2 * cross) / second
    return PatchLight(_within_reason(np.log(gains + 1e-4) / GAMMA), float(veil))


def overall_light(seen: Pixels, taught: Pixels) -> PatchLight:
    """The same for a whole board on which much has moved, by the pixels that agree best on it."""
    ratios = np.log((seen.reshape(-1, 3) + np.float32(4)) / (taught.reshape(-1, 3) + np.float32(4)))
    middle = median(ratios)
    errors = np.abs(ratios - middle).sum(axis=1)
    return PatchLight(_within_reason(ratios[errors <= median(errors)].mean(axis=0)))


def _within_reason(log_gains: Floats) -> Floats:
    level = log_gains.sum() / 3
    return floats(np.exp(level + np.clip(log_gains - level, -MAX_CAST, MAX_CAST)))


def relight(pixels: Pixels, gains: Floats, veil: float) -> Floats:
    """A clipped channel means "at least this bright", so it never ends up below another."""
    unveiled = (
        255 * np.maximum(_LINEAR[pixels] - veil, _LINEAR[pixels] / 8) ** (1 / GAMMA) if veil else pixels
    )
    colours = floats(unveiled / gains)
    brightest = np.maximum(np.maximum(colours[:, 0], colours[:, 1]), colours[:, 2])[:, None]
    clipped = np.clip((pixels - np.float32(CLIPPED - 20)) / 20, 0, 1)
    return floats(colours + clipped * (brightest - colours))
