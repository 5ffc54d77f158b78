"""Is something lying over a place? A sleeve may be any colour, so we ask whether the board shows round it."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.board.plan import REACH, SIDE
from vision.images import Floats, Indices, Mask, floats, log_table, median, opponent_colours
from vision.reading import Pixels

SECTORS = 12  # each about as wide as a finger
LIKE = 0.45  # correlation above which a sector is the board
VERY_LIKE = 0.6
UNMISTAKABLE = 0.7
PLAIN = 0.0006  # variance of detail that noise alone gives
LITTLE_PRINT = 3 * PLAIN
OTHER_TINT = 0.15  # a shadow tints the board less than this
LAMP_TINT = 0.35  # and a lamp less than this
STARK = 0.45  # a change of tone like that from white card to a coloured piece
ROOMY = 0.8  # share of a ring that is left when neighbours are no trouble
NEIGHBOURS = 0.6  # of what they take beyond that, this part may fail with no hand near
MIN_PIXELS = 16
INNER_PIXELS = 45
RAYS = 24  # so narrow that a finger fills one
RAY_PIXELS = 15

_LOG = log_table(16)
# Brightness counts for less than colour, since shadows draw edges in it.
_OPPONENTS = floats(opponent_colours(0.2, 0.7, 0.3))
_EDGE = 0.12  # detail is capped, or one hard edge would outvote a whole sector
_y, _x = np.indices((SIDE, SIDE)) - (SIDE - 1) / 2
_RAY = ((np.arctan2(_y, _x) + np.pi) * RAYS / (2 * np.pi)).astype(int) % RAYS
_SECTOR = _RAY * SECTORS // RAYS
_REACH = REACH.reshape(SIDE, SIDE)
_RING = (_REACH > 1.25) & (_REACH < 2.35)  # from just outside the piece to the edge of the patch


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


class _Band:
    """Sectors of a ring, as each teaching photo showed them."""

    def __init__(self, taught: Sequence[Texture], sectors: Sequence[Indices]) -> None:
        # Sectors are padded to one length by repeating pixels, so that all are judged in one step.
        length = max(map(len, sectors), default=1)
        self.pixels = np.array([np.resize(sector, length) for sector in sectors], int).reshape(-1, length)
        self._details = np.array([self._detail(texture) for texture in taught])
        self._variances = (self._details**2).sum(axis=2) / length + PLAIN
        self._mean = np.full(length, 1 / length, np.float32)
        self._taught_tints = np.array([self._tints(texture) for texture in taught])

    def _detail(self, texture: Texture) -> Floats:
        return texture.detail.take(self.pixels, axis=0).reshape(len(self.pixels), self.pixels.shape[1] * 3)

    def _tints(self, texture: Texture) -> NDArray[np.complex64]:
        """The two tints as one complex number, whose size is then their distance."""
        tones = texture.tones.take(self.pixels, axis=0)
        return np.ascontiguousarray(tones[..., 1:]).view(np.complex64)[..., 0]

    def correlations(self, texture: Texture) -> tuple[Floats, Floats]:
        """By photo and sector: of the print alone, and granting that plain matches plain."""
        detail, length = self._detail(texture), self.pixels.shape[1]
        shared = np.einsum("psn,sn->ps", self._details, detail) / length
        spread = np.sqrt((np.einsum("sn,sn->s", detail, detail) / length + PLAIN) * self._variances)
        return shared / spread, (shared + PLAIN) / spread

    def showing(self, texture: Texture) -> Mask:
        """By photo and sector: is the print there? Or, where there is little print, is the tint?"""
        strictly, loosely = self.correlations(texture)
        printed = strictly > LIKE
        if (strictly.max(axis=0) > UNMISTAKABLE).all():
            return printed
        shifts = self._tints(texture) - self._taught_tints
        means = shifts @ self._mean
        # The light's own tint is that of the sectors that are most surely board.
        weights = printed + 0.05
        common = (means * weights).sum(axis=1) / weights.sum(axis=1)
        weights = weights / (np.abs(means - common[:, None]) + 0.03) ** 2
        common = (means * weights).sum(axis=1) / weights.sum(axis=1)
        same = (np.abs(shifts - common[:, None, None]) < OTHER_TINT) @ self._mean
        plain = (self._variances < LITTLE_PRINT) | (loosely > VERY_LIKE)
        lamplike = (np.abs(common) < LAMP_TINT)[:, None]
        return np.asarray((printed & (same > 0.15)) | (plain & lamplike & (same > 0.55)))


class _Rays:
    """Lines from a piece outwards. A finger that reaches the piece changes the whole length of one."""

    def __init__(self, taught: Sequence[Texture], usable: Mask) -> None:
        beyond_rim = _RING & usable & (_REACH > 1.4)
        rays = [np.flatnonzero(beyond_rim & (ray == _RAY)) for ray in range(RAYS)]
        spread = [
            ray[np.arange(RAY_PIXELS) * len(ray) // RAY_PIXELS] for ray in rays if len(ray) > RAY_PIXELS
        ]
        self._pixels = np.array(spread, int).reshape(-1, RAY_PIXELS)
        self._taught = np.array([texture.tones.take(self._pixels, axis=0) for texture in taught])

    def intrusion(self, texture: Texture) -> float:
        if not len(self._pixels):
            return 0.0
        shifts = texture.tones.take(self._pixels, axis=0) - self._taught
        some = shifts.reshape(len(shifts), -1, 3)[:, ::4]
        shifts -= np.sort(some, axis=1)[:, None, None, some.shape[1] // 2]  # the light's own part
        np.maximum(shifts[..., 0], 0, out=shifts[..., 0])  # darker is what a shadow does
        changes = (shifts**2 @ np.ones(3, np.float32)).min(axis=0)
        return float(np.sqrt(np.sort(changes, axis=1)[:, RAY_PIXELS // 2].max()))


class Surroundings:
    """The ring round one place. Where it fails, its inner half may still pass: the board may end there."""

    def __init__(self, taught: Sequence[Texture], usable: Mask) -> None:
        masks = [_RING & usable & (sector == _SECTOR) for sector in range(SECTORS)]
        whole = [np.flatnonzero(mask) for mask in masks if mask.sum() >= MIN_PIXELS]
        inner = [sector[np.argsort(REACH[sector], kind="stable")[:INNER_PIXELS]] for sector in whole]
        self._whole, self._inner = _Band(taught, whole), _Band(taught, inner)
        self._rays = _Rays(taught, usable)
        self.pixels, self.sectors = self._whole.pixels, len(whole)
        # Between close neighbours little ring is left, and they and their shadows come and go over it.
        left = (_RING & usable).sum() / _RING.sum()
        self._allowance = float(NEIGHBOURS * max(ROOMY - left, 0))

    def hidden(self, sectors: int) -> float:
        """The share of the ring that so many failing sectors show to be covered."""
        return max(sectors / self.sectors - self._allowance, 0) / (1 - self._allowance)

    def intrusion(self, texture: Texture) -> float:
        """The greatest change of tone that runs right across the ring, and that no shadow explains."""
        return self._rays.intrusion(texture)

    def split(self, texture: Texture) -> tuple[Indices, Indices]:
        """The pixels of the sectors that show the board, and of those that do not."""
        whole = self._whole.showing(texture).any(axis=0)
        if whole.all():
            return self.pixels, self.pixels[:0]
        inner = (self._inner.correlations(texture)[0] > VERY_LIKE).any(axis=0)
        return self.pixels[whole] if whole.any() else self._inner.pixels[inner], self.pixels[~(whole | inner)]

    def replaced(self, one: Texture, other: Texture) -> float:
        """The share of the outer ring that differs between two photos by more than a shadow would."""
        outer = self.pixels[REACH[self.pixels] > 1.7]
        shifts = one.tones[outer] - other.tones[outer]
        stark = np.linalg.norm(shifts - median(shifts), axis=1) > STARK if len(outer) else [False]
        return float(np.mean(stark))
