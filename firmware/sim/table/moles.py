"""Boxes of Up and Down: a board with ten holes, and ten pairs of moles."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from firmware.sim.table.art import meadow
from firmware.sim.table.art.brush import blend, colour
from firmware.sim.table.art.wood import wood
from firmware.sim.table.scene import SimPiece, TableLayout
from firmware.sim.table.shapes import Block, Dot, Hole, Peg, Print, Sheet
from firmware.sim.table.space import Colour, Placement, Point, Point3, Rng, polar, seeded, shuffled
from firmware.sim.table.sprites import Drawable
from firmware.wiring import HOLES

PAINTS = {"red": "d62e2a", "green": "2c9e45", "blue": "2a62d0", "yellow": "f2cc2a", "black": "2c2a2e"}
COLOURS = tuple(PAINTS)
PAIRS = tuple(combinations(COLOURS, 2))


@dataclass(frozen=True, eq=False)
class MoleBox:
    seed: int
    cloth: Print
    art: Print
    side: float
    top: float
    holes: Mapping[str, Point]
    hole_radius: float
    earth: Colour
    hole_bottom: Colour
    paints: Mapping[str, Colour]
    face: tuple[Dot, ...]
    rise: float  # Of the centre of a mole's head, above the board.
    gloss: float
    spin: float = math.pi  # How far from facing the viewer a mole may be left.

    @property
    def span(self) -> float:
        return self.side + 50

    @property
    def sleeves(self) -> tuple[Colour, ...]:
        return tuple(self.paints.values())

    @property
    def mole_radius(self) -> float:
        return self.hole_radius * 0.96

    def drawables(self, layout: TableLayout) -> list[Drawable]:
        corners = layout.pose.corners(self.side, self.side, self.top)
        sides = Block(corners, self.top, blend(self.earth, "305020", 0.5))
        return [sides, Sheet(self.art, corners), *(self._place(layout, hole) for hole in layout.places)]

    def _place(self, layout: TableLayout, hole: str) -> Drawable:
        pose = layout.where(hole)
        foot = (pose.x, pose.y, self.top)
        if hole not in layout.pieces:
            return Hole(foot, self.hole_radius, blend(self.earth, "000000", 0.35), self.hole_bottom)
        paint, head = self.paints[layout.pieces[hole].shows], (pose.x, pose.y, self.top + self.rise)
        return Peg(foot, head, self.mole_radius, (paint, paint), self.top, self.gloss, self.face, pose.angle)

    def centre(self, layout: TableLayout, place: str) -> Point3:
        pose = layout.where(place)
        return pose.x, pose.y, self.top + (self.rise if place in layout.pieces else 0)

    def held(self, piece: SimPiece, at: Point3, heading: float, turn: float) -> list[Drawable]:
        half = self.rise + self.mole_radius / 2
        up, aside = polar(half, turn * math.pi)
        x, y = polar(aside, heading + math.pi / 2)
        middle = at[2] - half
        foot, head = (at[0] - x, at[1] - y, middle - up), (at[0] + x, at[1] + y, middle + up)
        paints = (self.paints[piece.beneath], self.paints[piece.shows])
        return [Peg(foot, head, self.mole_radius, paints, min(self.top, middle), self.gloss)]

    def laid(self, rng: Rng, piece: SimPiece) -> SimPiece:
        return replace(piece, pose=Placement(0, 0, rng.uniform(-self.spin, self.spin)))

    def shuffled(self, rng: Rng) -> dict[str, SimPiece]:
        """The ten pairs, each in any hole, either way up."""
        pairs = (shuffled(rng, pair) for pair in shuffled(rng, PAIRS))
        return {
            hole: self.laid(rng, SimPiece(up, down)) for hole, (up, down) in zip(HOLES, pairs, strict=True)
        }


def on_head(x: float, y: float, radius: float, ink: str | None) -> Dot:
    return Dot((x, y, math.sqrt(max(1 - x * x - y * y, 0))), radius, colour(ink) if ink else None)


def _demo_face() -> tuple[Dot, ...]:
    """Small eyes, a pale muzzle, a big nose, two teeth, and digging paws."""
    dots = [on_head(side * 0.06, 0.6, 0.085, "ffffff") for side in (-1, 1)]
    for side in (-1, 1):
        dots += [on_head(side * 0.2, 0.33, 0.25, None), on_head(side * 0.8, 0.68, 0.19, "f0ab9e")]
        dots += [on_head(side * x, y, 0.075, "fbd9cc") for x, y in ((1.0, 0.8), (0.86, 0.92), (0.68, 0.9))]
        dots += [on_head(side * x, y, 0.025, "302428") for x, y in ((0.33, 0.31), (0.26, 0.43))]
        dots += [on_head(side * 0.32, -0.14, 0.15, "fafafa"), on_head(side * 0.3, -0.12, 0.105, "18141a")]
    return (*dots, on_head(0, 0.16, 0.19, "f5849c"), on_head(-0.05, 0.1, 0.05, "ffe0e6"))


def demo_mole_box() -> MoleBox:
    """A meadow with a path and a duck pond, the holes in rows of three, four and three."""
    side, radius, earth, rng = 260.0, 15.5, colour("96643a"), seeded("demo moles")
    rows = (
        [(24, 21), (51, 18), (78, 20)],
        [(14, 51), (38, 53), (62, 50), (86, 54)],
        [(18, 80), (41, 83), (63, 76)],
    )
    spots = [spot for row in rows for spot in row]
    brush = meadow.demo_meadow(spots)
    for spot in spots:
        meadow.dig(brush, rng, spot, 100 * radius / side, 1.5, earth)
    holes = [((x - 50) * side / 100, (y - 50) * side / 100) for x, y in spots]
    return MoleBox(
        seed=0,
        cloth=Print(wood(rng, "e2c398")),
        art=Print(brush.pixels),
        side=side,
        top=36,
        holes=dict(zip(HOLES, holes, strict=True)),
        hole_radius=radius,
        earth=earth,
        hole_bottom=colour("1c120c"),
        paints={name: colour(paint) for name, paint in PAINTS.items()},
        face=_demo_face(),
        rise=10,
        gloss=0.25,
        spin=0.35,
    )
