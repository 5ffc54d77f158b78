"""A first game teaches by doing: each rule is told once, when it first matters."""

from hub.dialog.notices import Notice
from hub.play.session import Session
from hub.rules import moles, tiles
from hub.rules.trail import SPECIALS
from hub.store.players import Players

# By game, the lessons that follow a notice.
LESSONS = {
    moles.NAME: {
        "game-started": ("lesson-moles-aim",),
        "your-turn": ("lesson-moles-card", "lesson-moles-flip"),
        "flipped": ("lesson-moles-three",),
        "card-missed": ("lesson-moles-missed", "lesson-buttons"),
        "turn-ended": ("lesson-moles-claim", "lesson-buttons"),
        "card-won": ("lesson-moles-won",),
    },
    tiles.NAME: {
        "game-started": ("lesson-tiles-aim",),
        "your-turn": ("lesson-tiles-name",),
        "right": ("lesson-tiles-judge",),
        "wrong": ("lesson-tiles-remember", "lesson-buttons"),
        "passed": ("lesson-tiles-remember", "lesson-buttons"),
    },
}


class Tutorial:
    def __init__(self, session: Session, players: Players) -> None:
        self.next_game = False  # whether the game about to start is a lesson
        self.on = False
        self._session = session
        self._players = players
        self._given: set[str] = set()
        self._due: list[Notice] = []
        session.notices.listeners.append(self._hear)
        session.watchers.append(self._teach)

    def switch(self) -> None:
        self.on = not self.on
        self._given.clear()
        self._session.notices.say("hear-lesson-on" if self.on else "hear-lesson-off")

    def _hear(self, notice: Notice) -> None:
        if notice.code == "game-started":
            self.on, self.next_game = self.next_game, False
            self._given.clear()
            self._due.clear()
        if not self.on or self._session.follower is None:
            return
        match = self._session.referee.match
        lessons = LESSONS[match.game].get(notice.code, ())
        if notice.move is not None and notice.values.get("shows") in SPECIALS:
            lessons += (f"special-{notice.values['shows']}",)
        values = {"naming": match.options.predictions}
        self._due += [Notice(lesson, values) for lesson in lessons if lesson not in self._given]
        self._given.update(lessons)

    def _teach(self) -> None:
        """After the event, so that a lesson follows all that was said of the move."""
        due, self._due = self._due, []
        for notice in due:
            self._session.notices.post(notice)
        if self.on and self._session.referee.over:
            self.on = False
            self._players.note_learnt(self._session.referee.match.game)
