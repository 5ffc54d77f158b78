"""Puts the simulated table and its players into a hub."""

import threading
from random import Random
from typing import TYPE_CHECKING

from hub.demo.openings import start_short_game
from hub.demo.routes import table_routes
from hub.demo.runner import DemoRunner
from hub.demo.table import DemoTable, teach
from hub.rules import moles, tiles
from hub.store.boxes import Boxes

if TYPE_CHECKING:
    from hub.app.hub import Hub


class LaterLesson:
    """Teaches a box while the page is loading, so that start-up does not wait for it."""

    def __init__(self, boxes: Boxes, game: str) -> None:
        self._thread = threading.Thread(target=teach, args=(boxes, game), name="lesson", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    stop = wait


def wire_demo(hub: "Hub") -> DemoTable:
    """It opens on a short game, unless the data folder holds one from last time."""
    session = hub.session
    first = session.referee.match.game if session.follower else moles.NAME
    teach(hub.boxes, first)
    table = DemoTable(session)
    errands = DemoRunner(table, hub.loop.read, hub.loop.call, Random(session.random.getrandbits(64)))
    lesson = LaterLesson(hub.boxes, tiles.NAME if first == moles.NAME else moles.NAME)
    hub.fit_camera(table)
    session.run(lambda _: session.follower or start_short_game(session, first), session.now)
    hub.workers += [errands, lesson]
    hub.areas.append(lambda api: table_routes(api, hub.gateway, table, errands, lesson.wait))
    return table
