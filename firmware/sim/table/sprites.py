"""Patches of picture, which things make of themselves and the painter lays on one another."""

import math
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np

from firmware.sim.table.lights import Lighting
from firmware.sim.table.space import Array
from firmware.sim.table.viewpoint import Viewpoint

SUBPIXEL = 4  # Bits of fraction in the coordinates that OpenCV draws with.
SHADOW_STEP = 4  # Soft shadows are drawn up to this many times smaller, then enlarged.


@dataclass(frozen=True)
class PixelRect:
    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def around(spots: Array, margin: float | Array, view: Viewpoint) -> "PixelRect":
        """What the picture holds of these spots, with a margin for all of them or for each."""
        margins = np.reshape(margin, (-1, 1))
        low, high = (spots[:, :2] - margins).min(0), (spots[:, :2] + margins).max(0)
        area = PixelRect(
            math.floor(low[0]), math.floor(low[1]), math.ceil(high[0]) + 1, math.ceil(high[1]) + 1
        )
        return area & PixelRect(0, 0, *view.size)

    def __bool__(self) -> bool:
        return self.right > self.left and self.bottom > self.top

    def __and__(self, other: "PixelRect") -> "PixelRect":
        return PixelRect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def __or__(self, other: "PixelRect") -> "PixelRect":
        return PixelRect(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    def grown(self, by: int) -> "PixelRect":
        return PixelRect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def of(self, picture: Array, holding: "PixelRect | None" = None) -> Array:
        """This area of a whole picture, or of a patch that holds just that other area."""
        x, y = (holding.left, holding.top) if holding else (0, 0)
        return picture[self.top - y : self.bottom - y, self.left - x : self.right - x]

    def blank(self, channels: int, step: int = 1) -> Array:
        width, height = self.size
        return np.zeros((-(-height // step), -(-width // step), channels), np.uint8)

    def local(self, spots: Array, step: int = 1) -> Array:
        """Spots of the picture as OpenCV's fixed-point coordinates on `blank`."""
        inside = (spots[..., :2] - (self.left, self.top) + 0.5) / step - 0.5
        return np.asarray(np.rint(inside * (1 << SUBPIXEL)), np.int32)

    def enlarge(self, small: Array, step: int) -> Array:
        width, height = self.size
        return small if step == 1 else cv2.resize(small, None, fx=step, fy=step)[:height, :width]

    def grid(self) -> tuple[Array, Array]:
        x = np.arange(self.left, self.right, dtype=np.float32)
        return x[None, :], np.arange(self.top, self.bottom, dtype=np.float32)[:, None]


@dataclass(frozen=True, eq=False)
class Sprite:
    """What lies beneath is multiplied by `keep` / 255, then `colour` is added. The highest goes last."""

    area: PixelRect
    height: float
    keep: Array
    colour: Array | None = None

    def lay(self, patch: Array, area: PixelRect) -> None:
        shared = area & self.area
        if shared:
            below = shared.of(patch, area)
            cv2.multiply(below, shared.of(self.keep, self.area), below, scale=1 / 255)
            if self.colour is not None:
                cv2.add(below, shared.of(self.colour, self.area), below)


class Drawable(Protocol):
    """A frozen value: the painter repaints only where things differ from the last frame's."""

    def sprites(self, view: Viewpoint, light: Lighting) -> list[Sprite]: ...


def body(area: PixelRect, height: float, paint: Array, step: int = 1) -> Sprite:
    """From four channels, the colours already multiplied by the fourth."""
    keep = area.enlarge(cv2.bitwise_not(cv2.extractChannel(paint, 3)), step)
    colour = area.enlarge(cv2.cvtColor(paint, cv2.COLOR_BGRA2BGR), step)
    return Sprite(area, height, cv2.cvtColor(keep, cv2.COLOR_GRAY2BGR), colour)


def shadow(
    ends: Array, radii: Array, floor: float, view: Viewpoint, light: Lighting, solid: bool = False
) -> list[Sprite]:
    """The shadow of rounded rods (two `ends` and a radius each), or of the `solid` that they outline."""
    spots = view.project(light.cast(ends, floor))
    widths = radii * spots[:, :, 2].mean(1)
    blur = 0.6 + light.softness * view.zoom * float(np.median(ends[:, :, 2]) - floor)
    area = PixelRect.around(spots.reshape(-1, 3), np.repeat(widths, 2) + 2.5 * blur, view)
    if not area:
        return []
    step = int(np.clip(blur, 1, SHADOW_STEP))
    mask, points = area.blank(1, step), area.local(spots, step)
    dark = (255 * light.shade,)
    if solid:
        cv2.fillConvexPoly(mask, cv2.convexHull(points.reshape(-1, 2)), dark, cv2.LINE_8, SUBPIXEL)
    else:
        for (start, end), width in zip(points.tolist(), widths.tolist(), strict=True):
            cv2.line(mask, start, end, dark, max(1, round(2 * width / step)), cv2.LINE_8, SUBPIXEL)
    keep = area.enlarge(cv2.bitwise_not(cv2.GaussianBlur(mask, (0, 0), blur / step)), step)
    return [Sprite(area, floor + 0.01, cv2.cvtColor(keep, cv2.COLOR_GRAY2BGR))]
