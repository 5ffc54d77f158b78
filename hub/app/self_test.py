"""Referees one turn on the simulated table, from its pictures. It fails if numpy and OpenCV do not work.

`doctor` runs it as a program of its own, since a broken library may crash whatever has loaded it.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

import cv2
import numpy as np

from firmware.sim import table as sim
from hub.demo.table import tapped_photos
from hub.devices.film_replay import FilmReplay
from hub.play.session import Session
from hub.rules import moles
from hub.store.box import learn_look
from hub.store.boxes import Boxes
from hub.store.log import Log

FLIPPED = ("2", "6", "9")


def rehearse(data: Path) -> str | None:
    """What went wrong, if anything."""
    box, boxes = sim.demo_mole_box(), Boxes(data)
    boxes.keep(boxes.box(moles.NAME), learn_look(moles.NAME, tapped_photos(sim.lesson(box))))
    session = Session(Log(), boxes, Random(0))
    session.start({"game": moles.NAME, "players": ["A", "B"], "by_hand": True})
    table = sim.MoleTable(box)
    for hole in FLIPPED:
        table.wait(1.2)
        table.flip(hole, instantly=True)
    replay, camera = FilmReplay(session), sim.FilmCamera(table)
    camera.open()
    while frame := camera.read():
        replay.show(frame)
    replay.finish()
    seen = [step.move for step in session.referee.match.steps]
    if seen != [moles.Flip(hole, table.planned.shows[hole]) for hole in FLIPPED]:
        return f"{len(seen)} moves were read, and they are not the {len(FLIPPED)} that were played"
    return None


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="molehill-") as scratch:
        wrong = rehearse(Path(scratch))
    print(f"OpenCV {cv2.__version__} and numpy {np.__version__}")
    sys.exit(wrong)
