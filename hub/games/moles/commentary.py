"""What is said besides the verdicts."""

from hub.dialog.notices import Notice, Priority
from hub.games.moles.record import state_of
from hub.rules import moles
from hub.store.match import Match, Step

successes = ("card-won",)


def remarks(step: Step) -> list[Notice]:
    state = step.after
    assert isinstance(state, moles.State)
    if step.verdict.code != "card-won" or state.over:
        return []
    codes = ["draw-card" if state.start.pile is None else "card-dealt"]
    if moles.TURNING in state.start.variants:
        codes.append("turn-the-box")
    values = {"player": step.verdict.values["player"]}
    return [Notice(code, values, None, Priority.TURN, step.number) for code in codes]


def ending(match: Match) -> Notice:
    state = state_of(match)
    assert state is not None
    shovels = max(state.scores.values())
    values = {"players": state.winners, "count": len(state.winners), "shovels": shovels}
    return Notice("moles-won", values, None, Priority.REVEAL)  # type: ignore[arg-type]
