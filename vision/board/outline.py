"""The shape of what is in a place. A black mole has a hole's colours, but hides its rim and has eyes."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.board.cover import PLAIN, Texture
from vision.board.plan import REACH, SIDE
from vision.images import Floats, Indices, floats


@dataclass(frozen=True)
class Extent:
    """The pixels that are compared: a disc, its rim, and those that may hold a piece's edge."""

    disc: Indices
    rim: Indices
    inner: Indices

    @classmethod
    def of(cls, reach: float) -> "Extent":
        part = REACH / reach
        return cls(*(np.flatnonzero(mask) for mask in (part < 1, (part > 0.45) & (part < 1), part < 0.88)))


WITH_RIM = Extent.of(1.3)
WITHOUT_RIM = Extent.of(0.9)  # for comparing different places, whose rims and neighbours differ
_STEPS = np.array([[1], [SIDE]])
# Each of the nine ways to be a pixel out.
_SLIPS = np.array([down * SIDE + right for down in (0, -1, 1) for right in (0, -1, 1)])[:, None]
_SPOT = np.ones((5, 5), np.uint8)  # what is smaller than this is a marking, not a lit side
_SPOT_PIXELS = 8

# The three measures of `unlike` that a piece must reach, to be told from a hole seen in another light.
DISTINCT = floats([0.45, 0.35, 0.45])


class PatchOutline:
    def __init__(self, texture: Texture, extent: Extent) -> None:
        self._texture, self._extent = texture, extent
        tones = texture.tones
        self._slopes = (
            tones.take(extent.inner + _STEPS, axis=0) - tones.take(extent.inner - _STEPS, axis=0)
        ).reshape(2, -1)

    @cached_property
    def _marks(self) -> tuple[Floats, Floats, Floats]:
        shade = cv2.GaussianBlur(self._texture.shade, (3, 3), 0.6)
        lines = floats(shade - cv2.blur(shade, (5, 5))).take(self._extent.disc + _SLIPS)
        spots = floats(cv2.morphologyEx(shade, cv2.MORPH_TOPHAT, _SPOT))
        return lines, self._texture.detail.take(self._extent.rim, axis=0).ravel(), spots

    def unlike(self, empty: "PatchOutline") -> Floats:
        """How far it is from an empty place: in its lines, in its rim, and by spots that the place lacks."""
        (lines, rim, spots), (empty_lines, empty_rim, empty_spots) = self._marks, empty._marks
        new = floats(spots - cv2.dilate(empty_spots, np.ones((3, 3), np.uint8))).take(self._extent.disc)
        return floats(
            [
                1 - _correlation(lines, empty_lines[0], PLAIN).max(),
                1 - _correlation(rim[None], empty_rim, PLAIN / 3)[0],
                _brightest(new),
            ]
        )

    def spots(self) -> float:
        return _brightest(self._marks[2].take(self._extent.disc))

    def overlap(self, other: "PatchOutline") -> float:
        """A quick guess at which of many is the most alike: larger is better."""
        return float(2 * np.vdot(self._slopes, other._slopes) - np.vdot(other._slopes, other._slopes))

    def roundness(self, empty: "PatchOutline | None") -> float:
        """New edges in their weakest direction. A piece has them all round; a shadow or a sleeve has not."""
        new = self._slopes
        if empty is not None:
            kept = np.vdot(new, empty._slopes) / (np.vdot(empty._slopes, empty._slopes) + 1e-3)
            new = new - min(max(kept, 0), 1.5) * empty._slopes
        (across, both), (_, down) = (new @ new.T / len(self._extent.inner)).tolist()
        return math.sqrt(max((across + down) / 2 - math.hypot((across - down) / 2, both), 0))


def _brightest(spots: Floats) -> float:
    return max(float(np.sort(spots)[-_SPOT_PIXELS:].sum()) / _SPOT_PIXELS, 0)


def _correlation(rows: Floats, other: Floats, noise: float) -> Floats:
    """Two plain patches agree, whatever their noise does."""
    floor = noise * len(other)
    return floats((rows @ other + floor) / np.sqrt(((rows**2).sum(axis=1) + floor) * (other @ other + floor)))
