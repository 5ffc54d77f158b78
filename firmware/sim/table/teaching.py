"""The photos and taps with which an owner teaches a box."""

import math
from dataclasses import dataclass, replace

from firmware.signals import Pixels
from firmware.sim.table.art.faces import FACES
from firmware.sim.table.lights import DAYLIGHT, Lighting
from firmware.sim.table.moles import MoleBox
from firmware.sim.table.painter import Painter
from firmware.sim.table.scene import BACK, TableLayout, TableScene
from firmware.sim.table.space import Rng, pick, polar, seeded, shuffled
from firmware.sim.table.tiles import TileBox
from firmware.sim.table.viewpoint import Viewpoint, seeded_view

TAP_SLIP = 2.5  # The most millimetres by which a tap misses a piece's middle.


@dataclass(frozen=True)
class SimTap:
    x: int
    y: int
    shows: str
    slot: str | None = None


@dataclass(frozen=True)
class SimPhoto:
    file: str
    pixels: Pixels
    taps: tuple[SimTap, ...]


@dataclass(frozen=True)
class SimLesson:
    photos: tuple[SimPhoto, ...]


def own_view(box: MoleBox | TileBox) -> Viewpoint:
    """The camera that goes with a box, unless another is given."""
    return seeded_view(box.seed, box.span, box.top)


def lesson(box: MoleBox | TileBox, *, view: Viewpoint | None = None, light: Lighting = DAYLIGHT) -> SimLesson:
    """Moles: the empty board, the pairs, and the pairs turned over. Tiles: the faces, then the backs."""
    rng = seeded("lesson", box.seed)
    layouts = _layouts(box, TableLayout(view or own_view(box), light, {}, {}), rng)
    painter, photos = Painter(), []
    for number, layout in enumerate(layouts, 1):
        scene = TableScene(box, layout)
        photos.append(SimPhoto(f"teach/{number}.jpg", painter.paint(scene, rng), _taps(scene, rng)))
    return SimLesson(tuple(photos))


def lesson_layouts(box: MoleBox | TileBox, view: Viewpoint) -> list[TableLayout]:
    """How the table lies in each photo of `lesson`."""
    return _layouts(box, TableLayout(view, DAYLIGHT, {}, {}), seeded("lesson", box.seed))


def _layouts(box: MoleBox | TileBox, blank: TableLayout, rng: Rng) -> list[TableLayout]:
    return _mole_layouts(box, blank, rng) if isinstance(box, MoleBox) else _tile_layouts(box, blank, rng)


def _mole_layouts(box: MoleBox, blank: TableLayout, rng: Rng) -> list[TableLayout]:
    pairs = box.shuffled(rng)
    turned = {hole: box.laid(rng, pair.turned()) for hole, pair in pairs.items()}
    # Handling the pairs moves the box a little between photos.
    return [
        replace(
            blank, places=box.holes, pieces=pieces, pose=blank.pose.moved(*rng.normal(0, (1.5, 1.5, 0.008)))
        )
        for pieces in ({}, pairs, turned)
    ]


def _tile_layouts(box: TileBox, blank: TableLayout, rng: Rng) -> list[TableLayout]:
    """Each face once or twice, in rows of which the last may be short."""
    twice = shuffled(rng, FACES)[: pick(rng, (0, 3, 7, 11))]
    tiles = shuffled(rng, [*FACES, *twice])
    places = dict(list(box.slots((math.ceil(len(tiles) / 5), 5)).items())[: len(tiles)])
    face_up = {slot: tile.turned() for slot, tile in box.dealt(rng, list(places), tiles).items()}
    grid = box.slots((4, 5))
    face_down = box.dealt(rng, list(grid), (FACES * 2)[: len(grid)])
    return [replace(blank, places=places, pieces=face_up), replace(blank, places=grid, pieces=face_down)]


def _taps(scene: TableScene, rng: Rng) -> tuple[SimTap, ...]:
    taps, shows = [], scene.shows
    for place, (x, y) in scene.centres.items():
        dx, dy = polar(rng.uniform(0, TAP_SLIP) * scene.layout.view.zoom, rng.uniform(0, math.tau))
        named = isinstance(scene.box, MoleBox) or shows[place] == BACK
        taps.append(SimTap(round(x + dx), round(y + dy), shows[place], place if named else None))
    return tuple(taps)
