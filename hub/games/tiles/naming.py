"""The family judges a prediction by playing on, or by turning the tiles down. Some tiles act too soon for
that, so the hub asks first."""

from dataclasses import dataclass, replace

from hub.dialog.flows import Asking
from hub.dialog.questions import YES, Question
from hub.rules import tiles
from hub.rules.trail import DEAD_END, FLIP_TWO, ON_SIGHT, SPECIALS, SWAP, SWAP_OPTIONAL

WAS_NAMED, TAKES_SWAP = "was-it-named", "takes-swap"


@dataclass(frozen=True)
class Naming:
    """A tile that is face up, and what must be known before it can be judged."""

    state: tiles.State
    turn: tiles.Turn
    code: str

    @classmethod
    def needed(cls, state: tiles.State, turn: tiles.Turn, every_tile: bool) -> "Naming | None":
        code, house_rules = tiles.apply(state, turn)[1].code, state.start.house_rules
        if turn.slot not in state.legal or state.phase is tiles.Phase.FREE or code in ("wrong", "move-pawn"):
            return None
        unjudged = turn.guess is None and not (turn.shows in SPECIALS and ON_SIGHT in house_rules)
        weighty = code in ("home", "swap") or turn.shows == FLIP_TWO
        if unjudged and (weighty or (every_tile and turn.shows != DEAD_END)):
            return cls(state, turn, WAS_NAMED)
        return cls(state, turn, TAKES_SWAP) if code == "swap" and SWAP_OPTIONAL in house_rules else None

    @property
    def question(self) -> Question:
        values = {"place": self.turn.slot, "shows": self.turn.shows, "player": str(self.state.next)}
        return Question(self.code, values=values)

    def answered(self, yes: bool) -> "Naming | tiles.Turn":
        if self.code == TAKES_SWAP:
            return replace(self.turn, declined=not yes)
        if yes and self.turn.shows == SWAP and SWAP_OPTIONAL in self.state.start.house_rules:
            return replace(self, code=TAKES_SWAP)
        return replace(self.turn, missed=not yes)

    def shown_by_the_table(self, turned_down: bool, played_on: bool) -> tiles.Turn | None:
        """A swap goes down whether or not it was named; taking it for a swap only makes the hints warier."""
        if self.turn.shows == SWAP:
            return replace(self.turn, declined=not turned_down) if played_on else None
        if turned_down:
            return replace(self.turn, missed=True)
        wins = tiles.apply(self.state, self.turn)[0].over
        return self.turn if played_on and not wins else None


def as_named(turn: tiles.Turn, naming: Naming | None) -> Asking[tiles.Turn]:
    """Asks whatever the naming needs."""
    outcome = naming or turn
    while isinstance(outcome, Naming):
        outcome = outcome.answered((yield outcome.question) == YES)
    return outcome
