"""Directions from a player's own seat. Each says in which corner the home mark is, to them.

The home mark is at the top left of the board as it was taught, or beside A1.
"""

from collections.abc import Mapping

from hub.controls.conversation import Asking, choose, starting_at
from hub.dialog.notices import Notice
from hub.dialog.questions import Ask, Question
from hub.play.session import Session
from hub.rules import Grid, moles
from hub.store.players import CORNERS, Corner, Players
from vision.reading import Point

QUARTERS = {"clockwise": 1, "anticlockwise": 3, "not-turned": 0}
OFF_CENTRE = 1 / 6  # of the holes' spread, so that each axis falls into thirds


def as_seen(offset: Point, corner: Corner) -> Point:
    """An offset on the board (rightwards, downwards), as rightwards and towards that player."""
    right, near = offset
    for _ in range(CORNERS.index(corner)):
        right, near = -near, right
    return right, near


def _sides(offset: Point, least: float) -> list[str]:
    right, near = offset
    depth = ["near" if near > 0 else "far"] if abs(near) > least else []
    return depth + (["right" if right > 0 else "left"] if abs(right) > least else [])


def step_way(grid: Grid, start: str, end: str, corner: Corner) -> str:
    (row, column), (to_row, to_column) = grid.position(start), grid.position(end)
    return "-".join(["step", *_sides(as_seen((to_column - column, to_row - row), corner), 0)])


def hole_way(layout: Mapping[str, Point], hole: str, corner: Corner) -> str:
    def along(axis: int) -> float:
        low, high = (end(point[axis] for point in layout.values()) for end in (min, max))
        return (layout[hole][axis] - low) / (high - low) - 0.5 if high > low else 0.0

    return "-".join(_sides(as_seen((along(0), along(1)), corner), OFF_CENTRE)) or "middle"


class SeatDirections:
    """Follows the box through its quarter turns: by the camera when there is one, else by asking."""

    def __init__(self, session: Session, players: Players) -> None:
        self._session = session
        self._players = players
        self._seen: tuple[int, int] | None = None  # the game, and its turns as the camera last saw them
        self._told_to_turn: int | None = None  # in which game
        session.notices.listeners.append(self._hear)
        session.watchers.append(self._watch)
        session.dialog.askers.append(self._ask)

    def corner_of(self, player: str, game: str) -> Asking[Corner]:
        return self._players.of(player).corners.get(game) or (yield from self.ask_corner(player, game))

    def ask_corner(self, player: str, game: str) -> Asking[Corner]:
        choice = yield from choose("pick-corner", CORNERS, player=player)
        corner = next(corner for corner in CORNERS if corner == choice)
        self._set(player, game, corner)
        return corner

    def bearings(self) -> list[Notice]:
        """Where the home mark is, for each seated player who wants directions."""
        match = self._session.referee.match
        return [
            Notice("hear-home-mark", {"player": player, "direction": corner})
            for player in match.start.players
            for game, corner in self._players.of(player).corners.items()
            if game == match.game
        ]

    def _set(self, player: str, game: str, corner: Corner) -> None:
        self._players.change(player, corners={**self._players.of(player).corners, game: corner})

    def _turned(self, quarters: int) -> None:
        self._told_to_turn = None
        if not quarters:
            return
        for player in self._session.referee.match.start.players:
            if corner := self._players.of(player).corners.get(moles.NAME):
                self._set(player, moles.NAME, starting_at(CORNERS, corner)[quarters])
        for notice in (Notice("box-turned", {"quarters": quarters}), *self.bearings()):
            self._session.notices.post(notice)

    def _hear(self, notice: Notice) -> None:
        if notice.code == "turn-the-box" and self.bearings():
            self._told_to_turn = self._session.referee.match.id
        elif notice.code in ("flipped", "undone"):
            self._told_to_turn = None

    def _by_camera(self) -> bool:
        follower = self._session.follower
        return follower is not None and "camera" in follower.watched and not follower.table.blind

    def _watch(self) -> None:
        follower = self._session.follower
        if follower is None or follower.referee.match.game != moles.NAME or not self._by_camera():
            return
        before, self._seen = self._seen, (follower.referee.match.id, follower.table.turns)
        if before and before[0] == self._seen[0] and before != self._seen:
            self._turned((self._seen[1] - before[1]) % len(CORNERS))

    def _ask(self) -> Ask | None:
        follower = self._session.follower
        if follower is None or self._told_to_turn != follower.referee.match.id or self._by_camera():
            return None
        return Ask(Question("which-way", tuple(QUARTERS)), lambda way: self._turned(QUARTERS[way]))
