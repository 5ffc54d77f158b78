"""Smooth shapes on a square whose sides run from 0 to 100."""

import colorsys
import math
from collections.abc import Sequence
from copy import copy

import cv2
import numpy as np

from firmware.sim.table.space import Array, Colour, Rng, between, polar

Ink = str | Colour
_BITS = 4
_CIRCLE = np.array([polar(1, angle) for angle in np.linspace(0, math.tau, 36, endpoint=False)])


def colour(ink: Ink) -> Colour:
    """From six hexadecimal digits: red, green, blue."""
    if isinstance(ink, str):
        red, green, blue = bytes.fromhex(ink)
        return blue, green, red
    return ink


def blend(first: Ink, second: Ink, share: float) -> Colour:
    blue, green, red = (between(a, b, share) for a, b in zip(colour(first), colour(second), strict=True))
    return blue, green, red


def hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, min(saturation, 1), min(value, 1) * 255)
    return blue, green, red


def shifted(ink: Ink, hue: float, saturation: float, value: float) -> Colour:
    blue, green, red = colour(ink)
    own = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
    return hsv(own[0] + hue, own[1] * saturation, own[2] * value)


def vary(rng: Rng, ink: Ink, amount: float = 1.0) -> Colour:
    """Another shade. Up to an amount of 1, anyone would give it the same name."""
    hue, saturation, value = rng.uniform(-amount, amount, 3)
    return shifted(ink, 0.02 * hue, 1 + 0.14 * saturation, 1 + 0.16 * value)


def mottle(rng: Rng, side: int, cells: tuple[int, int]) -> Array:
    """Smooth noise of about unit spread, with so many bumps across and down."""
    coarse = rng.standard_normal(cells[::-1], np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def toned(pixels: Array, gain: Array) -> Array:
    return cv2.multiply(pixels, cv2.merge([gain.astype(np.float32)] * 3), dtype=cv2.CV_8U)


def _rounded(points: Array, closed: bool) -> Array:
    """Chaikin's corner cutting."""
    for _ in range(3):
        start, end = (points, np.roll(points, -1, 0)) if closed else (points[:-1], points[1:])
        cut = np.stack([0.75 * start + 0.25 * end, 0.25 * start + 0.75 * end], 1).reshape(-1, 2)
        points = cut if closed else np.concatenate([points[:1], cut, points[-1:]])
    return points


class Brush:
    """Shapes take their points flat: x, y, x, y..."""

    def __init__(self, side: int, ground: Ink) -> None:
        self.pixels: Array = np.empty((side, side, 3), np.uint8)
        self._axes, self._origin = np.eye(2) * side / 100, np.zeros(2)
        self.wash(ground, ground)

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0, mirror: bool = False) -> "Brush":
        """A brush on the same picture, whose origin is at that point."""
        moved, (cos, sin) = copy(self), polar(scale, angle)
        flip = -1 if mirror else 1
        moved._axes = np.array([(cos * flip, sin * flip), (-sin, cos)]) @ self._axes
        moved._origin = np.array([x, y]) @ self._axes + self._origin
        return moved

    def wash(self, top: Ink, bottom: Ink) -> None:
        side = len(self.pixels)
        column = np.linspace(colour(top), colour(bottom), side).astype(np.uint8)[:, None]
        self.pixels[:] = cv2.resize(column, (side, side), interpolation=cv2.INTER_NEAREST)

    def _fixed(self, points: Array) -> Array:
        return np.asarray((points @ self._axes + self._origin - 0.5) * (1 << _BITS), np.int32)

    def _fill(self, ink: Ink, points: Array) -> None:
        cv2.fillPoly(self.pixels, [self._fixed(points)], colour(ink), cv2.LINE_AA, _BITS)

    def _stroke(self, ink: Ink, width: float, points: Array, closed: bool = False) -> None:
        thickness = max(1, round(width * math.hypot(*self._axes[0])))
        cv2.polylines(self.pixels, [self._fixed(points)], closed, colour(ink), thickness, cv2.LINE_AA, _BITS)

    def shape(self, ink: Ink, *points: float) -> None:
        self._fill(ink, _pairs(points))

    def blob(self, ink: Ink, *points: float) -> None:
        self._fill(ink, _rounded(_pairs(points), closed=True))

    def line(self, ink: Ink, width: float, *points: float) -> None:
        self._stroke(ink, width, _pairs(points))

    def curve(self, ink: Ink, width: float, *points: float) -> None:
        self._stroke(ink, width, _rounded(_pairs(points), closed=False))

    def block(self, ink: Ink, left: float, top: float, right: float, bottom: float) -> None:
        self.shape(ink, left, top, right, top, right, bottom, left, bottom)

    def frame(self, ink: Ink, inset: float, width: float) -> None:
        near, far = inset, 100 - inset
        self.block(ink, near, near, far, near + width)
        self.block(ink, near, far - width, far, far)
        self.block(ink, near, near, near + width, far)
        self.block(ink, far - width, near, far, far)

    def disc(self, ink: Ink, x: float, y: float, across: float, down: float | None = None) -> None:
        self._fill(ink, _CIRCLE * (across, down or across) + (x, y))

    def ring(self, ink: Ink, width: float, x: float, y: float, radius: float) -> None:
        self._stroke(ink, width, _CIRCLE * radius + (x, y), closed=True)

    def star(self, ink: Ink, x: float, y: float, radius: float, tips: int = 5) -> None:
        corners = [
            polar(radius * (0.45 if k % 2 else 1), k * math.pi / tips - math.pi / 2) for k in range(2 * tips)
        ]
        self._fill(ink, np.add(corners, (x, y)))

    def flower(self, petal: Ink, heart: Ink, x: float, y: float, radius: float, petals: int = 5) -> None:
        for k in range(petals):
            dx, dy = polar(radius * 0.62, k * math.tau / petals + x)
            self.disc(petal, x + dx, y + dy, radius * 2 / petals)
        self.disc(heart, x, y, radius * 0.32)


def _pairs(points: Sequence[float]) -> Array:
    return np.array(points, float).reshape(-1, 2)
