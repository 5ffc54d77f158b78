"""Fair hints: agreed by the table, announced when used, and climbing from a nudge to the answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from hub.dialog.notices import Notice, Priority
from hub.formats import names
from hub.formats.errors import BadInput, NotNow, as_bad_input
from hub.formats.lines import Options, to_line
from hub.games.moles import hint as mole_hint
from hub.games.tiles import hint as tile_hint
from hub.play.hint_levels import LEVELS, HintLevel, HintLevels
from hub.rules import moles, tiles
from hub.rules.trail import RACE
from hub.rules.verdict import check_choice
from hub.store.box import Box
from hub.store.match import Match
from vision.reading import BACK

if TYPE_CHECKING:
    from hub.play.session import Session

_LADDERS: dict[str, Callable[[Match, Box], HintLevels | None]] = {
    moles.NAME: mole_hint.hint_levels,
    tiles.NAME: tile_hint.hint_levels,
}


def hint_levels(match: Match, box: Box, picture: str | None = None) -> HintLevels | None:
    """The hints for the player to move. It only reads frozen values, so any thread may call it."""
    return tile_hint.picture_levels(match, picture) if picture else _LADDERS[match.game](match, box)


@dataclass(frozen=True)
class HintRequest:
    """A hint that may be given, and all that it takes to work it out."""

    match: Match
    box: Box
    picture: str | None
    player: str
    private: bool

    def hint_levels(self) -> HintLevels:
        if found := hint_levels(self.match, self.box, self.picture):
            return found
        raise NotNow("hint-no-layout", "the ten pairs cannot show this board; correct the last flips first")


@dataclass(frozen=True)
class Hint:
    player: str
    level: int
    told: HintLevel
    private: bool


class Hints:
    """On the game's thread. It remembers how far the mover has climbed, until the game moves on."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._asked: tuple[object, ...] = ()
        self._level = 0

    @property
    def offered(self) -> bool:
        try:
            self.request()
        except BadInput:
            return False
        return True

    def give(self, level: int | None = None, picture: str | None = None) -> Hint:
        request = self.request(picture)
        return self.tell(request, request.hint_levels(), level)

    def request(self, picture: str | None = None) -> HintRequest:
        """Every refusal here follows from what the whole table knows."""
        session = self._session
        follower, referee = session.playing, session.referee
        match, state = referee.match, referee.match.state
        if state is None:
            raise NotNow("board-unread", "the board has not been read yet; ask again once it has")
        if (player := state.next) is None:
            raise NotNow("game-over", "the game is over; start another")
        if player not in match.options.hints:
            message = f"the table has not agreed to hints for {player}; list them in the game's options"
            raise NotNow("hints-off", message, player=player)
        if follower.paused:
            raise NotNow("is-paused", "the game is paused; resume it first")
        if isinstance(state, moles.State):
            if picture is not None:
                raise BadInput("hint-no-pictures", "picture: this game has none; leave it out")
            if referee.game.secret(match, player) is None:
                message = f"a hint needs {player}'s card; enter it first"
                raise NotNow("hint-needs-card", message, player=player)
            private = True
        else:
            # A rival must not profit from it, unless there is nowhere private to say it.
            private = state.start.mode == RACE and session.seats.taken(player)
        if picture is not None:
            picture = names.piece(picture)
            with as_bad_input():
                check_choice("picture", picture, [label for label in follower.labels() if label != BACK])
        return HintRequest(match, session.boxes.box(match.game), picture, player, private)

    def tell(self, request: HintRequest, found: HintLevels, level: int | None = None) -> Hint:
        """Gives a rung of a ladder that may have been worked out on another thread."""
        now = self.request(request.picture)
        if now.match is not request.match:
            raise NotNow("moved-on", "the game has moved on since this was sent; look again")
        asked = (now.match.id, now.match.entries, now.picture)
        climbed = self._level if asked == self._asked else 0
        self._asked, self._level = asked, level or min(climbed + 1, LEVELS)
        told, notices = found.levels[self._level - 1], self._session.notices
        notices.say("hint-used", player=now.player)
        notices.post(Notice(told.code, told.values, now.player if now.private else None, Priority.TURN))
        return Hint(now.player, self._level, told, now.private)


def agree(session: "Session", changes: Mapping[str, Any], source: str) -> None:
    """Changes some of the table's options for the game under way, and says what has changed."""
    referee = session.referee
    if referee.over:
        raise NotNow("game-over", "the game is over; give the options with the next start line")
    players, before = referee.match.start.players, referee.match.options
    with as_bad_input():
        wanted = msgspec.convert(to_line(before) | dict(changes), Options)
        named = [names.tidy(name) for name in changes.get("hints", ())]
        for name in named:
            check_choice("hints", name, players)
    helped = tuple(player for player in players if player in (named if "hints" in changes else before.hints))
    announce_hints = set(helped) != set(before.hints) & set(players)
    if not announce_hints and wanted.predictions == before.predictions:
        return
    referee.amend({"options": to_line(msgspec.structs.replace(wanted, hints=helped))}, source)
    if announce_hints:
        session.notices.say("hints-agreed" if helped else "hints-ended", players=helped, count=len(helped))
    if wanted.predictions != before.predictions:
        session.notices.say(f"predictions-{wanted.predictions}")
