"""The pictures on the tiles. Each is drawn once; a box prints it in its own style."""

import math
from collections.abc import Callable

from firmware.sim.table.art.brush import Brush, Ink
from firmware.sim.table.space import Array

SIDE = 256
DARK = "2b2230"


def land(b: Brush, sky: Ink, horizon: Ink, ground: Ink, level: float = 78) -> None:
    b.wash(sky, horizon)
    b.disc(ground, 50, level + 45, 130, 45)


def _blue_dog(b: Brush) -> None:
    land(b, "ffe9a0", "ffc960", "e9a94a", 82)
    b.curve("2a5cc0", 6, 66, 84, 84, 80, 86, 62)
    b.blob("2f6ad6", 34, 50, 66, 50, 76, 94, 24, 94)
    b.disc("8fbaf5", 50, 75, 9, 13)
    b.disc("3b7be8", 50, 39, 23, 22)
    for half in (b.at(50, 0), b.at(50, 0, mirror=True)):
        half.blob("1d3f94", 10, 15, 30, 14, 39, 50, 25, 58, 20, 32)
        half.disc("6ea2f2", 12, 88, 8, 5)
        half.disc("ffffff", 9.5, 34, 5)
        half.disc("2f9c58", 9, 34.5, 3.5)
        half.disc(DARK, 9, 34.5, 2)
    b.disc("bcd8fb", 50, 49, 13, 10)
    b.disc("f07a8a", 50, 57, 3.6, 5)
    b.curve(DARK, 1.2, 42, 51, 46, 55, 50, 51, 50, 47, 50, 51, 54, 55, 58, 51)
    b.disc(DARK, 50, 44.5, 5, 3.6)


def _night_spirit(b: Brush) -> None:
    land(b, "4b3390", "a678cf", "37286a", 84)
    b.disc("fff3c0", 78, 21, 11)
    for x, y in ((15, 16), (32, 11), (12, 44), (90, 48)):
        b.star("fff3c0", x, y, 3.5)
    b.curve("17121f", 5, 64, 86, 88, 86, 82, 66, 88, 58)
    b.blob("17121f", 32, 50, 62, 50, 76, 94, 20, 94)
    b.disc("17121f", 47, 46, 23, 19)
    for half in (b.at(47, 0), b.at(47, 0, mirror=True)):
        half.shape("17121f", 5, 30, 22, 16, 23, 44)
        half.shape("6a4a9a", 12, 30, 19, 23, 19.5, 35)
        half.blob("ffd93b", 2, 47, 8, 37, 19, 39, 15, 50)
        half.disc("17121f", 10.5, 43.5, 1.4, 4)
        half.line("b9a6dc", 0.7, 30, 52, 12, 55, 29, 59)
        half.shape("ffffff", 2, 58, 6, 57.5, 4.2, 62)
    b.shape("d98cb3", 44, 52, 50, 52, 47, 55.5)


def _strawberries(b: Brush) -> None:
    land(b, "f3fbe4", "d6efbc", "a5d47e")
    b.curve("96602c", 4.5, 20, 58, 20, 10, 80, 10, 80, 58)
    for x, y, angle in ((50, 36, 3.3), (31, 47, 0.4), (69, 47, -0.4), (50, 52, 0)):
        berry = b.at(x, y, 1.1, angle if y > 40 else 0.1)
        berry.blob("a81624", -14.5, -12, 14.5, -12, 9, 8, 0, 16, -9, 8)
        berry.blob("ea2f3c", -13, -11, 13, -11, 8, 7, 0, 14.5, -8, 7)
        for seed_x, seed_y in ((-6, -3), (0, -1), (6, -3), (-3, 4), (3, 4)):
            berry.disc("ffe9a0", seed_x, seed_y, 0.7, 1.1)
        berry.star("2f8f3a", 0, -10, 7, 6)
    b.shape("cf9448", 17, 62, 83, 62, 74, 89, 26, 89)
    for x in range(28, 75, 9):
        b.line("a06a2e", 1.2, x, 63, 50 + (x - 50) * 0.85, 88)
    b.line("a06a2e", 1.2, 21, 72, 79, 72, 77, 80, 23, 80)
    b.line("96602c", 5, 17, 63, 83, 63)


