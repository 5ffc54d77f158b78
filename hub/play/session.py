"""The evening at the table: the current game, and what each event or request does to it.

Only one thread calls a session. It never reads a clock or waits, so a film or a test drives it directly.
"""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from hub import rules
from hub.dialog.notices import Noticeboard, Priority
from hub.dialog.questions import Ask, Dialog, Question
from hub.formats.errors import BadInput, NotNow, NotSaved, as_bad_input
from hub.formats.lines import Line, game_of, move_line
from hub.games import GAMES
from hub.play.events import Event, Health, Seen
from hub.play.follower import Follower
from hub.play.referee import Referee
from hub.play.seats import Seats
from hub.store.boxes import Boxes
from hub.store.log import Log
from hub.store.match import Match

T = TypeVar("T")
LAST_CLAIM = "last-claim"
RETRY_SAVING = 5.0


class Session:
    """Parts plug in through `listeners` (each event), `watchers` (after anything), and `dialog.askers`."""

    def __init__(self, log: Log, boxes: Boxes, random: Random, now: float = 0.0) -> None:
        self.log = log
        self.boxes = boxes
        self.random = random
        self.now = now
        self.notices = Noticeboard()
        self.dialog = Dialog()
        self.seats = Seats(log)
        self.devices: dict[str, Health] = {}
        self.listeners: list[Callable[[Event], None]] = []
        self.watchers: list[Callable[[], None]] = []
        self.follower: Follower | None = None
        self.given: Line = {}  # the last start line as it was sent, before the hub dealt
        self._unsaved_at: float | None = None
        self.dialog.askers += [self._last_claim, lambda: self.follower.ask() if self.follower else None]
        if match := log.latest():
            self._seat_at(match, resumed=True)

    @property
    def playing(self) -> Follower:
        if self.follower is None:
            raise NotNow("no-game-yet", "no game has been started; start one first")
        return self.follower

    @property
    def referee(self) -> Referee:
        return self.playing.referee

    @property
    def unfinished(self) -> bool:
        return self.follower is not None and not self.referee.over

    def handle(self, event: Event, now: float) -> None:
        """A refusal is never silent: what a device's event cannot do is said."""
        try:
            self.run(lambda session: session._take(event), now)
        except BadInput as error:
            self.notices.say(error.code, Priority.CORRECTION, **error.values)

    def run(self, work: Callable[["Session"], T], now: float) -> T:
        """Does something at a given time, then brings the game, its question and its watchers up to date."""
        self.now = now
        if self.follower:
            self.follower.now = now
        try:
            return work(self)
        finally:
            self._catch_up()

    def dealt(self, line: Line) -> Line:
        """A start line, checked, with what it leaves to the hub filled in."""
        name = game_of(line)
        with as_bad_input():
            return Match.of(0, GAMES[name].deal(line, self.boxes.box(name), self.random)).line

    def start(self, line: Line) -> int:
        given, line = line, self.dealt(line)
        match = Match.of(self.log.begin(line), line)
        self.given = given
        self._seat_at(match, resumed=False)
        self.seats.keep_only(match.start.players)
        self.notices.say("game-started", game=match.game)
        self.referee.call_turn()
        return match.id

    def enter(self, move: rules.Move, source: str, key: str | None = None, after: int | None = None) -> str:
        """A move made by hand. `after` is the count of moves that its sender had seen."""
        if key is not None and (verdict := self.log.verdict_for(key)):
            return verdict
        follower, match = self.playing, self.referee.match
        if follower.paused:
            raise NotNow("is-paused", "the game is paused; resume it first")
        if match.state is None:
            if not isinstance(move, rules.moles.AcceptBoard):
                raise NotNow("board-unread", 'the board has not been read yet; send {"board": …} first')
            self.referee.amend(move_line(move), source, key)
            return "table-accepted"
        if sensed := follower.echo_of(move):
            return follower.echo(sensed, move, source, key).verdict.code
        if after is not None and after != len(match.steps):
            raise NotNow("moved-on", "the game has moved on since this was sent; look again")
        return follower.enter(move, source, key).verdict.code

    def undo(self, number: int, source: str) -> None:
        self.referee.undo(number, source)
        self.playing.rejudged()

    def correct(self, number: int, move: rules.Move, source: str) -> str:
        was = self.referee.match.step(number)
        step = self.referee.correct(number, move, source)
        self.playing.corrected(was, step)
        return step.verdict.code

    def _take(self, event: Event) -> None:
        follower = self.follower
        if isinstance(event, Seen) and follower and event.game == follower.referee.match.id:
            follower.table.see(event.source, event.reading, self.now)
        elif isinstance(event, Health):
            self._note_health(event)
        for listener in self.listeners:
            listener(event)

    def _note_health(self, health: Health) -> None:
        before = self.devices.get(health.device)
        self.devices[health.device] = health
        if health.state != "ok" and self.follower:
            self.follower.table.lose(health.device, self.now)
        was_faulty = before is not None and before.state == "faulty"
        if health.state == "faulty" and not was_faulty:
            self.notices.say(
                "device-faulty", Priority.CORRECTION, device=health.device, fault=health.code or ""
            )
        elif health.state == "ok" and was_faulty:
            self.notices.say("device-back", device=health.device)

    def _seat_at(self, match: Match, resumed: bool) -> None:
        game = GAMES[match.game]
        referee = Referee(match, game, self.log, self.notices)
        self.follower = game.follower(referee, self.boxes.box(match.game), self.now, resumed)

    def _catch_up(self) -> None:
        self._tell_watchers()
        if self._unsaved_at is not None and self.now - self._unsaved_at < RETRY_SAVING:
            return
        try:
            while True:
                if self.follower:
                    self.follower.follow(self.now)
                if not self.dialog.refresh():
                    break
            self._unsaved_at = None
        except NotSaved:
            if self._unsaved_at is None:
                self.notices.say("not-saved", Priority.CORRECTION)
            self._unsaved_at = self.now
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def _last_claim(self) -> Ask | None:
        """The claim itself comes as a move; this only lets a player say that there is none."""
        if self.follower is None or not self.referee.owed:
            return None
        player = self.referee.owed[0]

        def answer(choice: str) -> None:
            if choice == "no":
                self.referee.waive(player)
            else:
                self.notices.say("show-your-card", player=player)

        return Ask(Question(LAST_CLAIM, values={"player": player}), answer)
