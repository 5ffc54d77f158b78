"""Up and Down, as the hub sees it."""

from random import Random
from typing import Any

from msgspec.structs import replace

from hub import rules
from hub.dialog.notices import Notice, Priority
from hub.formats import names
from hub.formats.errors import BadInput
from hub.formats.lines import Line, MolesStartLine, start_line, to_line
from hub.games.moles.follower import MoleFollower
from hub.play.follower import Follower
from hub.play.referee import Referee
from hub.rules import COLOURS, HOLES, moles
from hub.store.box import Box
from hub.store.match import Match, Step
from vision.reading import Grid, Look
from web.views import CardView, HandView, MolesView


def card_view(card: rules.Card) -> CardView:
    return CardView(shovels=card.shovels, moles=dict(card.moles))


def card_notice(player: str, card: rules.Card | None) -> Notice:
    """For that player alone."""
    if card is None:
        return Notice("no-card", {}, player)
    return Notice("your-card", {"moles": tuple(f"{count} {colour}" for colour, count in card.moles)}, player)


def state_of(match: Match) -> moles.State | None:
    assert match.state is None or isinstance(match.state, moles.State)
    return match.state


class UpAndDown:
    def deal(self, line: Line, box: Box, random: Random) -> Line:
        start = start_line(line)
        assert isinstance(start, MolesStartLine)
        if start.by_hand or start.pile is not None:
            return line
        left_out = 1 if moles.SUPER in map(names.slug, start.variants) else 4
        cards = [card for card in box.deck if card.shovels != left_out]
        random.shuffle(cards)
        return to_line(replace(start, pile=sorted(cards, key=lambda card: card.shovels)))

    def places(self, match: Match) -> tuple[str, ...]:
        return HOLES

    def grid(self, match: Match) -> Grid | None:
        return None

    def check_look(self, look: Look) -> None:
        if set(look.layout) != set(HOLES):
            raise BadInput("holes-untaught", "to follow a game, teach the box with slots numbered 1 to 10")
        if missing := tuple(c for c in COLOURS if c not in map(names.piece, look.labels)):
            message = f"to follow a game, teach the box these colours too: {', '.join(missing)}"
            raise BadInput("colours-untaught", message, pieces=missing)

    def follower(self, referee: Referee, box: Box, now: float, resumed: bool) -> Follower:
        return MoleFollower(referee, box, now, resumed)

    def standing(self, match: Match) -> dict[str, Any]:
        state = state_of(match)
        return {"scores": state.scores if state else dict.fromkeys(match.start.players, 0)}

    def view(self, follower: Follower, look: Look | None) -> dict[str, Any]:
        start, state = follower.referee.match.start, state_of(follower.referee.match)
        assert isinstance(start, moles.Start)
        hands = {
            player: HandView(
                won=[card_view(card) for card in seat.won],
                shovels=seat.card.shovels if seat.card else None,
                may_claim=player in follower.referee.owed
                if follower.referee.ended
                else seat.claim is not None,
            )
            for player, seat in zip(start.players, state.seats if state else (), strict=False)
        }
        view = MolesView(
            board=dict(zip(HOLES, state.board, strict=True)) if state else {},
            layout=dict(look.layout) if look else {},
            turns=follower.table.turns,
            flipped=list(state.flipped) if state else [],
            flips_left=state.flips_left if state else moles.FLIPS_A_TURN,
            pile=state.pile_left if state else start.cards - len(start.players),
            by_hand=start.pile is None,
            stop_at=start.stop_at,
            variants=list(start.variants),
            hands=hands,
        )
        return {"moles": view}

    def remarks(self, step: Step) -> list[Notice]:
        state = step.after
        assert isinstance(state, moles.State)
        if step.verdict.code != "card-won" or state.over:
            return []
        codes = ["draw-card" if state.start.pile is None else "card-dealt"]
        if moles.TURNING in state.start.variants:
            codes.append("turn-the-box")
        values = {"player": step.verdict.values["player"]}
        return [Notice(code, values, None, Priority.TURN, step.number) for code in codes]

    def ending(self, match: Match) -> Notice:
        state = state_of(match)
        assert state is not None
        shovels = max(state.scores.values())
        values = {"players": state.winners, "count": len(state.winners), "shovels": shovels}
        return Notice("moles-won", values, None, Priority.REVEAL)  # type: ignore[arg-type]

    def draws(self, match: Match) -> Line | None:
        state = state_of(match)
        if state is None or state.start.pile is None:
            return None
        taken = {position for seat in state.seats for position in seat.drawn}
        promised = [*state.start.drawn, *[()] * len(state.seats)]
        drawn = tuple(
            (*seat.drawn, *(position for position in kept if position not in taken))
            for seat, kept in zip(state.seats, promised, strict=False)
        )
        return None if drawn == state.start.drawn else {"drawn": list(map(list, drawn))}

    def secret(self, match: Match, player: str) -> rules.Card | None:
        state = state_of(match)
        return state.seats[state.seat_of(player)].card if state else None

    def claimant(self, move: rules.Move) -> str | None:
        return move.player if isinstance(move, moles.Holds) else None

    def may_claim(self, match: Match, player: str) -> bool:
        state = state_of(match)
        return state is not None and state.seats[state.seat_of(player)].claim is not None

    def groundless(self, before: Match, after: Match) -> list[int]:
        """A card noted after a win that no longer stands was never drawn, and must not be judged or shown."""
        standing = {step.number for step in after.steps if step.verdict.code == "card-won"}
        numbers, losers = [], set()
        for step in before.steps:
            if self.claimant(step.move) in losers:
                numbers.append(step.number)
            elif step.verdict.code == "card-won" and step.number not in standing:
                losers.add(step.verdict.values["player"])
        return numbers

    def open_claims(self, match: Match) -> list[str]:
        state = state_of(match)
        if state is None or not state.over:
            return []
        # A turn played after the one that ended the game should never have been played.
        last_turns = {s.verdict.values["player"]: s.turn for s in match.steps if s.ends_turn}
        ending = next(step for step in match.steps if step.after.over)
        ended = last_turns[ending.verdict.values["player"]]
        claimants = [player for player in state.players if self.may_claim(match, player)]
        return sorted(
            (player for player in claimants if last_turns[player] < ended), key=last_turns.__getitem__
        )
