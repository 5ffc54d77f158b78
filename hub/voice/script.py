"""From notices to speech: all that a sighted player can see now, and nothing they would have to remember."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from firmware.signals import PAD
from hub.controls.buttons import Controls
from hub.dialog.notices import Notice, Priority
from hub.games.moles.menu import board_notice, counts_notice, scores_notice
from hub.games.tiles.menu import easel_notices, missing_notice, path_notice, standing_notices
from hub.rules import HOLES, moles, tiles
from hub.rules.trail import SPECIALS, Phase
from hub.rules.verdict import Value
from hub.store.match import Step
from hub.store.players import Detail
from hub.voice.queue import Life

TONES = {
    "card-won": "right",
    "home": "right",
    "advanced": "right",
    "easel-complete": "right",
    "wrong": "wrong",
    "too-early": "wrong",
    "stuck": "wrong",
    "dead-end": "wrong",
    "passed": "wrong",
    "moles-won": "win",
    "race-won": "win",
    "together-won": "win",
}
NEARLY_THERE = 2  # pictures still to find
OPENINGS = ("game-started", "board-read")
RETRACTIONS = ("undone", "corrected")
# The table must know of a hint, however fast its taker presses on.
ALWAYS_SAID = (*OPENINGS, "hint-used")
PASSING = ("your-turn", "may-jump", "may-turn-two", "easel-complete", "start-blocked", "menu-closed")


@dataclass(frozen=True)
class Speech:
    """A notice with its manner, not yet in any language."""

    code: str
    values: Mapping[str, Value] = field(default_factory=dict)
    priority: int = Priority.TURN
    life: Life = Life.PASSING
    tone: str | None = None
    least: Detail = "brief"  # the lowest level of detail that says it
    move: int | None = None
    audience: str | None = None


def speech_of(notice: Notice) -> Speech:
    """For any notice at all, with no help from whoever posts it."""
    priority = Priority.REVEAL if notice.code in ALWAYS_SAID else notice.priority
    if priority <= Priority.REVEAL and notice.audience is None:
        life = Life.KEPT
    elif notice.code in PASSING or notice.code.startswith(("hear-", "hint-")):
        life = Life.PASSING
    else:
        life = Life.LASTING
    tone = TONES.get(notice.code)
    return Speech(notice.code, notice.values, priority, life, tone, "brief", notice.move, notice.audience)


def _kept(notice: Notice) -> Speech:
    return Speech(notice.code, notice.values, Priority.REVEAL, Life.KEPT)


def _aside(notice: Notice, least: Detail, priority: Priority = Priority.TURN) -> Speech:
    return Speech(notice.code, notice.values, priority, least=least)


class Script:
    def __init__(self, controls: Controls) -> None:
        self.turn_waits: Callable[[], bool] = lambda: False  # it will be called again when it may begin
        self._controls = controls
        self._session = controls.session
        self._game = 0
        self._board: dict[str, str] = {}  # as it has been told
        self._met: set[str] = set()
        self._rejudged = False

    def of(self, notice: Notice) -> list[Speech]:
        said = speech_of(notice)
        if self._session.follower is None:
            return [said]
        match = self._session.referee.match
        self._rejudged |= notice.code in (*RETRACTIONS, "table-accepted")
        step = match.step(notice.move) if notice.move is not None else None
        if step and step.verdict.code == notice.code:
            said = replace(said, tone="again") if step.verdict.refused else said
            return self._flip(said, step) if match.game == moles.NAME else self._tile(said, step)
        if notice.code in OPENINGS:
            return [said, *self._opening()]
        if notice.code == "your-turn":
            return [] if self.turn_waits() else [said, *self._prompts()]
        if notice.code == "moles-won" and isinstance(match.state, moles.State):
            return [said, replace(_aside(scores_notice(match.state), "brief"), life=Life.LASTING)]
        return [said]

    def untold(self) -> list[Speech]:
        """What an undo or a correction has changed on the table, once the game has been judged again."""
        rejudged, self._rejudged = self._rejudged, False
        if self._session.follower is None:
            return []
        match = self._session.referee.match
        state = match.state
        if isinstance(state, tiles.State):
            return list(map(_kept, (path_notice(state), *standing_notices(state)))) if rejudged else []
        if state is None:
            return []
        told, self._board = self._board, dict(zip(HOLES, state.board, strict=True))
        known, self._game = self._game == match.id, match.id
        faces = tuple(f"{hole} {shows}" for hole, shows in self._board.items() if told.get(hole) != shows)
        said = [_kept(Notice("now-showing", {"faces": faces}))] if known and faces else []
        if rejudged and not state.over:
            said.append(_aside(Notice("flips-left", {"left": state.flips_left}), "brief"))
            said += [_aside(scores_notice(state), "normal")] if any(state.scores.values()) else []
        return said

    def _guided(self) -> Detail:
        """Guidance is for the mover who plays by ear, or for all until someone has said that they do."""
        listeners = self._controls.players.listeners(self._controls.seated)
        state = self._session.referee.match.state
        return "normal" if not listeners or (state and state.next in listeners) else "full"

    def _opening(self) -> list[Speech]:
        state = self._session.referee.match.state
        self._met.clear()
        if state is None:
            return []
        bearings = [_aside(notice, "brief") for notice in self._controls.directions.bearings()]
        if isinstance(state, moles.State):
            self._board = dict(zip(HOLES, state.board, strict=True))
            return [_kept(board_notice(state)), *bearings]
        table = [n for n in self._controls.tiles.board() if n.code != "hear-no-path"]
        easels = [replace(_aside(notice, "brief"), life=Life.LASTING) for notice in easel_notices(state)]
        return [*(_aside(notice, "normal") for notice in table), *easels, *bearings]

    def _prompts(self) -> list[Speech]:
        state = self._session.referee.match.state
        if isinstance(state, tiles.State):
            walking = state.phase is not Phase.MOVE_PAWN
            return [_aside(self._controls.tiles.legal(), self._guided(), Priority.CHATTER)] if walking else []
        return [_aside(counts_notice(state), self._guided(), Priority.CHATTER)] if state else []

    def _flip(self, said: Speech, step: Step) -> list[Speech]:
        before, after, values = step.before, step.after, dict(step.verdict.values)
        assert isinstance(before, moles.State) and isinstance(after, moles.State)
        speeches = [] if said.code == "flipped" else [said]
        if isinstance(step.move, moles.Flip) and not step.verdict.refused:
            self._board[step.move.hole] = step.move.shows
            nth = len(before.flipped) + 1
            # A fourth flip looks like the next player's first, so each first flip names its player.
            speeches.insert(0, replace(said, code="flip", values=values | {"nth": nth}, tone=f"flip-{nth}"))
        if said.code == "card-won":
            seat = after.seats[after.seat_of(str(values["player"]))]
            face = tuple(f"{count} {colour}" for colour, count in seat.won[-1].moles)
            shown = replace(said, code="card-shown", values={"moles": face}, tone=None, least="normal")
            speeches.append(
                shown if after.over else replace(shown, priority=Priority.TURN, life=Life.LASTING)
            )
            if len(seat.won) > 1 and not after.over:
                total = {"player": values["player"], "shovels": seat.shovels}
                speeches.append(Speech("shovels-in-all", total, least="normal", move=step.number))
        return speeches

    def _tile(self, said: Speech, step: Step) -> list[Speech]:
        before, after, move = step.before, step.after, step.move
        assert isinstance(before, tiles.State) and isinstance(after, tiles.State)
        if not isinstance(move, tiles.Turn):
            return [said, *(self._prompts() if said.code == "placed" else [])]
        if step.verdict.refused:
            # A tile turned out of order is seen by all. One that was only tapped on the pad is not.
            seen = step.source != PAD and said.code not in ("face-up", "game-over")
            return [replace(said, code="stray-tile"), replace(said, tone=None)] if seen else [said]
        if said.code == "wrong" and self._controls.tiles.lingers():
            said = replace(said, code="wrong-stays")
        named = said.code == "right" and move.guess is not None
        speeches = [replace(said, tone="right" if named else said.tone or "tile")]
        if move.shows in SPECIALS and move.shows not in self._met and not self._controls.tutorial.on:
            speeches.append(Speech(f"special-{move.shows}", life=Life.LASTING, least="normal"))
        self._met.add(move.shows)
        if step.ends_turn or after.over or after.phase is not Phase.WALK:
            return speeches
        if after.missing and after.missing != before.missing:
            # Every turn walks the same first tiles again, so a long list would soon be tiresome.
            least = self._guided() if len(after.missing) <= NEARLY_THERE else "full"
            speeches.append(_aside(missing_notice(after), least))
        return [*speeches, *self._prompts()]
