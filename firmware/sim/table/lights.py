"""Household lights, as a camera with imperfect exposure and white balance shows them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from firmware.sim.table.space import Array, Colour, Point, between, polar, require, seeded
from firmware.sim.table.viewpoint import Size


@dataclass(frozen=True)
class Lighting:
    name: str
    level: float = 1.0
    tint: Colour = (1.0, 1.0, 1.0)
    slant: float = 0.45  # A shadow's length for each millimetre of height.
    shade: float = 0.3  # The share of the light that a shadow takes.
    softness: float = 0.16  # A shadow's blur for each millimetre of height.
    slope: float = 0.06  # How much brighter the side nearer the light is.
    band: float = 0.0  # The share of the light that something takes from one side of the table.
    glare: float = 0.0  # Grey levels added at the heart of the reflection.
    grain: float = 1.0  # How much the camera amplifies its noise.
    bearing: float = 0.9  # Where shadows point.
    spot: Point = (0.0, 0.0)  # Where the band's edge or the glare lies, in half heights of the picture.

    def cast(self, points: Array, floor: float) -> Array:
        """Where these points' shadows fall."""
        x, y = polar(self.slant, self.bearing)
        return np.asarray(points + (points[..., 2:] - floor) * (x, y, -1))

    def maps(self, size: Size) -> tuple[Array, float, Array | None]:
        """The gain at each pixel as bytes, what one step of them is worth, and the glare to add."""
        width, height = size
        y, x = np.meshgrid(
            np.linspace(-1, 1, height // 4), np.linspace(-1, 1, width // 4) * width / height, indexing="ij"
        )
        cos, sin = polar(1, self.bearing)
        vignette = 1 - 0.05 * (x * x + y * y)
        gain = self.level * np.exp(-self.slope * (x * cos + y * sin)) * np.maximum(vignette, 0.5)
        x, y = x - self.spot[0], y - self.spot[1]
        gain *= 1 - self.band * np.clip((x * cos + y * sin) * 25, 0, 1)
        glow = self.glare * np.exp(-(x * x + 1.6 * y * y) / 0.1)
        # A camera exposes for a reflection, so what lies in it is washed out rather than burnt white.
        gains = (gain * (1 - glow / 400))[..., None] * self.tint
        step = max(float(gains.max()), 1e-6) / 255
        glare = cv2.resize(np.dstack([glow] * 3).astype(np.uint8), size) if self.glare else None
        return cv2.resize(np.rint(gains / step).astype(np.uint8), size), step, glare


DAYLIGHT = Lighting("daylight")
HARD_SHADOW = Lighting("hard-shadow", 1.12, (0.95, 1.0, 1.04), 0.8, 0.52, 0.025, band=0.52)


def seeded_light(name: str, seed: int = 0, kinds: Iterable[Lighting] = (DAYLIGHT, HARD_SHADOW)) -> Lighting:
    """The kind of that name, with a direction and strength of its own."""
    known = {kind.name: kind for kind in kinds}
    require("light", name, known)
    rng, kind = seeded("light", name, seed), known[name]
    blue, green, red = (between(1, gain, rng.uniform(0.8, 1.15)) for gain in kind.tint)
    return replace(
        kind,
        level=kind.level * rng.uniform(0.9, 1.1),
        tint=(blue * rng.uniform(0.97, 1.03), green, red * rng.uniform(0.97, 1.03)),
        slant=kind.slant * rng.uniform(0.7, 1.2),
        band=kind.band * rng.uniform(0.8, 1.12),
        glare=kind.glare * rng.uniform(0.7, 1.1),
        bearing=rng.uniform(0, math.tau),
        spot=(rng.uniform(-0.45, 0.45), rng.uniform(-0.45, 0.45)),
    )
