"""What an invented box is laid on."""

import math

import numpy as np

from firmware.sim.table.art.brush import Brush, Ink, blend, colour, hsv, mottle, toned, vary
from firmware.sim.table.art.wood import SIDE, wood
from firmware.sim.table.space import Array, Rng, pick, require

WOODS = ("d9b483", "c79358", "a66a3a", "6e4429", "e3cba4")


def _any_colour(rng: Rng) -> Ink:
    return hsv(rng.random(), rng.uniform(0.3, 0.8), rng.uniform(0.4, 0.85))


def _plain(rng: Rng) -> Array:
    ink = hsv(rng.random(), rng.uniform(0, 0.6), rng.uniform(0.25, 0.9))
    return toned(Brush(SIDE, ink).pixels, 1 + 0.018 * mottle(rng, SIDE, (9, 7)))


def _wood(rng: Rng) -> Array:
    return wood(rng, vary(rng, pick(rng, WOODS)))


def _bands(rng: Rng) -> Array:
    wave = np.sin(np.arange(SIDE, dtype=np.float32) * math.tau / rng.uniform(22, 80))
    return np.asarray(np.clip(wave * 6 + 0.5, 0, 1), np.float32)


def _dyed(share: Array, rng: Rng) -> Array:
    shades = np.linspace(vary(rng, "eeeae0", 0.5), colour(_any_colour(rng)), 256).astype(np.uint8)
    return np.asarray(shades[(share * 255).astype(np.uint8)])


def _gingham(rng: Rng) -> Array:
    bands = _bands(rng)
    return _dyed((bands[:, None] + bands[None, :]) / 2, rng)


def _stripes(rng: Rng) -> Array:
    return _dyed(np.tile(_bands(rng), (SIDE, 1)), rng)


def _flowers(rng: Rng) -> Array:
    brush = Brush(SIDE // 2, blend(_any_colour(rng), "ffffff", pick(rng, (0, 0.6, 0.85))))
    inks, size = [_any_colour(rng) for _ in range(3)], rng.uniform(2.5, 6)
    for x, y in rng.uniform(4, 96, (int(260 / size), 2)):
        brush.at(x, y, size, rng.uniform(0, math.tau)).disc("4f8a4a", 1.2, 0, 0.7, 0.3)
        brush.flower(pick(rng, inks), "f2d060", x, y, size * rng.uniform(0.7, 1.1))
    return np.tile(brush.pixels, (2, 2, 1))


_PAINTERS = {"plain": _plain, "wood": _wood, "gingham": _gingham, "stripes": _stripes, "flowers": _flowers}
CLOTHS = tuple(_PAINTERS)


def cloth(rng: Rng, kind: str | None = None) -> Array:
    kind = kind or pick(rng, CLOTHS)
    require("cloth", kind, CLOTHS)
    return np.ascontiguousarray(np.rot90(_PAINTERS[kind](rng), int(rng.integers(2))))
