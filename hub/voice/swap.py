"""Ears cannot look away, so music covers a swap until the player says that it is done."""

from hub.dialog.questions import YES, Ask, Question
from hub.games.tiles.follower import TileFollower
from hub.play.session import Session
from hub.voice.box_output import BoxOutput
from hub.voice.queue import Life, Utterance
from hub.voice.script import Script

MUSIC = Utterance(("",), "en", 0, life=Life.PASSING, tone="music")


class SwapMusic:
    def __init__(self, session: Session, box: BoxOutput, script: Script) -> None:
        self._session = session
        self._box = box
        self._done = (0, 0)
        self._playing = False
        script.turn_waits = lambda: self._swap() is not None
        session.dialog.askers.append(self._ask)
        session.watchers.append(self._watch)

    def _swap(self) -> tuple[int, int] | None:
        follower = self._session.follower
        swapping = isinstance(follower, TileFollower) and follower.swapping
        if follower is None or not swapping or follower.paused or not self._box.audible:
            return None
        swap = (follower.referee.match.id, follower.referee.match.steps[-1].number)
        return None if swap == self._done else swap

    def _ask(self) -> Ask | None:
        if (swap := self._swap()) is None:
            return None

        def answer(choice: str) -> None:
            if choice == YES:
                self._done = swap
                self._session.notices.say("swap-over")
                self._session.referee.call_turn()

        player = self._session.referee.match.steps[-1].verdict.values["player"]
        return Ask(Question("swap-done", values={"player": player}), answer)

    def _watch(self) -> None:
        if self._playing != (self._swap() is not None):
            self._playing = not self._playing
            with self._box.queue() as queue:
                queue.background = MUSIC if self._playing else None
                queue.drop(lambda line: line is MUSIC)
