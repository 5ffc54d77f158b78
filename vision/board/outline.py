"""Is the hole empty? A black mole has an empty hole's colours, but it hides the rim, and it has eyes."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.board.cover import PLAIN, Texture
from vision.board.geometry import Floats, distances, floats
from vision.board.plan import RADIUS, SIDE

_reach = distances(SIDE).ravel() / RADIUS
_DISC = np.flatnonzero(_reach < 1.3)
_RIM = np.flatnonzero((_reach > 0.6) & (_reach < 1.3))
# Each of the nine ways to be a pixel out.
_SLIPS = np.array([down * SIDE + right for down in (0, -1, 1) for right in (0, -1, 1)])[:, None]
_SPOT = np.ones((5, 5), np.uint8)  # what is smaller than this is a marking, not a lit side
_SPOT_PIXELS = 8

# The three measures that a piece must at least reach to be told from a hole seen in another light.
DISTINCT = floats([0.45, 0.35, 0.45])


@dataclass(frozen=True)
class Outline:
    lines: Floats
    rim: Floats
    spots: Floats

    @classmethod
    def of(cls, texture: Texture) -> "Outline":
        shade = cv2.GaussianBlur(texture.shade, (3, 3), 0.6)
        spots = cv2.morphologyEx(shade, cv2.MORPH_TOPHAT, _SPOT)
        lines = floats(shade - cv2.blur(shade, (5, 5))).ravel()
        return cls(lines[_DISC + _SLIPS], texture.detail[_RIM].ravel(), floats(spots))

    def unlike(self, empty: "Outline") -> Floats:
        """How far it is from an empty place: in its lines, in its rim, and by spots that the place lacks."""
        known = cv2.dilate(empty.spots, np.ones((3, 3), np.uint8))
        spots = np.sort((self.spots - known).ravel()[_DISC])[-_SPOT_PIXELS:].sum() / _SPOT_PIXELS
        lines = _correlation(self.lines, empty.lines[0], PLAIN).max()
        rim = _correlation(self.rim[None], empty.rim, PLAIN / 3)[0]
        return floats([1 - lines, 1 - rim, max(spots, 0)])


def _correlation(rows: Floats, other: Floats, noise: float) -> Floats:
    """Two plain patches agree, whatever their noise does."""
    floor = noise * len(other)
    return floats((rows @ other + floor) / np.sqrt(((rows**2).sum(axis=1) + floor) * (other @ other + floor)))
