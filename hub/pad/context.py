"""What every kind of tap works with."""

from dataclasses import dataclass

from hub import rules
from hub.dialog.notices import Priority
from hub.pad.memory import Learnt, PadMemory
from hub.play.follower import Follower
from hub.play.session import Session
from hub.rules.verdict import Value
from hub.store.match import Match
from hub.store.stickers import Stickers

SOURCE = "pad"
NO_MOVE = "answer-no-move"


@dataclass(frozen=True)
class PadContext:
    session: Session
    stickers: Stickers
    memory: PadMemory

    @property
    def follower(self) -> Follower:
        return self.session.playing

    @property
    def match(self) -> Match:
        return self.session.referee.match

    @property
    def learnt(self) -> Learnt:
        return self.memory.of(self.match)

    @property
    def watched(self) -> bool:
        """Whether a camera or the meadow can see the moves for itself."""
        follower = self.follower
        return bool(follower.watched) and follower.table.sensed and not follower.table.blind

    def playing(self, game: str) -> bool:
        return self.session.unfinished and self.match.game == game

    def enter(self, move: rules.Move) -> str:
        return self.session.enter(move, SOURCE)

    def say(self, code: str, **values: Value) -> None:
        self.session.notices.say(code, Priority.REVEAL, **values)

    def refuse(self, code: str, **values: Value) -> None:
        self.session.notices.say(code, Priority.CORRECTION, **values)
