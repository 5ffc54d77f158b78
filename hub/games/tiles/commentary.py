"""What is said besides the verdicts."""

from hub.dialog.notices import Notice, Priority
from hub.games.tiles.record import state_of
from hub.rules import tiles
from hub.rules.trail import RACE, Phase
from hub.store.match import Match, Step

successes = ("home",)


def remarks(step: Step) -> list[Notice]:
    before, after = step.before, step.after
    assert isinstance(before, tiles.State) and isinstance(after, tiles.State)
    codes = []
    if step.verdict.refused or after.over:
        return []
    if not step.ends_turn and before.missing and not after.missing:
        codes.append("easel-complete")
    if after.phase is Phase.JUMP:
        codes.append("may-jump")
    elif after.phase is Phase.FREE and after.free is None:
        codes.append("may-turn-two")
    elif after.phase is Phase.MOVE_PAWN and step.ends_turn:
        codes.append("start-blocked")
    values = {"player": after.players[after.mover]}
    return [Notice(code, values, None, Priority.TURN, step.number) for code in codes]


def ending(match: Match) -> Notice:
    state = state_of(match)
    code = "race-won" if state.start.mode == RACE else "together-won"
    return Notice(code, {"player": state.players[state.mover]}, None, Priority.REVEAL)
