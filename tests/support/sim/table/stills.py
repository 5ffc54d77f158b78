"""Seeded photos to test a reader on, with the truth about each."""

import math
from dataclasses import dataclass, replace

from firmware.signals import Pixels
from firmware.sim.table.art.brush import Brush, hsv
from firmware.sim.table.art.faces import FACES
from firmware.sim.table.hand import Grip, SimHand, seeded_person
from firmware.sim.table.moles import MoleBox
from firmware.sim.table.painter import Painter
from firmware.sim.table.scene import TableLayout, TableScene
from firmware.sim.table.shapes import Block, Peg, Print, Sheet
from firmware.sim.table.space import QUARTER, Placement, Point, Rng, pick, polar, require, seeded, shuffled
from firmware.sim.table.sprites import Drawable
from firmware.sim.table.teaching import own_view
from firmware.sim.table.tiles import Grid, TileBox
from firmware.sim.table.viewpoint import Viewpoint
from tests.support.sim.table.knocks import bumped, nudged
from tests.support.sim.table.lights import LIGHTS, seeded_light
from tests.support.sim.table.strangers import STRANGERS
from tests.support.sim.table.truth import hidden

MOLE_DISTURBANCES = ("none", "hand", "lifted", "nudge", "quarter-turn", "clutter")
TILE_DISTURBANCES = ("none", "hand", "lifted", "nudge", "pawn", "clutter")
STRANGER_CHANCE = 0.06  # That a face-up tile bears a picture that was never taught.


@dataclass(frozen=True)
class Still:
    pixels: Pixels
    labels: dict[str, str]  # What each place truly shows, hidden or not.
    hidden: dict[str, float]  # From 0 to 1.
    centres: dict[str, Point]
    light: str
    disturbance: str
    grid: Grid | None  # For tiles.

    @property
    def expected(self) -> dict[str, str]:
        """The labels, with `unknown` for the faces that were never taught."""
        return {place: "unknown" if label in STRANGERS else label for place, label in self.labels.items()}


@dataclass(frozen=True)
class _ClutteredScene(TableScene):
    clutter: tuple[Drawable, ...] = ()

    def drawables(self) -> list[Drawable]:
        return [*super().drawables(), *self.clutter]


def still(
    box: MoleBox | TileBox,
    seed: int,
    *,
    light: str | None = None,
    disturbance: str | None = None,
    grid: Grid | None = None,
    view: Viewpoint | None = None,
) -> Still:
    """What is not given comes from the seed. The camera has always crept a little since the lesson."""
    rng = seeded("still", box.seed, seed)
    known = MOLE_DISTURBANCES if isinstance(box, MoleBox) else TILE_DISTURBANCES
    own_light, own_disturbance = pick(rng, LIGHTS), pick(rng, known)
    light, disturbance = light or own_light, disturbance or own_disturbance
    require("disturbance", disturbance, known)
    lamp = seeded_light(light, int(rng.integers(1 << 30)))
    layout = TableLayout(bumped(rng, view or own_view(box), 0.2), lamp, {}, {})
    if isinstance(box, MoleBox):
        grid, layout = None, replace(layout, places=box.holes, pieces=box.shuffled(rng))
    else:
        own_grid = pick(rng, ((4, 5), (5, 5)))
        grid = grid or own_grid
        layout = _half_played(box, replace(layout, places=box.slots(grid)), rng)
    scene = _disturbed(box, layout, disturbance, rng)
    return Still(
        Painter().paint(scene, rng), scene.shows, hidden(scene), scene.centres, light, disturbance, grid
    )


def _half_played(box: TileBox, layout: TableLayout, rng: Rng) -> TableLayout:
    tiles = [pick(rng, STRANGERS if rng.random() < STRANGER_CHANCE else FACES) for _ in layout.places]
    dealt, face_up = box.dealt(rng, list(layout.places), tiles), rng.uniform(0.05, 0.6)
    pieces = {slot: tile.turned() if rng.random() < face_up else tile for slot, tile in dealt.items()}
    return replace(layout, pieces=pieces)


def _disturbed(box: MoleBox | TileBox, layout: TableLayout, disturbance: str, rng: Rng) -> TableScene:
    places = shuffled(rng, list(layout.places))
    match disturbance:
        case "hand":
            return TableScene(box, layout, (_hand_over(box, layout.where(places[0]), rng),))
        case "lifted":
            for place in places[: pick(rng, (1, 1, 2))]:
                layout = layout.without(place)
        case "nudge":
            layout = replace(layout, pose=nudged(rng, layout.pose))
        case "quarter-turn":
            layout = replace(layout, pose=nudged(rng, Placement(0, 0, QUARTER * int(rng.integers(1, 4)))))
        case "clutter":
            return _ClutteredScene(box, layout, clutter=clutter(rng, box.span))
        case "pawn" if isinstance(box, TileBox):
            rows = sorted({slot[0] for slot in places})
            border = [slot for slot in places if slot[0] in (rows[0], rows[-1]) or slot[1:] == "1"]
            spots = [box.beside(layout.places, slot) for slot in border[: int(rng.integers(1, 5))]]
            layout = replace(layout, pawns=dict(enumerate(spots)))
    return TableScene(box, layout)


def _hand_over(box: MoleBox | TileBox, place: Placement, rng: Rng) -> SimHand:
    person = seeded_person(int(rng.integers(1 << 30)), box.sleeves)
    x, y = polar(-rng.uniform(0, 70), person.side)
    pinch, point = pick(rng, ((0, 0), (0.4, 0), (1, 0), (0, 1)))
    return SimHand(
        person, Grip((place.x + x, place.y + y, box.top + rng.uniform(20, 45)), pinch, point), box.top
    )


def clutter(rng: Rng, span: float) -> tuple[Drawable, ...]:
    """Cards, crayons and balls, left and right of a game of that span."""
    drawables: list[Drawable] = []
    for _ in range(int(rng.integers(3, 7))):
        x = pick(rng, (-1, 1)) * (span / 2 + rng.uniform(32, 60))
        pose = Placement(x, rng.uniform(-0.5, 0.5) * span, rng.uniform(0, math.tau))
        ink, kind = hsv(rng.random(), 0.8, rng.uniform(0.3, 0.9)), pick(rng, ("card", "crayon", "ball"))
        if kind == "card":
            corners = pose.corners(50, 72, 1 + len(drawables) / 10)
            drawables += [Block(corners, 1, ink), Sheet(_card(rng), corners)]
        else:
            half, radius = (40, 4.5) if kind == "crayon" else (0, rng.uniform(10, 24))
            drawables.append(
                Peg((*pose.carry(-half, 0), radius), (*pose.carry(half, 0), radius), radius, (ink, ink))
            )
    return tuple(drawables)


def _card(rng: Rng) -> Print:
    brush = Brush(96, hsv(rng.random(), 0.3, 0.9))
    for x, y in rng.uniform(25, 75, (4, 2)):
        brush.disc(hsv(rng.random(), 0.85, 0.8), x, y, 14, 10)
    brush.frame("f4f0e6", 0, 6)
    return Print(brush.pixels, 0.06)
