"""Faces that teaching photos never show."""

from firmware.sim.table.art.brush import Brush
from firmware.sim.table.art.faces import DARK, land


def _fish(b: Brush) -> None:
    land(b, "6fd0e8", "2a7fc0", "e6d39a", 86)
    b.shape("f2702a", 62, 50, 88, 32, 88, 68)
    b.disc("ff9a3c", 44, 50, 28, 19)
    b.curve("ffffff", 4, 46, 34, 54, 50, 46, 66)
    b.disc(DARK, 29, 46, 3)
    b.ring("ffffff", 1.2, 17, 24, 4)


def _boat(b: Brush) -> None:
    land(b, "bfe6fb", "fdf3d8", "2f7fd0", 72)
    b.shape("ffffff", 52, 12, 52, 62, 84, 62)
    b.shape("e8483c", 47, 24, 47, 62, 22, 62)
    b.shape("8a5428", 15, 66, 86, 66, 73, 82, 28, 82)


def _sun(b: Brush) -> None:
    b.wash("7cc8f5", "c8ecff")
    b.star("ffa826", 50, 50, 44, 12)
    b.disc("ffdf45", 50, 50, 24)
    for x in (42, 58):
        b.disc(DARK, x, 45, 2.5)
    b.curve(DARK, 2, 39, 56, 50, 68, 61, 56)


def _mushroom(b: Brush) -> None:
    land(b, "e8f3c8", "c5e39a", "5f9e44")
    b.line("fbf0d8", 18, 50, 52, 50, 78)
    b.blob("d93a30", 6, 60, 22, 12, 78, 12, 94, 60, 50, 56)
    for x, y in ((30, 40), (50, 27), (69, 41)):
        b.disc("ffffff", x, y, 6)


STRANGE_DRAWINGS = {"fish": _fish, "boat": _boat, "sun": _sun, "mushroom": _mushroom}
STRANGERS = tuple(STRANGE_DRAWINGS)
