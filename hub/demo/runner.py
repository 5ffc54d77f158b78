"""Runs the demo's players, one task at a time, on a thread of their own."""

import threading
from collections.abc import Callable, Mapping
from random import Random

from hub.demo.game import DemoGame
from hub.demo.player import Call, DemoPlayer, HubState, Mischief, Stuck, Task
from hub.demo.table import DemoTable
from hub.formats.errors import BadInput, NotNow
from hub.play.events import CAMERA
from hub.play.session import Session
from hub.play.worker import Worker

TICK = 0.1  # seconds, as between the camera's frames
ANIMALS = {"Zoé": "fox", "Ben": "owl"}


def start_short_game(session: Session, name: str, game: DemoGame) -> int:
    options = {"hints": list(ANIMALS), "animals": ANIMALS}
    return session.start(
        {"game": name, "players": list(ANIMALS), "options": options, **game.short_game(session)}
    )


class DemoRunner(Worker):
    supervised = False

    def __init__(
        self, table: DemoTable, games: Mapping[str, DemoGame], read: Call, call: Call, random: Random
    ) -> None:
        super().__init__("demo")
        self.mischief = Mischief()
        self._table = table
        self._games = games
        self._read, self._call = read, call
        self._random = random
        self._running: tuple[int, DemoPlayer, Task] | None = None
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        running = self._running
        return running is not None and running[0] == self._table.match.id

    def check_free(self) -> None:
        if self.busy:
            raise NotNow("demo-busy", "the simulated players are still moving; wait until `busy` is false")

    def check_playable(self, session: Session) -> None:
        """Refuses, with the reason, a game that the simulated table cannot play."""
        follower, referee = session.playing, session.referee
        if referee.ended:
            raise NotNow("game-over", "the game is over; start another")
        if follower.paused:
            raise NotNow("is-paused", "the game is paused; resume it first")
        game = self._games.get(referee.match.game)
        if game and (pieces := game.lacking(referee.match)):
            message = f"the simulated box has no {', '.join(pieces)}; enter the moves, or start a short game"
            raise NotNow("demo-lacks", message, pieces=pieces)
        if game is None or CAMERA not in follower.watched:
            raise NotNow("demo-unwatched", "the camera is not following this game; teach its box again")

    def begin(self, task: Callable[[DemoPlayer], Task]) -> None:
        with self._lock:
            self.check_free()
            self._read(self.check_playable)
            match = self._table.match
            player = self._games[match.game].player(self._table, self._call, self._random, self.mischief)
            self._running = (match.id, player, task(player))

    def step(self) -> float:
        with self._lock:
            going_on = False
            try:
                if self._running:
                    going_on = self._advance(*self._running)
                else:
                    with self._table.pieces() as pieces:
                        pieces.keep_up(pieces.match)
            finally:
                self._running = self._running if going_on else None
        return TICK

    def _advance(self, game: int, player: DemoPlayer, task: Task) -> bool:
        hub_state = player.hub_state = self._read(HubState.at)
        state = hub_state.match.state
        if hub_state.match.id != game or hub_state.paused or (state and state.over):
            return False
        try:
            next(task)
        except StopIteration:
            return False
        except (Stuck, BadInput):  # the visitor may have played at the same moment
            self._call(lambda session: session.notices.say("demo-stuck"))
            return False
        return True
