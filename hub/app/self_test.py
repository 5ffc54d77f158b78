"""Referees a turn on the simulated table, from its pictures. It fails if numpy and OpenCV do not work."""

import sys
import tempfile
from pathlib import Path
from random import Random

import cv2
import numpy as np

from firmware.sim import table as sim
from hub.app.parts import BOX_KINDS, open_session
from hub.demo.boxes import tapped_photos
from hub.devices.film_replay import FilmReplay
from hub.games import GAMES
from hub.store.box import learn_look
from hub.store.boxes import Boxes


def what_went_wrong(data: Path) -> str | None:
    demos = ((name, game.demo()) for name, game in GAMES.items() if game.demo)
    name, demo, test = next((name, demo, test) for name, demo in demos if (test := demo.self_test()))
    boxes = Boxes(data, BOX_KINDS)
    boxes.keep(boxes.box(name), learn_look(boxes.box(name), tapped_photos(sim.lesson(demo.box))))
    session = open_session(None, boxes, Random(0))
    session.start({"game": name, "players": ["A", "B"], **test.start})
    replay, camera = FilmReplay(session), sim.FilmCamera(test.table)
    camera.open()
    while frame := camera.read():
        replay.show(frame)
    replay.finish()
    seen = [step.move for step in session.referee.match.steps]
    if seen != test.moves:
        return f"{len(seen)} moves were read, and they are not the {len(test.moves)} that were played"
    return None


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="molehill-") as scratch:
        wrong = what_went_wrong(Path(scratch))
    print(f"OpenCV {cv2.__version__} and numpy {np.__version__}")
    sys.exit(wrong)
