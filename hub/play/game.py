"""What the hub needs of a game. The loop, the store and the routes never ask which game it is."""

from random import Random
from typing import Any, Protocol

from hub import rules
from hub.dialog.notices import Notice
from hub.formats.lines import Line
from hub.play.follower import Follower
from hub.play.referee import Referee
from hub.store.box import Box
from hub.store.match import Match, Step
from vision.reading import Grid, Look


class Game(Protocol):
    def deal(self, line: Line, box: Box, random: Random) -> Line:
        """Fills in what a start line leaves to the hub."""

    def places(self, match: Match) -> tuple[str, ...]: ...

    def grid(self, match: Match) -> Grid | None:
        """The size to look for, if the pieces lie loose."""

    def check_look(self, look: Look) -> None:
        """Raises `BadInput` if the game cannot be followed with what was taught."""

    def follower(self, referee: Referee, box: Box, now: float, resumed: bool) -> Follower: ...

    def standing(self, match: Match) -> dict[str, Any]:
        """The game's own field of a result: `scores` or `path`."""

    def view(self, follower: Follower, look: Look | None) -> dict[str, Any]:
        """The game's own part of the table's view."""

    def remarks(self, step: Step) -> list[Notice]:
        """What to say after a verdict."""

    def ending(self, match: Match) -> Notice: ...

    def draws(self, match: Match) -> Line | None:
        """An amendment that fixes the cards just drawn to those who drew them."""

    def secret(self, match: Match, player: str) -> rules.Card | None: ...

    def claimant(self, move: rules.Move) -> str | None:
        """The player whose secret this move names."""

    def may_claim(self, match: Match, player: str) -> bool: ...

    def groundless(self, before: Match, after: Match) -> list[int]:
        """The moves that must go too, when an undo or a correction has turned one match into the other."""

    def open_claims(self, match: Match) -> list[str]:
        """Once the rules have ended the game, whose claims could still change its result."""
