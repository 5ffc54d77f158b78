"""Is something lying over a place? A sleeve may be any colour, so we ask whether the board shows round it."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.board.geometry import Floats, Mask, distances, floats
from vision.board.plan import RADIUS, SIDE
from vision.reading import Pixels

SECTORS = 12  # each about as wide as a finger
RING = (1.3, 2.35)  # in radii: from just outside the piece to the edge of the patch
LIKE = 0.45  # correlation above which a sector is the board
PLAIN = 0.0006  # variance of detail that noise alone gives
OTHER_TINT = 0.18  # a shadow tints the board less than this
MIN_PIXELS = 16

_LOG = floats(np.log(np.arange(256) + 16.0))
# Brightness counts for less than colour, since shadows draw edges in it.
_OPPONENTS = floats([[0.2, 0.2, 0.2], [0, -0.7, 0.7], [-0.6, 0.3, 0.3]])
_EDGE = 0.12  # detail is capped, or one hard edge would outvote a whole sector
_y, _x = np.indices((SIDE, SIDE)) - (SIDE - 1) / 2
_SECTOR = ((np.arctan2(_y, _x) + np.pi) * SECTORS / (2 * np.pi)).astype(int) % SECTORS
IN_RING = (distances(SIDE) > RING[0] * RADIUS) & (distances(SIDE) < RING[1] * RADIUS)


@dataclass(frozen=True)
class Texture:
    """A patch as brightness and two tints, and their fine detail, which light hardly changes."""

    shade: Floats
    tones: Floats
    detail: Floats

    @classmethod
    def of(cls, patch: Pixels) -> "Texture":
        shade = cv2.LUT(cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY), _LOG)
        tones = cv2.GaussianBlur(cv2.transform(cv2.LUT(patch, _LOG), _OPPONENTS), (3, 3), 0)
        detail = np.clip(tones - cv2.blur(tones, (7, 7)), -_EDGE, _EDGE)
        return cls(floats(shade), floats(tones).reshape(-1, 3), floats(detail).reshape(-1, 3))


class Surroundings:
    """The ring round one place, as each teaching photo showed it."""

    def __init__(self, taught: Sequence[Texture], usable: Mask) -> None:
        ring = IN_RING & usable
        sizes = np.bincount(_SECTOR[ring], minlength=SECTORS)
        sectors = [
            np.flatnonzero(ring & (sector == _SECTOR)) for sector in np.flatnonzero(sizes >= MIN_PIXELS)
        ]
        # Sectors are padded to one length by repeating pixels, so that all are judged in one step.
        length = max(sizes.max(), 1)
        self.pixels = np.array([np.resize(sector, length) for sector in sectors], int).reshape(-1, length)
        self._details = np.array([self._detail(texture) for texture in taught])
        self._variances = (self._details**2).mean(axis=2) * 3
        self._tints = np.array([self._tint(texture) for texture in taught])

    def _detail(self, texture: Texture) -> Floats:
        return texture.detail.take(self.pixels, axis=0).reshape(len(self.pixels), self.pixels.shape[1] * 3)

    def _tint(self, texture: Texture) -> Floats:
        return floats(cv2.reduce(texture.tones.take(self.pixels, axis=0), 1, cv2.REDUCE_AVG)).reshape(-1, 3)

    def showing(self, texture: Texture) -> Mask:
        """For each teaching photo, which sectors look as they did in it."""
        if not len(self.pixels):
            return np.zeros((len(self._details), 0), bool)
        detail = self._detail(texture)
        scale = 3 / detail.shape[1]
        shared = np.einsum("psn,sn->ps", self._details, detail) * scale
        variance = np.einsum("sn,sn->s", detail, detail) * scale
        likeness = (shared + PLAIN) / np.sqrt((variance + PLAIN) * (self._variances + PLAIN))
        proven = shared > LIKE * np.sqrt((variance + PLAIN) * (self._variances + PLAIN))
        # Where the board is plain, so is a sleeve: there the tint must agree with the rest of the ring.
        shift = self._tint(texture) - self._tints
        shift -= np.sort(shift, axis=1)[:, shift.shape[1] // 2, None]
        same_tint = np.hypot(shift[..., 1], shift[..., 2]) + 0.3 * np.abs(shift[..., 0]) < OTHER_TINT
        return np.asarray(proven | ((likeness > LIKE + 0.1) & same_tint))
