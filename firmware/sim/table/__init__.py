"""A table that moves and paints its pieces, and a camera over it. All of it follows from seeds.

Boxes, teaching photos and stills:

    box = mole_box(7)            # or mole_box(7, markers=False), tile_box(7), demo_mole_box()...
    taught = lesson(box)         # .photos, each with .pixels and .taps (x, y, shows, slot)
    taught.write(folder)         # the photos and teach.json, whose path it returns
    photo = still(box, 3)        # or still(box, 3, light="glare", disturbance="hand")
    photo.pixels, photo.grid     # what a reader is given
    photo.expected, photo.hidden # by place: the right label, and the share that is out of sight

Each box has a 640x480 camera of its own. For another, pass
`view=seeded_view(seed, box.span, box.top, (1024, 768))` to both `lesson` and `still`.
"""

from firmware.sim.table.art.backs import BACKS
from firmware.sim.table.art.cloths import CLOTHS
from firmware.sim.table.art.faces import FACES, STRANGERS
from firmware.sim.table.hand import Person, seeded_person
from firmware.sim.table.lights import LIGHTS, Light, seeded_light
from firmware.sim.table.moles import COLOURS, HOLES, MoleBox, demo_mole_box, mole_box
from firmware.sim.table.stills import MOLE_DISTURBANCES, TILE_DISTURBANCES, Still, still
from firmware.sim.table.teaching import Lesson, Photo, Tap, lesson
from firmware.sim.table.tiles import TileBox, demo_tile_box, tile_box
from firmware.sim.table.view import View, demo_view, seeded_view

__all__ = [
    "BACKS",
    "CLOTHS",
    "COLOURS",
    "FACES",
    "HOLES",
    "LIGHTS",
    "MOLE_DISTURBANCES",
    "STRANGERS",
    "TILE_DISTURBANCES",
    "Lesson",
    "Light",
    "MoleBox",
    "Person",
    "Photo",
    "Still",
    "Tap",
    "TileBox",
    "View",
    "demo_mole_box",
    "demo_tile_box",
    "demo_view",
    "lesson",
    "mole_box",
    "seeded_light",
    "seeded_person",
    "seeded_view",
    "still",
    "tile_box",
]
