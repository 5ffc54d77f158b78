"""What a hint is, in either game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hub.formats.lines import Line
from hub.rules.verdict import Value

LEVELS = 3


@dataclass(frozen=True)
class HintLevel:
    """One thing to tell a player. Its values hold only what this rung gives away."""

    code: str
    values: Mapping[str, Value] = field(default_factory=dict)
    action: str | None = None  # flip, turn, pawn or pass, once the rung names a move
    chance: float | None = None


@dataclass(frozen=True)
class HintLevels:
    """From a nudge to the answer. There are always `LEVELS` rungs, since their count could tell a secret."""

    levels: tuple[HintLevel, HintLevel, HintLevel]
    answer: Line  # as `replay --hint` prints it


def percent(chance: float) -> int:
    """Never rounds a doubt up to certainty, nor a hope down to none."""
    return round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99)
