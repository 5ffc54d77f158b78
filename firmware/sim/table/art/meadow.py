"""The top of a moles box."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from firmware.sim.table.art.brush import Brush, Ink, blend, hsv, mottle, toned, vary
from firmware.sim.table.space import Point, Rng, pick, polar, seeded

SIDE = 800
PETALS = ("e0403a", "f6d33c", "4a78d8", "fafafa", "f08fb8", "f29135", "9a62c8")


def _flower(brush: Brush, rng: Rng) -> None:
    brush.flower(vary(rng, pick(rng, PETALS)), "e8a820", 0, 0, 2.2, int(rng.integers(5, 8)))


def _stone(brush: Brush, rng: Rng) -> None:
    grey = vary(rng, "a5a39c")
    brush.blob(blend(grey, "000000", 0.3), -2.6, 0, -1, -2, 2.4, -1.5, 2.8, 1.6, -1.4, 2)
    brush.blob(grey, -2.3, -0.2, -1, -1.9, 2.1, -1.4, 2.2, 0.9, -1.2, 1.2)


def _toadstool(brush: Brush, rng: Rng) -> None:
    brush.line("f6ecd6", 1.2, 0, 0, 0, 2.2)
    brush.blob(vary(rng, "d93a30"), -3, 0.6, -2, -2.4, 2, -2.4, 3, 0.6, 0, 0.6)
    for x, y in ((-1.2, -0.6), (0.2, -1.4), (1.3, -0.4)):
        brush.disc("ffffff", x, y, 0.36)


def _ladybird(brush: Brush, rng: Rng) -> None:
    brush.disc("26201e", 0, -1.4, 0.8)
    brush.disc(vary(rng, "e03228"), 0, 0, 1.4, 1.6)
    brush.line("26201e", 0.15, 0, -1.5, 0, 1.5)
    for x, y in ((-0.7, -0.4), (0.7, -0.4), (-0.6, 0.7), (0.6, 0.7)):
        brush.disc("26201e", x, y, 0.24)


def _butterfly(brush: Brush, rng: Rng) -> None:
    ink = vary(rng, pick(rng, PETALS))
    for side in (-1, 1):
        brush.disc(ink, side * 1.3, -0.8, 1.3)
        brush.disc(ink, side, 1, 0.9)
        brush.disc("fff6d8", side * 1.4, -0.9, 0.45)
    brush.line("3a2c26", 0.45, 0, -1.6, 0, 1.6)


def _leaf(brush: Brush, rng: Rng) -> None:
    ink = hsv(rng.uniform(0.08, 0.36), 0.75, rng.uniform(0.4, 0.75))
    brush.blob(ink, -3, 0, -3, 0, 0, -2, 3, 0, 3, 0, 0, 2)
    brush.line(blend(ink, "000000", 0.35), 0.2, -3.6, 0, 2, 0)


MOTIFS: tuple[Callable[[Brush, Rng], None], ...]
MOTIFS = (_flower, _flower, _flower, _leaf, _stone, _toadstool, _ladybird, _butterfly)


def grass(rng: Rng, ink: Ink, tufts: int) -> Brush:
    brush = Brush(SIDE, ink)
    brush.pixels[:] = toned(brush.pixels, 1 + 0.05 * mottle(rng, SIDE, (8, 8)))
    for x, y in rng.uniform(0, 100, (tufts, 2)):
        blade = blend(ink, pick(rng, ("123c14", "123c14", "f4f8b0")), rng.uniform(0.15, 0.4))
        tuft = brush.at(x, y, rng.uniform(0.7, 1.3), rng.normal(0, 0.25))
        tuft.line(blade, 0.25, -1, -1.4, -0.3, 0, 0, -2, 0.3, 0, 1.1, -1.3)
    return brush


def pond(brush: Brush) -> None:
    brush.blob("e3d6a4", -11, -3, -4, -8, 9, -7, 12, 3, 3, 8, -9, 6)
    brush.blob("6dbbe3", -9.5, -2.5, -3.5, -6.6, 8, -5.8, 10.4, 2.4, 2.6, 6.6, -8, 5)
    brush.curve("d5f0fb", 0.35, -6, 2, -4.5, 1, -3, 2.4, -1.5, 1.5)
    brush.disc("ffe066", 2.6, 0.4, 2.6, 1.7)
    brush.disc("ffe066", 4.4, -1.8, 1.4)
    brush.shape("f08a2c", 5.5, -2.3, 7.2, -1.6, 5.5, -1.1)
    brush.disc("30261f", 4.7, -2.1, 0.22)


def demo_meadow(holes: Iterable[Point]) -> Brush:
    rng = seeded("demo meadow")
    brush = grass(rng, "8cc85e", 300)
    for ink, width in (("cdb77c", 5.6), ("ecdca8", 4.4)):
        brush.curve(ink, width, 0, 39, 16, 33, 34, 38, 52, 33, 72, 38, 86, 33, 100, 37)
    pond(brush.at(85, 89, 1.05))
    for x in range(5, 40, 4):
        brush.shape("fffaf0", x - 1.2, 9.5, x - 1.2, 4.6, x, 3.2, x + 1.2, 4.6, x + 1.2, 9.5)
    brush.line("efe6d2", 0.9, 3, 7, 39, 7)
    taken = [*((hole, 11.5) for hole in holes), ((85, 89), 13.0), *(((x, 6), 6.0) for x in range(5, 40, 6))]
    for x, y in rng.uniform(5, 95, (420, 2)):
        if abs(y - 35.5) > 5 and all(math.dist((x, y), centre) > room for centre, room in taken):
            pick(rng, MOTIFS)(brush.at(x, y, rng.uniform(0.85, 1.25), rng.normal(0, 0.35)), rng)
            taken.append(((x, y), 6.2))
    brush.frame("f2b93b", 0, 1.8)
    return brush


def dig(brush: Brush, rng: Rng, hole: Point, radius: float, rim: float, earth: Ink) -> None:
    """A molehill, `rim` times as wide as its hole."""
    mound, lumps = brush.at(*hole, radius), np.linspace(0, math.tau, 14, endpoint=False)
    for share, ink in ((1.0, blend(earth, "000000", 0.25)), (0.8, earth)):
        reach = 1 + (rim - 1) * share
        mound.blob(ink, *(v for angle in lumps for v in polar(reach * rng.uniform(0.98, 1.1), angle)))
    for angle in rng.uniform(0, math.tau, 12):
        crumb = blend(earth, pick(rng, ("000000", "ffe8c0")), 0.25)
        mound.disc(crumb, *polar(rng.uniform(1.05, max(rim - 0.1, 1.06)), angle), 0.06)
    mound.disc(blend(earth, "000000", 0.7), 0, 0, 1)
