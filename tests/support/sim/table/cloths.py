"""What an invented box is laid on."""

import math

import numpy as np

from firmware.sim.table.art.brush import Brush, Ink, blend, colour, hsv, mottle, toned, vary
from firmware.sim.table.art.wood import SIDE, wood
from firmware.sim.table.space import Array, Dice, pick, require

WOODS = ("d9b483", "c79358", "a66a3a", "6e4429", "e3cba4")


def _any_colour(dice: Dice) -> Ink:
    return hsv(dice.random(), dice.uniform(0.3, 0.8), dice.uniform(0.4, 0.85))


def _plain(dice: Dice) -> Array:
    ink = hsv(dice.random(), dice.uniform(0, 0.6), dice.uniform(0.25, 0.9))
    return toned(Brush(SIDE, ink).pixels, 1 + 0.018 * mottle(dice, SIDE, (9, 7)))


def _wood(dice: Dice) -> Array:
    return wood(dice, vary(dice, pick(dice, WOODS)))


def _bands(dice: Dice) -> Array:
    wave = np.sin(np.arange(SIDE, dtype=np.float32) * math.tau / dice.uniform(22, 80))
    return np.asarray(np.clip(wave * 6 + 0.5, 0, 1), np.float32)


def _dyed(share: Array, dice: Dice) -> Array:
    shades = np.linspace(vary(dice, "eeeae0", 0.5), colour(_any_colour(dice)), 256).astype(np.uint8)
    return np.asarray(shades[(share * 255).astype(np.uint8)])


def _gingham(dice: Dice) -> Array:
    bands = _bands(dice)
    return _dyed((bands[:, None] + bands[None, :]) / 2, dice)


def _stripes(dice: Dice) -> Array:
    return _dyed(np.tile(_bands(dice), (SIDE, 1)), dice)


def _flowers(dice: Dice) -> Array:
    brush = Brush(SIDE // 2, blend(_any_colour(dice), "ffffff", pick(dice, (0, 0.6, 0.85))))
    inks, size = [_any_colour(dice) for _ in range(3)], dice.uniform(2.5, 6)
    for x, y in dice.uniform(4, 96, (int(260 / size), 2)):
        brush.at(x, y, size, dice.uniform(0, math.tau)).disc("4f8a4a", 1.2, 0, 0.7, 0.3)
        brush.flower(pick(dice, inks), "f2d060", x, y, size * dice.uniform(0.7, 1.1))
    return np.tile(brush.pixels, (2, 2, 1))


_PAINTERS = {"plain": _plain, "wood": _wood, "gingham": _gingham, "stripes": _stripes, "flowers": _flowers}
CLOTHS = tuple(_PAINTERS)


def cloth(dice: Dice, kind: str | None = None) -> Array:
    kind = kind or pick(dice, CLOTHS)
    require("cloth", kind, CLOTHS)
    return np.ascontiguousarray(np.rot90(_PAINTERS[kind](dice), int(dice.integers(2))))
