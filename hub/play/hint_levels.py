"""What a hint is, in any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from hub.formats.lines import Line
from hub.rules.verdict import Value
from hub.store.match import Match

LEVELS = 3


@dataclass(frozen=True)
class HintLevel:
    """One thing to tell a player. Its values hold only what this level gives away."""

    code: str
    values: Mapping[str, Value] = field(default_factory=dict)
    action: str | None = None  # the kind of move, once the level names one
    chance: float | None = None


@dataclass(frozen=True)
class HintLevels:
    """From a nudge to the answer. There are always `LEVELS` of them, or their count could tell a secret."""

    levels: tuple[HintLevel, HintLevel, HintLevel]
    answer: Line  # as `replay --hint` prints it


@dataclass(frozen=True)
class HintRequest:
    """A hint that may be given."""

    match: Match
    player: str
    picture: str | None
    private: bool
    work_out: Callable[[], HintLevels]  # slow, and reads only frozen values: not for the game's thread


class Hinter(Protocol):
    def hint_levels(self, match: Match, box: Any, /) -> HintLevels:
        """For the player to move, from what the table has seen. `NotNow` says why there is none."""

    def hint_request(self, follower: Any, box: Any, picture: str | None, has_phone: bool, /) -> HintRequest:
        """For the player to move. A refusal must follow from what the whole table knows."""


def percent(chance: float) -> int:
    """Never rounds a doubt up to certainty, nor a hope down to none."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)
