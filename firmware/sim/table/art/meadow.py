"""The top of a moles box."""

import math
from collections.abc import Callable, Iterable

import cv2
import numpy as np

from firmware.sim.table.art.brush import Brush, Ink, blend, hsv, mottle, toned, vary
from firmware.sim.table.space import Array, Dice, Point, pick, polar, seeded

SIDE = 800
MARKER_INSET = 8.5  # Of a marker's centre, in hundredths of the board.
GROUNDS = ("5aa846", "7dbb4f", "3f8a45", "94b85a", "d8bd7c", "b9813f", "dfe8ee", "5f9cc4", "46407a")
PETALS = ("e0403a", "f6d33c", "4a78d8", "fafafa", "f08fb8", "f29135", "9a62c8")


def _flower(brush: Brush, dice: Dice) -> None:
    brush.flower(vary(dice, pick(dice, PETALS)), "e8a820", 0, 0, 2.2, int(dice.integers(5, 8)))


def _stone(brush: Brush, dice: Dice) -> None:
    grey = vary(dice, "a5a39c")
    brush.blob(blend(grey, "000000", 0.3), -2.6, 0, -1, -2, 2.4, -1.5, 2.8, 1.6, -1.4, 2)
    brush.blob(grey, -2.3, -0.2, -1, -1.9, 2.1, -1.4, 2.2, 0.9, -1.2, 1.2)


def _toadstool(brush: Brush, dice: Dice) -> None:
    brush.line("f6ecd6", 1.2, 0, 0, 0, 2.2)
    brush.blob(vary(dice, "d93a30"), -3, 0.6, -2, -2.4, 2, -2.4, 3, 0.6, 0, 0.6)
    for x, y in ((-1.2, -0.6), (0.2, -1.4), (1.3, -0.4)):
        brush.disc("ffffff", x, y, 0.36)


def _ladybird(brush: Brush, dice: Dice) -> None:
    brush.disc("26201e", 0, -1.4, 0.8)
    brush.disc(vary(dice, "e03228"), 0, 0, 1.4, 1.6)
    brush.line("26201e", 0.15, 0, -1.5, 0, 1.5)
    for x, y in ((-0.7, -0.4), (0.7, -0.4), (-0.6, 0.7), (0.6, 0.7)):
        brush.disc("26201e", x, y, 0.24)


def _butterfly(brush: Brush, dice: Dice) -> None:
    ink = vary(dice, pick(dice, PETALS))
    for side in (-1, 1):
        brush.disc(ink, side * 1.3, -0.8, 1.3)
        brush.disc(ink, side, 1, 0.9)
        brush.disc("fff6d8", side * 1.4, -0.9, 0.45)
    brush.line("3a2c26", 0.45, 0, -1.6, 0, 1.6)


def _leaf(brush: Brush, dice: Dice) -> None:
    ink = hsv(dice.uniform(0.08, 0.36), 0.75, dice.uniform(0.4, 0.75))
    brush.blob(ink, -3, 0, -3, 0, 0, -2, 3, 0, 3, 0, 0, 2)
    brush.line(blend(ink, "000000", 0.35), 0.2, -3.6, 0, 2, 0)


_MOTIFS: tuple[Callable[[Brush, Dice], None], ...]
_MOTIFS = (_flower, _flower, _flower, _leaf, _stone, _toadstool, _ladybird, _butterfly)


def _ground(dice: Dice, ink: Ink, tufts: int) -> Brush:
    brush = Brush(SIDE, ink)
    brush.pixels[:] = toned(brush.pixels, 1 + 0.05 * mottle(dice, SIDE, (8, 8)))
    for x, y in dice.uniform(0, 100, (tufts, 2)):
        blade = blend(ink, pick(dice, ("123c14", "123c14", "f4f8b0")), dice.uniform(0.15, 0.4))
        tuft = brush.at(x, y, dice.uniform(0.7, 1.3), dice.normal(0, 0.25))
        tuft.line(blade, 0.25, -1, -1.4, -0.3, 0, 0, -2, 0.3, 0, 1.1, -1.3)
    return brush


