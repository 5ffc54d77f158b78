"""The photos and taps with which an owner teaches a box."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2

from firmware.signals import Pixels
from firmware.sim.table.art.faces import FACES
from firmware.sim.table.lights import DAYLIGHT, Light
from firmware.sim.table.moles import MoleBox
from firmware.sim.table.painter import Painter
from firmware.sim.table.scene import BACK, Layout, Scene
from firmware.sim.table.space import Dice, pick, polar, seeded, shuffled
from firmware.sim.table.tiles import TileBox
from firmware.sim.table.view import Viewpoint, seeded_view

JPEG_QUALITY = 92
TAP_SLIP = 2.5  # The most millimetres by which a tap misses a piece's middle.


@dataclass(frozen=True)
class Tap:
    x: int
    y: int
    shows: str
    slot: str | None = None


@dataclass(frozen=True)
class Photo:
    file: str
    pixels: Pixels
    taps: tuple[Tap, ...]


@dataclass(frozen=True)
class SimLesson:
    game: str
    photos: tuple[Photo, ...]

    def as_json(self) -> dict[str, Any]:
        """The content of TEACH.json."""
        photos = [
            {
                "file": photo.file,
                "taps": [
                    {key: value for key, value in vars(tap).items() if value is not None}
                    for tap in photo.taps
                ],
            }
            for photo in self.photos
        ]
        return {"game": self.game, "photos": photos}

    def write(self, folder: Path) -> Path:
        """Writes the photos and `teach.json`, and returns the path of the latter."""
        for photo in self.photos:
            path = folder / photo.file
            path.parent.mkdir(parents=True, exist_ok=True)
            _, data = cv2.imencode(".jpg", photo.pixels, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
            path.write_bytes(data.tobytes())
        index = folder / "teach.json"
        index.write_text(json.dumps(self.as_json(), indent=1), encoding="utf-8")
        return index


def own_view(box: MoleBox | TileBox) -> Viewpoint:
    """The camera that goes with a box, unless another is given."""
    return seeded_view(box.seed, box.span, box.top)


def lesson(box: MoleBox | TileBox, *, view: Viewpoint | None = None, light: Light = DAYLIGHT) -> SimLesson:
    """Moles: the empty board, the pairs, and the pairs turned over. Tiles: the faces, then the backs."""
    dice, blank = seeded("lesson", box.seed), Layout(view or own_view(box), light, {}, {})
    if isinstance(box, MoleBox):
        game, layouts = "up-and-down", _mole_layouts(box, blank, dice)
    else:
        game, layouts = "chien-bleu", _tile_layouts(box, blank, dice)
    painter, photos = Painter(), []
    for number, layout in enumerate(layouts, 1):
        scene = Scene(box, layout)
        photos.append(Photo(f"teach/{number}.jpg", painter.paint(scene, dice), _taps(scene, dice)))
    return SimLesson(game, tuple(photos))


def _mole_layouts(box: MoleBox, blank: Layout, dice: Dice) -> list[Layout]:
    pairs = box.shuffled(dice)
    turned = {hole: box.laid(dice, pair.turned()) for hole, pair in pairs.items()}
    # Handling the pairs moves the box a little between photos.
    return [
        replace(
            blank, places=box.holes, pieces=pieces, pose=blank.pose.moved(*dice.normal(0, (1.5, 1.5, 0.008)))
        )
        for pieces in ({}, pairs, turned)
    ]


def _tile_layouts(box: TileBox, blank: Layout, dice: Dice) -> list[Layout]:
    """Each face once or twice, in rows of which the last may be short."""
    twice = shuffled(dice, FACES)[: pick(dice, (0, 3, 7, 11))]
    tiles = shuffled(dice, [*FACES, *twice])
    places = dict(list(box.slots((math.ceil(len(tiles) / 5), 5)).items())[: len(tiles)])
    face_up = {slot: tile.turned() for slot, tile in box.dealt(dice, list(places), tiles).items()}
    grid = box.slots((4, 5))
    face_down = box.dealt(dice, list(grid), (FACES * 2)[: len(grid)])
    return [replace(blank, places=places, pieces=face_up), replace(blank, places=grid, pieces=face_down)]


def _taps(scene: Scene, dice: Dice) -> tuple[Tap, ...]:
    taps, shows = [], scene.shows
    for place, (x, y) in scene.centres.items():
        dx, dy = polar(dice.uniform(0, TAP_SLIP) * scene.layout.view.zoom, dice.uniform(0, math.tau))
        named = isinstance(scene.box, MoleBox) or shows[place] == BACK
        taps.append(Tap(round(x + dx), round(y + dy), shows[place], place if named else None))
    return tuple(taps)
