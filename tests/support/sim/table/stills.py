"""Seeded photos to test a reader on, with the truth about each."""

import math
from dataclasses import dataclass, replace

from firmware.signals import Pixels
from firmware.sim.table.art.brush import Brush, hsv
from firmware.sim.table.art.faces import FACES, STRANGERS
from firmware.sim.table.hand import Grip, Hand, seeded_person
from firmware.sim.table.lights import LIGHTS, seeded_light
from firmware.sim.table.moles import MoleBox
from firmware.sim.table.painter import Painter
from firmware.sim.table.scene import Layout, Scene, nudged
from firmware.sim.table.space import QUARTER, Dice, Point, Pose, pick, polar, require, seeded, shuffled
from firmware.sim.table.sprites import Thing
from firmware.sim.table.teaching import own_view
from firmware.sim.table.things import Block, Peg, Print, Sheet
from firmware.sim.table.tiles import Grid, TileBox
from firmware.sim.table.view import Viewpoint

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
    dice = seeded("still", box.seed, seed)
    known = MOLE_DISTURBANCES if isinstance(box, MoleBox) else TILE_DISTURBANCES
    own_light, own_disturbance = pick(dice, LIGHTS), pick(dice, known)
    light, disturbance = light or own_light, disturbance or own_disturbance
    require("disturbance", disturbance, known)
    lamp = seeded_light(light, int(dice.integers(1 << 30)))
    layout = Layout((view or own_view(box)).bumped(dice, 0.2), lamp, {}, {})
    if isinstance(box, MoleBox):
        grid, layout = None, replace(layout, places=box.holes, pieces=box.shuffled(dice))
    else:
        own_grid = pick(dice, ((4, 5), (5, 5)))
        grid = grid or own_grid
        layout = _half_played(box, replace(layout, places=box.slots(grid)), dice)
    scene = _disturbed(box, layout, disturbance, dice)
    return Still(
        Painter().paint(scene, dice), scene.shows, scene.hidden, scene.centres, light, disturbance, grid
    )


def _half_played(box: TileBox, layout: Layout, dice: Dice) -> Layout:
    tiles = [pick(dice, STRANGERS if dice.random() < STRANGER_CHANCE else FACES) for _ in layout.places]
    dealt, face_up = box.dealt(dice, list(layout.places), tiles), dice.uniform(0.05, 0.6)
    pieces = {slot: tile.turned() if dice.random() < face_up else tile for slot, tile in dealt.items()}
    return replace(layout, pieces=pieces)


def _disturbed(box: MoleBox | TileBox, layout: Layout, disturbance: str, dice: Dice) -> Scene:
    places = shuffled(dice, list(layout.places))
    match disturbance:
        case "hand":
            return Scene(box, layout, (_hand_over(box, layout.where(places[0]), dice),))
        case "lifted":
            for place in places[: pick(dice, (1, 1, 2))]:
                layout = layout.without(place)
        case "nudge":
            layout = replace(layout, pose=nudged(dice, layout.pose))
        case "quarter-turn":
            layout = replace(layout, pose=nudged(dice, Pose(0, 0, QUARTER * int(dice.integers(1, 4)))))
        case "clutter":
            layout = replace(layout, clutter=clutter(dice, box.span))
        case "pawn" if isinstance(box, TileBox):
            rows = sorted({slot[0] for slot in places})
            border = [slot for slot in places if slot[0] in (rows[0], rows[-1]) or slot[1:] == "1"]
            spots = [box.beside(layout.places, slot) for slot in border[: int(dice.integers(1, 5))]]
            layout = replace(layout, pawns=dict(enumerate(spots)))
    return Scene(box, layout)


def _hand_over(box: MoleBox | TileBox, place: Pose, dice: Dice) -> Hand:
    person = seeded_person(int(dice.integers(1 << 30)), box.sleeves)
    x, y = polar(-dice.uniform(0, 70), person.side)
    pinch, point = pick(dice, ((0, 0), (0.4, 0), (1, 0), (0, 1)))
    return Hand(
        person, Grip((place.x + x, place.y + y, box.top + dice.uniform(20, 45)), pinch, point), box.top
    )


def clutter(dice: Dice, span: float) -> tuple[Thing, ...]:
    """Cards, crayons and balls, left and right of a game of that span."""
    things: list[Thing] = []
    for _ in range(int(dice.integers(3, 7))):
        x = pick(dice, (-1, 1)) * (span / 2 + dice.uniform(32, 60))
        pose = Pose(x, dice.uniform(-0.5, 0.5) * span, dice.uniform(0, math.tau))
        ink, kind = hsv(dice.random(), 0.8, dice.uniform(0.3, 0.9)), pick(dice, ("card", "crayon", "ball"))
        if kind == "card":
            corners = pose.corners(50, 72, 1 + len(things) / 10)
            things += [Block(corners, 1, ink), Sheet(_card(dice), corners)]
        else:
            half, radius = (40, 4.5) if kind == "crayon" else (0, dice.uniform(10, 24))
            things.append(
                Peg((*pose.carry(-half, 0), radius), (*pose.carry(half, 0), radius), radius, (ink, ink))
            )
    return tuple(things)


def _card(dice: Dice) -> Print:
    brush = Brush(96, hsv(dice.random(), 0.3, 0.9))
    for x, y in dice.uniform(25, 75, (4, 2)):
        brush.disc(hsv(dice.random(), 0.85, 0.8), x, y, 14, 10)
    brush.frame("f4f0e6", 0, 6)
    return Print(brush.pixels, 0.06)
