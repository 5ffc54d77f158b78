"""Runs the demo's players, one errand at a time, on a thread of their own."""

import logging
import threading
from collections.abc import Callable
from random import Random

from hub.demo import laying
from hub.demo.player import Call, Errand, Family, HubState, Stuck
from hub.demo.table import DemoTable
from hub.formats.errors import BadInput, NotNow
from hub.play.events import CAMERA
from hub.play.session import Session

TICK = 0.1  # seconds, as between the camera's frames
log = logging.getLogger(__name__)


def check_playable(session: Session) -> None:
    """Refuses, with the reason, a game that the simulated table cannot play."""
    follower, referee = session.playing, session.referee
    if referee.ended:
        raise NotNow("game-over", "the game is over; start another")
    if follower.paused:
        raise NotNow("is-paused", "the game is paused; resume it first")
    if pieces := laying.lacking(referee.match):
        message = f"the simulated box has no {', '.join(pieces)}; enter the moves, or start a short game"
        raise NotNow("demo-lacks", message, pieces=pieces)
    if CAMERA not in follower.watched:
        raise NotNow("demo-unwatched", "the camera is not following this game; teach its box again")


class DemoRunner:
    def __init__(self, table: DemoTable, read: Call, call: Call, random: Random) -> None:
        self.family = Family(table, call, random)
        self._table = table
        self._read, self._call = read, call
        self._running: tuple[int, Errand] | None = None
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="demo", daemon=True)

    @property
    def busy(self) -> bool:
        running = self._running
        return running is not None and running[0] == self._table.match.id

    def check_free(self) -> None:
        if self.busy:
            raise NotNow("demo-busy", "the simulated players are still moving; wait until `busy` is false")

    def begin(self, errand: Callable[[Family], Errand]) -> None:
        with self._lock:
            self.check_free()
            self._read(check_playable)
            self._running = (self._table.match.id, errand(self.family))

    def tick(self) -> None:
        with self._lock:
            if self._running is None:
                self._table.stand_pawns()
            elif not self._advance(*self._running):
                self._running = None

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _advance(self, game: int, errand: Errand) -> bool:
        hub_state = self.family.hub_state = self._read(HubState.at)
        state = hub_state.match.state
        if hub_state.match.id != game or hub_state.paused or (state and state.over):
            return False
        try:
            next(errand)
        except StopIteration:
            return False
        except (Stuck, BadInput):  # the visitor may have played at the same moment
            self._call(lambda session: session.notices.say("demo-stuck"))
            return False
        return True

    def _run(self) -> None:
        while not self._stopping.wait(TICK):
            try:
                self.tick()
            except Exception:
                log.exception("the demo's players failed")
                self._running = None
