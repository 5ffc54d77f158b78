"""Scenes to pictures. It keeps the last picture, and repaints only where things have changed."""

import math
from functools import lru_cache, reduce
from operator import or_

import cv2
import numpy as np

from firmware.signals import Pixels
from firmware.sim.table.lights import Lighting
from firmware.sim.table.scene import TableScene
from firmware.sim.table.shapes import Print
from firmware.sim.table.space import Array, Placement, Rng, seeded
from firmware.sim.table.sprites import Drawable, PixelRect, Sprite
from firmware.sim.table.viewpoint import Size, Viewpoint

CLOTH_SIDE = 800.0  # Millimetres; beyond that the cloth repeats.
BANK_SPREAD = 28.0  # The noise bank's standard deviation: four and a half of them fit in a byte.
BANK_OFFSETS = 200_003
FLICKER = 0.003  # Lamps and exposure are never quite steady.


@lru_cache(maxsize=2)
def _noise_bank(size: Size) -> Array:
    """Noise about 128 for a picture and then some; part of it is common to the three channels."""
    rng, count = seeded("noise"), size[0] * size[1] + BANK_OFFSETS
    noise = 0.6 * rng.standard_normal((count, 3), np.float32)
    noise += 0.8 * rng.standard_normal((count, 1), np.float32)
    return np.asarray(np.clip(noise * BANK_SPREAD + 128.5, 0, 255), np.uint8)


class _Canvas:
    """The noiseless picture, for as long as the cloth, the camera and the light stay the same."""

    def __init__(self, cloth: Print, view: Viewpoint, light: Lighting) -> None:
        self.setting = (cloth, view, light)
        self._view, self._light = view, light
        self._whole = PixelRect(0, 0, *view.size)
        corners = view.project(Placement().corners(CLOTH_SIDE, CLOTH_SIDE, 0))
        self._cloth = cv2.cvtColor(cloth.warp(corners, self._whole, endless=True), cv2.COLOR_BGRA2BGR)
        self._gain, self._step, self._glare = light.maps(view.size)
        self._reach = max(1, math.ceil(2 * view.blur))
        self._sprites: dict[Drawable, list[Sprite]] = {}
        self._stale = [self._whole]
        self.pixels = np.empty_like(self._cloth)

    def show(self, drawables: list[Drawable]) -> None:
        before, self._sprites = self._sprites, {}
        for drawable in dict.fromkeys(drawables):
            sprites = before.pop(drawable, None)
            if sprites is None:
                sprites = drawable.sprites(self._view, self._light)
                self._stale += [sprite.area for sprite in sprites]
            self._sprites[drawable] = sprites
        self._stale += [sprite.area for gone in before.values() for sprite in gone]
        if self._stale:
            self._repaint(reduce(or_, self._stale).grown(self._reach) & self._whole)
            self._stale = []

    def _repaint(self, area: PixelRect) -> None:
        wider = area.grown(self._reach) & self._whole
        patch = wider.of(self._cloth).copy()
        sprites = [sprite for own in self._sprites.values() for sprite in own]
        for sprite in sorted(sprites, key=lambda sprite: sprite.height):
            sprite.lay(patch, wider)
        if self._view.blur > 0:
            patch = cv2.GaussianBlur(patch, (2 * self._reach + 1,) * 2, self._view.blur)
        target = area.of(self.pixels)
        cv2.multiply(area.of(patch, wider), area.of(self._gain), target, self._step * self._view.exposure)
        if self._glare is not None:
            cv2.add(target, area.of(self._glare), target)


class Painter:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._canvas: _Canvas | None = None

    def paint(self, scene: TableScene, rng: Rng) -> Pixels:
        """A new picture, which the caller may keep; `rng` gives its noise."""
        view, light = scene.layout.view, scene.layout.light
        if self._canvas is None or self._canvas.setting != (scene.box.cloth, view, light):
            self._canvas = _Canvas(scene.box.cloth, view, light)
        self._canvas.show(scene.drawables())
        clean, start = self._canvas.pixels, int(rng.integers(BANK_OFFSETS))
        noise = _noise_bank(view.size)[start : start + clean.size // 3].reshape(clean.shape)
        weight = view.noise * light.grain / BANK_SPREAD
        return np.asarray(cv2.addWeighted(clean, rng.normal(1, FLICKER), noise, weight, -128 * weight))
