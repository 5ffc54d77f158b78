"""The wooden table that the demo is laid on."""

import numpy as np

from firmware.sim.table.art.brush import Brush, Ink, mottle, toned
from firmware.sim.table.space import Array, Rng

SIDE = 1024


def wood(rng: Rng, ink: Ink) -> Array:
    rows = np.arange(SIDE, dtype=np.float32)[:, None]
    rings = np.sin(rows * float(rng.uniform(0.3, 0.7)) + 6 * mottle(rng, SIDE, (4, 14)))
    gain = 1 + float(rng.uniform(0.02, 0.06)) * rings + 0.035 * mottle(rng, SIDE, (14, 400))
    plank = int(rng.integers(140, 420))
    for seam in range(int(rng.integers(plank)), SIDE, plank):
        gain[seam : seam + plank] *= rng.uniform(0.93, 1.05)
        gain[seam : seam + 2] *= 0.72
    return toned(Brush(SIDE, ink).pixels, gain)
