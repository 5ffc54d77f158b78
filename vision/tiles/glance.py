"""The little that is looked at in every frame: a few averaged blocks for each place."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.tiles.patches import Array, Pose, shrink

BLOCKS = 6
SAMPLES = 4 * BLOCKS  # Sixteen samples to a block tame the noise of a dim room.
SPAN = 1.08  # A little more than the tile, so that a plain one cannot slide unnoticed.
DARK = 25  # Added to a brightness before dividing by it.

_AXIS = ((np.arange(SAMPLES) + 0.5) / SAMPLES - 0.5) * SPAN
_POINTS = np.stack([*np.meshgrid(_AXIS, _AXIS), np.ones((SAMPLES, SAMPLES))], axis=-1)


class Glance:
    def __init__(self, poses: Sequence[Pose]) -> None:
        self._map = np.zeros((len(poses), SAMPLES, SAMPLES, 2), np.int16)
        for index, pose in enumerate(poses):
            self.aim(index, pose)

    def aim(self, index: int, pose: Pose) -> None:
        self._map[index] = np.rint(_POINTS @ pose[:2].T).clip(-1, 30000)

    def take(self, pixels: Array) -> Array:
        """Blocks by place, as shares of the place's brightness: flicker and soft shadows change nothing."""
        count = len(self._map)
        where = self._map.reshape(-1, SAMPLES, 2)
        samples = cv2.remap(pixels, where, np.empty(0), cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
        blocks = cv2.resize(samples, (BLOCKS, BLOCKS * count), interpolation=cv2.INTER_AREA)
        rows = blocks.reshape(count, -1) + np.float32(DARK)
        rows /= rows.sum(axis=1, keepdims=True) / rows.shape[1]
        return rows.reshape(count, BLOCKS, BLOCKS, 3)


def differences(one: Array, other: Array, *, inner: bool = False) -> Array:
    """For each place, the largest change of a block; if `inner`, whatever happens at its edge is ignored."""
    change = np.abs(one - other)
    largest: Array = (change[:, 1:-1, 1:-1] if inner else change).max(axis=(1, 2, 3))
    return largest


def overview(pixels: Array) -> Array:
    """The whole frame in 16x16 blocks, for while there is no grid to look at."""
    sparse = cv2.resize(pixels, (96, 96), interpolation=cv2.INTER_NEAREST)
    return np.log(shrink(sparse, 16) + np.float32(DARK))


def share_changed(one: Array, other: Array) -> float:
    return float((np.abs(one - other).max(axis=2) > 0.12).mean())