def _cave(b: Brush) -> None:
    land(b, "a8dcf5", "e2f4fb", "b79c6e", 80)
    b.blob("7d7f8a", -4, 92, 6, 40, 34, 10, 62, 14, 92, 36, 104, 92, 50, 86)
    b.blob("a2a4ae", 12, 48, 34, 15, 58, 18, 44, 32, 28, 38)
    b.line("5c5e69", 1.3, 70, 30, 74, 42, 84, 48)
    b.blob("1e1a24", 25, 86, 25, 86, 26, 40, 72, 38, 76, 86, 76, 86)
    for x in (39, 50, 61):
        b.shape("7d7f8a", x - 4, 39, x + 4, 39, x, 53 - abs(x - 50) / 5)
    for x in (45, 56):
        b.disc("ffe45c", x, 68, 2.6, 3.2)
    b.disc("5c5e69", 18, 85, 10, 6)
    b.disc("a2a4ae", 81, 87, 8, 5)
    b.disc("5da548", 72, 22, 10, 5)


def _campfire(b: Brush) -> None:
    land(b, "15294d", "6b3a4a", "4a3328")
    b.line("8a5428", 9, 22, 86, 78, 72)
    b.line("ab6d35", 9, 22, 72, 78, 86)
    for x in (22, 78):
        b.disc("e8c48c", x, 86, 4)
    for ink, scale in (("ee4a23", 1.0), ("ff9a26", 0.72), ("ffe766", 0.42)):
        flame = b.at(50, 77, scale)
        flame.blob(ink, -22, 0, -29, -22, -19, -47, -19, -47, -11, -33, -8, -52, 4, -68, 4, -68, 0, 0)
        flame.blob(ink, -14, 2, 4, -68, 4, -68, 11, -34, 22, -46, 22, -46, 29, -18, 20, 2)
    for x, y in ((20, 24), (80, 18), (84, 44), (33, 14)):
        b.star("ffd45c", x, y, 3, 4)


def _doll(b: Brush) -> None:
    land(b, "ffe3ec", "ffc9dc", "f2a5c3", 84)
    for half in (b.at(50, 0), b.at(50, 0, mirror=True)):
        half.line("f7cfa8", 5.5, 7, 74, 8, 87)
        half.disc("7a2f4a", 9.5, 89, 5.5, 3.2)
        half.line("f7cfa8", 5, 9, 51, 26, 61)
        half.blob("b85a22", 14, 20, 32, 22, 33, 46, 20, 38)
        half.star("1fa6a0", 19, 24, 6, 4)
    b.shape("1fa6a0", 42, 46, 58, 46, 73, 78, 27, 78)
    b.blob("ffffff", 44, 55, 56, 55, 63, 76, 37, 76)
    b.disc("e84a6f", 50, 66, 3)
    b.disc("b85a22", 50, 27, 18, 17)
    b.disc("fbdcb8", 50, 33, 15, 14)
    b.blob("b85a22", 33, 30, 38, 14, 62, 14, 67, 30, 50, 22)
    for side in (-1, 1):
        b.disc(DARK, 50 + 6 * side, 32, 1.9)
        b.disc("f59aa0", 50 + 9.5 * side, 38, 2.8)
    b.curve("c2384f", 1.3, 46, 39, 50, 43.5, 54, 39)


def _forest(b: Brush) -> None:
    land(b, "cdeed8", "f4f7c8", "6fb24c", 72)
    trees = ((36, 66, 0.8, "58a868"), (68, 66, 0.85, "58a868"), (21, 85, 0.9, "237a45"))
    for x, y, scale, ink in (*trees, (80, 86, 0.85, "237a45"), (50, 91, 1.15, "145c36")):
        tree = b.at(x, y, scale)
        tree.block("74461f", -3, -12, 3, 0)
        for foot, half in ((-10, 19), (-25, 15), (-39, 11)):
            tree.shape(ink, -half, foot, half, foot, 0, foot - 26)


