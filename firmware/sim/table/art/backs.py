"""The picture that all the tiles of a box have on their backs."""

import math

from firmware.sim.table.art.brush import Brush, Ink, blend, hsv
from firmware.sim.table.art.faces import SIDE
from firmware.sim.table.space import Array, Dice, pick, polar, require

BACKS = ("plain", "patterned", "dim", "symmetrical", "emblem")


def _paw(brush: Brush, ink: Ink) -> None:
    brush.blob(ink, -19, 19, -9, -4, 9, -4, 19, 19, 0, 15)
    for x, y in ((-19, -5), (-7.5, -16), (7.5, -16), (19, -5)):
        brush.disc(ink, x, y, 5.4, 7)


def _pattern(brush: Brush, dice: Dice, ink: Ink) -> None:
    count, motif = int(dice.integers(4, 9)), pick(dice, ("dots", "stars", "checks", "stripes"))
    step = 100 / count
    for row in range(count):
        for column in range(count):
            cell = brush.at((column + 0.5) * step, (row + 0.5) * step, step / 2)
            if motif == "dots":
                cell.disc(ink, 0, 0, 0.5)
            elif motif == "stars":
                cell.star(ink, 0, 0, 0.75)
            elif motif == "stripes":
                cell.line(ink, 0.5, -1, 1, 1, -1)
            elif (row + column) % 2:
                cell.block(ink, -1, -1, 1, 1)


def _rosette(brush: Brush, dice: Dice, ink: Ink) -> None:
    """The same in all four turns, but for one small dot."""
    brush.ring(ink, dice.uniform(1.5, 4), 50, 50, dice.uniform(26, 35))
    brush.star(ink, 50, 50, dice.uniform(14, 24), pick(dice, (4, 8)))
    for quarter in range(4):
        x, y = polar(47, (quarter + 0.5) * math.pi / 2)
        brush.star(ink, 50 + x, 50 + y, 6, 4)
    brush.disc(ink, 50, 88, 2)


def seeded_back(dice: Dice, kind: str, border: Ink, width: float) -> Array:
    require("back", kind, BACKS)
    value = dice.uniform(0.16, 0.28) if kind == "dim" else dice.uniform(0.4, 0.9)
    ground = hsv(dice.random(), dice.uniform(0.25, 0.85), value)
    contrast = dice.uniform(0.06, 0.14) if kind == "dim" else dice.uniform(0.35, 0.9)
    ink = blend(ground, "fff6dc" if value < 0.72 else "20202c", contrast)
    brush = Brush(SIDE, ground)
    if kind in ("patterned", "dim"):
        _pattern(brush, dice, ink)
    elif kind == "symmetrical":
        _rosette(brush, dice, ink)
    elif kind == "emblem":
        _paw(brush.at(50, 50, dice.uniform(0.7, 1.3)), ink)
    if width:
        brush.frame(border, 0, width)
    return brush.pixels


def demo_back() -> Array:
    brush = Brush(SIDE, "27509e")
    brush.disc("3566bd", 50, 50, 33)
    _paw(brush.at(50, 50, 0.95), "ffe9a8")
    for x in (16, 84):
        for y in (16, 84):
            brush.star("9fc4f7", x, y, 5.5, 4)
    brush.frame("fffaf0", 0, 4.5)
    return brush.pixels
