"""The table at one instant, as a frozen value, and the truth about it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Protocol

import numpy as np

from firmware.sim.table.hand import SimHand
from firmware.sim.table.lights import Lighting
from firmware.sim.table.shapes import Print
from firmware.sim.table.space import QUARTER, Array, Colour, Placement, Point, Point3, Rng, polar, require
from firmware.sim.table.sprites import Drawable, Sprite
from firmware.sim.table.viewpoint import Viewpoint

EMPTY = "empty"
BACK = "back"
CARRYING_REACH = 150.0  # Millimetres from the fingers, beyond which what they carry can hide nothing.


@dataclass(frozen=True)
class SimPiece:
    """A pair of moles or a tile, and how it lies on its place."""

    shows: str
    beneath: str
    pose: Placement = field(default_factory=Placement)

    def turned(self) -> "SimPiece":
        return SimPiece(self.beneath, self.shows, self.pose)


@dataclass(frozen=True)
class TableLayout:
    """All but the hands. Places and pawns are in the game's own frame, which lies at `pose`."""

    view: Viewpoint
    light: Lighting
    places: Mapping[str, Point]
    pieces: Mapping[str, SimPiece]
    pose: Placement = field(default_factory=Placement)
    pawns: Mapping[int, Point] = field(default_factory=dict)
    clutter: tuple[Drawable, ...] = ()

    def where(self, place: str) -> Placement:
        """Where a place's piece lies on the table, or would."""
        require("place", place, self.places)
        x, y = self.places[place]
        own = self.pieces[place].pose if place in self.pieces else Placement()
        return Placement(*self.pose.carry(x + own.x, y + own.y), self.pose.angle + own.angle)

    def put(self, place: str, piece: SimPiece) -> "TableLayout":
        return replace(self, pieces={**self.pieces, place: piece})

    def without(self, place: str) -> "TableLayout":
        return replace(self, pieces={name: piece for name, piece in self.pieces.items() if name != place})


def nudged(rng: Rng, pose: Placement) -> Placement:
    """Pushed by about a centimetre and a few degrees, but never far from the middle nor far from square."""
    x, y = polar(rng.uniform(7, 13), math.atan2(-pose.y, -pose.x) + rng.uniform(-1, 1))
    if (pose.x, pose.y) == (0, 0):
        x, y = polar(math.hypot(x, y), rng.uniform(0, math.tau))
    square = round(pose.angle / QUARTER) * QUARTER
    return Placement(pose.x + x, pose.y + y, square + rng.uniform(-0.07, 0.07))


class SimBox(Protocol):
    """What the painter and the hands need to know of either game."""

    @property
    def seed(self) -> int: ...

    @property
    def cloth(self) -> Print: ...

    @property
    def top(self) -> float:
        """The height of the surface that the pieces stand on."""

    @property
    def span(self) -> float:
        """The side of the square that the camera must see, with room for a nudge."""

    @property
    def sleeves(self) -> tuple[Colour, ...]:
        """The colours most likely to be taken for a piece."""

    def drawables(self, layout: TableLayout) -> list[Drawable]: ...

    def laid(self, rng: Rng, piece: SimPiece) -> SimPiece:
        """The piece as a hand leaves it."""

    def centre(self, layout: TableLayout, place: str) -> Point3:
        """The middle of what the camera sees of a place."""

    def samples(self, layout: TableLayout, place: str) -> Array:
        """Points spread evenly over what the camera sees of a place."""

    def held(self, piece: SimPiece, at: Point3, heading: float, turn: float) -> list[Drawable]:
        """A piece in the air, `turn` of the way (0 to 1) to showing its other side."""


@dataclass(frozen=True)
class TableScene:
    box: SimBox
    layout: TableLayout
    hands: tuple[SimHand, ...] = ()
    carried: tuple[Drawable, ...] = ()

    def drawables(self) -> list[Drawable]:
        return [*self.box.drawables(self.layout), *self.layout.clutter, *self.carried, *self.hands]

    @property
    def shows(self) -> dict[str, str]:
        pieces = self.layout.pieces
        return {place: pieces[place].shows if place in pieces else EMPTY for place in self.layout.places}

    @property
    def beneath(self) -> dict[str, str]:
        pieces = self.layout.pieces
        return {place: pieces[place].beneath if place in pieces else EMPTY for place in self.layout.places}

    @property
    def centres(self) -> dict[str, Point]:
        """Where each place lies in the picture."""
        layout = self.layout
        return {place: layout.view.pixel(self.box.centre(layout, place)) for place in layout.places}

    @property
    def hidden(self) -> dict[str, float]:
        """The share of each place that is behind a hand or what it carries, or outside the picture."""
        return self.hidden_of(self.layout.places)

    def hidden_of(self, places: Iterable[str]) -> dict[str, float]:
        view, shares = self.layout.view, {}
        for place in places:
            samples = self.box.samples(self.layout, place)
            pixels = view.project(samples)[:, :2]
            unseen = ((pixels < 0) | (pixels >= view.size)).any(1)
            for hand in self.hands:
                unseen |= hand.hides(view, pixels)
            if any(math.dist(hand.grip.at[:2], samples[0, :2]) < CARRYING_REACH for hand in self.hands):
                for sprite in self._carried_sprites:
                    unseen |= sprite.hides(pixels)
            shares[place] = float(np.mean(unseen))
        return shares

    @cached_property
    def _carried_sprites(self) -> list[Sprite]:
        view, light = self.layout.view, self.layout.light
        return [sprite for drawable in self.carried for sprite in drawable.sprites(view, light)]

    def place_at(self, x: float, y: float) -> str | None:
        """The place under a click on the picture, if any is near."""
        for place, centre in sorted(self.centres.items(), key=lambda item: math.dist(item[1], (x, y)))[:1]:
            pixels = self.layout.view.project(self.box.samples(self.layout, place))[:, :2]
            if math.dist(centre, (x, y)) <= 1.5 * np.abs(pixels - centre).max():
                return place
        return None