def _pond(brush: Brush) -> None:
    brush.blob("e3d6a4", -11, -3, -4, -8, 9, -7, 12, 3, 3, 8, -9, 6)
    brush.blob("6dbbe3", -9.5, -2.5, -3.5, -6.6, 8, -5.8, 10.4, 2.4, 2.6, 6.6, -8, 5)
    brush.curve("d5f0fb", 0.35, -6, 2, -4.5, 1, -3, 2.4, -1.5, 1.5)
    brush.disc("ffe066", 2.6, 0.4, 2.6, 1.7)
    brush.disc("ffe066", 4.4, -1.8, 1.4)
    brush.shape("f08a2c", 5.5, -2.3, 7.2, -1.6, 5.5, -1.1)
    brush.disc("30261f", 4.7, -2.1, 0.22)


def seeded_meadow(dice: Dice, busy: float) -> Brush:
    """From rather plain (0) to crowded (1)."""
    ground = vary(dice, pick(dice, GROUNDS))
    brush = _ground(dice, ground, int(30 + 350 * busy))
    if dice.random() < 0.5:
        bends = [v for x in (-5, 30, 65, 105) for v in (x, dice.uniform(10, 90))]
        brush.curve(blend(ground, "e6d3a0", 0.6), dice.uniform(3, 7), *bends)
    if dice.random() < 0.5:
        _pond(brush.at(dice.uniform(15, 85), dice.uniform(15, 85), 1, dice.uniform(0, math.tau)))
    for x, y in dice.uniform(3, 97, (int(22 + 170 * busy**1.5), 2)):
        pick(dice, _MOTIFS)(brush.at(x, y, dice.uniform(0.6, 1.5), dice.uniform(0, math.tau)), dice)
    if dice.random() < 0.6:
        brush.frame(hsv(dice.random(), 0.7, 0.85), 0, dice.uniform(1, 2.5))
    return brush


def demo_meadow(holes: Iterable[Point]) -> Brush:
    dice = seeded("demo meadow")
    brush = _ground(dice, "8cc85e", 300)
    for ink, width in (("cdb77c", 5.6), ("ecdca8", 4.4)):
        brush.curve(ink, width, 0, 39, 16, 33, 34, 38, 52, 33, 72, 38, 86, 33, 100, 37)
    _pond(brush.at(85, 89, 1.05))
    for x in range(5, 40, 4):
        brush.shape("fffaf0", x - 1.2, 9.5, x - 1.2, 4.6, x, 3.2, x + 1.2, 4.6, x + 1.2, 9.5)
    brush.line("efe6d2", 0.9, 3, 7, 39, 7)
    taken = [*((hole, 11.5) for hole in holes), ((85, 89), 13.0), *(((x, 6), 6.0) for x in range(5, 40, 6))]
    for x, y in dice.uniform(5, 95, (420, 2)):
        if abs(y - 35.5) > 5 and all(math.dist((x, y), centre) > room for centre, room in taken):
            pick(dice, _MOTIFS)(brush.at(x, y, dice.uniform(0.85, 1.25), dice.normal(0, 0.35)), dice)
            taken.append(((x, y), 6.2))
    brush.frame("f2b93b", 0, 1.8)
    return brush


def dig(brush: Brush, dice: Dice, hole: Point, radius: float, rim: float, earth: Ink) -> None:
    """A molehill, `rim` times as wide as its hole."""
    mound, lumps = brush.at(*hole, radius), np.linspace(0, math.tau, 14, endpoint=False)
    for share, ink in ((1.0, blend(earth, "000000", 0.25)), (0.8, earth)):
        reach = 1 + (rim - 1) * share
        mound.blob(ink, *(v for angle in lumps for v in polar(reach * dice.uniform(0.98, 1.1), angle)))
    for angle in dice.uniform(0, math.tau, 12):
        crumb = blend(earth, pick(dice, ("000000", "ffe8c0")), 0.25)
        mound.disc(crumb, *polar(dice.uniform(1.05, max(rim - 0.1, 1.06)), angle), 0.06)
    mound.disc(blend(earth, "000000", 0.7), 0, 0, 1)


def stick_markers(pixels: Array) -> None:
    """ArUco 4x4_50 markers 0 to 3 on white, clockwise from the top left."""
    markers = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
    cell = SIDE // 60
    near = round(SIDE * MARKER_INSET / 100) - 4 * cell
    far = SIDE - near - 8 * cell
    for number, (x, y) in enumerate(((near, near), (far, near), (far, far), (near, far))):
        marker = np.pad(cv2.aruco.generateImageMarker(markers, number, 6 * cell), cell, constant_values=255)
        pixels[y : y + 8 * cell, x : x + 8 * cell] = np.clip(marker, 25, 240)[..., None]
