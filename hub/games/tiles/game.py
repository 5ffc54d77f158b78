"""Chien Bleu, as the hub sees it."""

from random import Random
from typing import Any

from msgspec.structs import replace

from hub import rules
from hub.dialog.notices import Notice, Priority
from hub.formats import names
from hub.formats.errors import BadInput
from hub.formats.lines import Line, TilesStartLine, parse_mode, start_line, to_line
from hub.games.tiles.follower import TileFollower
from hub.play.follower import Follower
from hub.play.referee import Referee
from hub.rules import tiles
from hub.rules.trail import EASEL_SIZES, HOUSE, RACE, TOGETHER, Phase
from hub.store.box import Box
from hub.store.match import Match, Step
from vision.reading import BACK, Grid, Look
from web.views import TilesView


def state_of(match: Match) -> tiles.State:
    assert isinstance(match.state, tiles.State)
    return match.state


class ChienBleu:
    def deal(self, line: Line, box: Box, random: Random) -> Line:
        """The box's own easels where it has enough that fit, else pictures that it holds."""
        start = start_line(line)
        assert isinstance(start, TilesStartLine)
        if start.easels is not None:
            return line
        mode = parse_mode(start.mode)
        needed = len(start.players) if mode == RACE else 1
        pictures = box.pictures(mode)
        if not pictures:
            raise BadInput("no-pictures", "easels: the box has no pictures to deal; teach its tiles first")
        size = min(EASEL_SIZES.get(mode, EASEL_SIZES[TOGETHER]), len(pictures))
        own = [list(easel) for easel in box.easels if len(easel) == size and set(easel) <= set(pictures)]
        easels = random.sample(own, min(needed, len(own)))
        easels += [random.sample(pictures, size) for _ in range(needed - len(easels))]
        return to_line(replace(start, easels=easels))

    def places(self, match: Match) -> tuple[str, ...]:
        return state_of(match).start.grid.slots

    def grid(self, match: Match) -> Grid | None:
        grid = state_of(match).start.grid
        return grid.rows, grid.columns

    def check_look(self, look: Look) -> None:
        if missing := tuple(piece for piece in (BACK, HOUSE) if piece not in map(names.piece, look.labels)):
            message = f"to follow a game, teach the box these tiles too: {', '.join(missing)}"
            raise BadInput("tiles-untaught", message, pieces=missing)

    def follower(self, referee: Referee, box: Box, now: float, resumed: bool) -> Follower:
        return TileFollower(referee, box, now, resumed)

    def standing(self, match: Match) -> dict[str, Any]:
        return {"path": list(state_of(match).path)}

    def view(self, follower: Follower, look: Look | None) -> dict[str, Any]:
        assert isinstance(follower, TileFollower)
        state, grid = follower.state, follower.state.start.grid
        view = TilesView(
            mode=state.start.mode,
            rows=grid.rows,
            columns=grid.columns,
            face_up=state.face_up,
            legal=list(state.legal),
            phase=names.slug(state.phase.name),
            free_starts=list(state.free_starts) if state.phase is Phase.MOVE_PAWN else [],
            pawns=list(state.pawns),
            easels=[list(easel) for easel in state.start.easels],
            team=state.team,
            missing=list(state.missing),
            house_rules=list(state.start.house_rules),
            pictures=[label for label in follower.labels() if label != BACK],
            guess=follower.guess,
            swapping=follower.swapping,
            look_away=follower.look_away,
        )
        return {"tiles": view}

    def remarks(self, step: Step) -> list[Notice]:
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

    def ending(self, match: Match) -> Notice:
        state = state_of(match)
        code = "race-won" if state.start.mode == RACE else "together-won"
        return Notice(code, {"player": state.players[state.mover]}, None, Priority.REVEAL)

    def draws(self, match: Match) -> Line | None:
        return None

    def secret(self, match: Match, player: str) -> rules.Card | None:
        return None

    def claimant(self, move: rules.Move) -> str | None:
        return None

    def may_claim(self, match: Match, player: str) -> bool:
        return False

    def groundless(self, before: Match, after: Match) -> list[int]:
        return []

    def open_claims(self, match: Match) -> list[str]:
        return []
