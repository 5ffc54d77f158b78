"""Tells a change of the room's light from a hand or a move."""

import cv2
import numpy as np
from numpy.typing import NDArray

from firmware.signals import Frame, Pixels

Levels = NDArray[np.float32]

GRID = (8, 6)
# Added to each level, so that noise in the blacks is not a large ratio.
BLACK = 8.0
# Changes are logarithms of pixel values: 0.15 is about half a stop of light.
CHANGE = 0.15
# Arms and their shadows leave part of the picture as it was; a lamp does not.
MOST = 0.75
# The new light must hold this still for this long, which a head passing under the lens does not.
STILL, HOLD_SECONDS = 0.05, 2.0
# Cells this close to black or white cannot show a further change that way.
DARK, BRIGHT = np.log(10 + BLACK), np.log(215 + BLACK)


def levels(pixels: Pixels) -> Levels:
    """The logarithm of each channel's mean in each cell of a coarse grid, a row a cell."""
    cells = cv2.resize(pixels[::8, ::8], GRID, interpolation=cv2.INTER_AREA)
    return np.asarray(np.log(cells.reshape(-1, 3) + BLACK), np.float32)


class LightChangeDetector:
    """Watches the frames taken under one lock of the exposure, against the first of them."""

    def __init__(self, first: Pixels) -> None:
        self._reference = levels(first)
        self._new_light: tuple[Levels, float] | None = None

    def has_changed(self, frame: Frame) -> bool:
        now = levels(frame.pixels)
        if not _mostly_shifted(self._reference, now):
            self._new_light = None
            return False
        if self._new_light is None or np.median(np.abs(now - self._new_light[0])) > STILL:
            self._new_light = (now, frame.at)
        return frame.at - self._new_light[1] >= HOLD_SECONDS


def _mostly_shifted(before: Levels, now: Levels) -> bool:
    """Whether some channel went the same way in most of the cells that had room to go that way."""
    for shifted, able in ((now - before > CHANGE, before < BRIGHT), (before - now > CHANGE, before > DARK)):
        # A few able cells are no proof: a hand may cover them all.
        enough = np.maximum(MOST * able.sum(axis=0), len(now) / 2)
        if ((shifted & able).sum(axis=0) >= enough).any():
            return True
    return False
