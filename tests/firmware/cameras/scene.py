"""A table for a camera to look at."""

import numpy as np

from firmware.wiring import CameraSettings

SETTINGS = CameraSettings(width=328)  # Small, and with rows that need padding.
RED, BLUE, SKIN = (20, 20, 200), (200, 20, 20), (150, 180, 230)


class Scene:
    """A chequered cloth, red in its top left corner and blue in the opposite one."""

    def __init__(self, width=328, height=246):
        rows, columns = np.indices((height, width))
        grey = (90 + 40 * ((rows // 5 + columns // 5) % 2)).astype(np.uint8)
        self.table = np.dstack([grey] * 3)
        self.table[:8, :8], self.table[-8:, -8:] = RED, BLUE
        self.covered = 0.0

    def __call__(self):
        picture = self.table.copy()
        picture[:, : int(self.covered * picture.shape[1])] = SKIN
        return picture


def error(frame, scene):
    return np.abs(frame.pixels.astype(int) - scene()).mean()


def watch(camera, clock, seconds):
    until = clock.monotonic() + seconds
    while (frame := camera.read()).at < until:
        pass
    return frame