def _house(b: Brush) -> None:
    land(b, "6ec3f2", "d4f0ff", "7cc45a", 74)
    b.disc("ffe45c", 17, 17, 9)
    b.block("9c4a36", 63, 19, 72, 40)
    b.block("fff4dc", 24, 46, 76, 84)
    b.shape("dc4433", 14, 49, 50, 16, 86, 49)
    b.disc("fff4dc", 50, 36, 5)
    b.shape("e8d3a0", 32, 84, 46, 84, 52, 112, 24, 112)
    b.block("8a5428", 32, 59, 46, 84)
    b.disc("ffd93b", 43, 72, 1.3)
    b.block("ffcf3b", 54, 58, 69, 72)
    b.line(
        "8a5428", 1.4, 54, 58, 69, 58, 69, 72, 54, 72, 54, 58, 61.5, 58, 61.5, 72, 61.5, 65, 54, 65, 69, 65
    )


def _shortcut(b: Brush) -> None:
    land(b, "b8e070", "8ccb58", "8ccb58")
    b.curve("f4e6b8", 7, 20, 80, 52, 96, 44, 62, 88, 80, 82, 44)
    b.curve("ffffff", 13, 20, 76, 20, 32, 62, 30)
    b.shape("ffffff", 56, 9, 90, 32, 56, 52)
    b.curve("f0641e", 8, 20, 76, 20, 32, 62, 30)
    b.shape("f0641e", 59, 14.5, 85, 32, 59, 47)


def _flip_two(b: Brush) -> None:
    b.wash("ffb05c", "f57f4a")
    for x, y, angle, pips in ((33, 43, -0.25, (0,)), (65, 58, 0.2, (-8, 8))):
        tile = b.at(x, y, 1, angle)
        tile.block("7a3418", -20, -23, 20, 23)
        tile.block("fffaf0", -18, -21, 18, 21)
        for pip in pips:
            tile.star("2f6ad6", pip * 0.8, pip, 13 if len(pips) == 1 else 10)


def _swap(b: Brush) -> None:
    b.wash("35bdb4", "178a96")
    for ink, angle in (("ffffff", 0), ("ffd93b", math.pi)):
        arrow = b.at(50, 50, 1, angle)
        arrow.curve(ink, 9, -30, -6, -22, -28, 14, -25)
        arrow.shape(ink, 14, -40, 37, -17, 6, -10)


def _dead_end(b: Brush) -> None:
    land(b, "ded7c8", "c9bfa8", "8f8064")
    for x in (26, 74):
        b.line("5e4128", 6, x, 52, x, 87)
    b.block("ffffff", 11, 58, 89, 74)
    for x in (12, 33, 54, 74):
        b.shape("d8302c", x + 5, 58, x + 15, 58, x + 10, 74, x, 74)
    b.disc("ffffff", 50, 33, 23)
    b.disc("d8302c", 50, 33, 20.5)
    b.block("ffffff", 36, 29, 64, 37)


DRAWINGS = {
    "blue-dog": _blue_dog,
    "night-spirit": _night_spirit,
    "strawberries": _strawberries,
    "cave": _cave,
    "campfire": _campfire,
    "doll": _doll,
    "forest": _forest,
    "house": _house,
    "shortcut": _shortcut,
    "flip-two": _flip_two,
    "swap": _swap,
    "dead-end": _dead_end,
}
FACES = tuple(DRAWINGS)


def demo_face(draw: Callable[[Brush], None]) -> Array:
    brush = Brush(SIDE, DARK)
    draw(brush.at(50, 50, 0.94).at(-50, -50))
    brush.frame("fffaf0", 0, 4.5)
    return brush.pixels
