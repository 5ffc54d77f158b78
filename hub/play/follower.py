"""Compares the table with the game. A difference is a move, tidying up, or something to put right."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from hub import rules
from hub.dialog.notices import Priority
from hub.dialog.questions import Ask, Question
from hub.play.places import Place, SensedTable
from hub.play.referee import Referee
from hub.store.box import Box
from hub.store.match import Step
from vision.reading import Grid, Reading

SENSED = "table"
ACCEPT, MISREAD, PLAYED = "answer-accept", "answer-misread", "answer-played"

# Seconds, all of them.
HANDLING = 0.7  # no piece is turned faster, so a place hidden this much earlier may hide an earlier move
PATIENCE = 1.5  # how long a move that ends a turn waits for such a place
LONG_WAIT = 6.0
DOUBT = 2.5  # how long an unreadable or disputed place may settle before people are asked
TIDYING = 10.0  # how long a quiet table may differ from the game before a repair is named
CATCHING_UP = 20.0  # how long after a move is entered it may still be played on the table
BLIND = 5.0  # how long the board may be out of sight before people are told


class Follower(ABC):
    """Each game says what its changes mean; waiting, doubts and repairs are the same for all.

    Its clock is the sensors': `now` runs behind the session's by as much as the last reading came late.
    """

    grid: Grid | None = None  # the size for the camera to look for, if the pieces lie loose
    assumed_yes: tuple[str, ...] = ()  # the questions that a film, which cannot answer, says yes to

    def __init__(self, referee: Referee, places: Iterable[str], now: float, resumed: bool) -> None:
        self.referee = referee
        self.table = SensedTable(places)
        self.now = now
        self._lag = 0.0
        self.paused = False
        self.watched: set[str] = set()  # the sensors that have been set to follow this game
        self._doubt: Ask | None = None
        self._mending = True  # nothing is judged until table and game agree
        self._fresh = not resumed
        self._out_of_step = resumed
        self._named_repair = False
        self._stirred = now
        self._blind_since: float | None = None
        self._told_blind = False
        self._misread: dict[tuple[str, str], str] = {}
        self.awaited: dict[str, tuple[str, float]] = {}
        self._allowed: tuple[object, dict[str, tuple[str | None, ...]]] = (None, {})

    # What each game supplies.

    @abstractmethod
    def allowed(self, place: str) -> Sequence[str]:
        """What the game lets a place show now, the usual first."""

    @abstractmethod
    def labels(self) -> tuple[str, ...]:
        """All that a place can show."""

    @abstractmethod
    def explain(self, changes: list[Place]) -> Ask | bool:
        """Deals with one change or more (True), waits (False), or asks."""

    @abstractmethod
    def accepting(self) -> rules.Move | None:
        """The move that accepts the table as it stands, if a game could go on from there."""

    @abstractmethod
    def repair_code(self, place: Place) -> str: ...

    @abstractmethod
    def is_echo(self, entered: rules.Move, sensed: Step) -> bool:
        """Whether a move just entered is this sensed one again."""

    @abstractmethod
    def is_misread_again(self, place: str, right: str, wrong: str) -> bool:
        """Whether a misreading that people have corrected once must be the same mistake again."""

    def before_changes(self) -> Ask | bool:
        """What comes before any change is looked at, such as reading the opening board."""
        return False

    def adds_to(self, entered: rules.Move, sensed: Step) -> bool:
        """Whether an echo says something that the sensors could not see."""
        return False

    def judge(self, move: rules.Move, source: str, key: str | None = None) -> Step:
        self._stirred = self.now
        return self.referee.play(move, source, key)

    def note_box(self, box: Box) -> None:
        """The owner has changed the box in mid-game."""

    def public(self, place: str) -> bool:
        """Whether naming this place aloud gives nothing away."""
        return True

    # What the session calls.

    def keep_time(self, now: float) -> None:
        self.now = now - self._lag

    def see(self, source: str, reading: Reading, now: float) -> None:
        """A reading counts from when its picture was taken."""
        self.now = min(reading.at, now)
        self._lag = now - self.now
        self.table.see(source, reading, self.now)

    def lose(self, source: str) -> None:
        self.table.lose(source, self.now)

    def follow(self) -> None:
        self._doubt = None  # if a move cannot be saved, what was asked before it no longer holds
        self.table.tick(self.now)
        self._note_blindness()
        outcome: Ask | bool = True
        while outcome is True:
            outcome = False if self.paused or self.referee.ended else self._advance()
        self._doubt = outcome or None

    def expect(self, source: str, working: bool) -> None:
        """Says whether a sensor will give readings, so that nobody is asked what it is about to see."""
        self.watched = self.watched | {source} if working else self.watched - {source}

    def ask(self) -> Ask | None:
        return self._doubt

    def enter(self, move: rules.Move, source: str, key: str | None) -> Step:
        step = self.judge(move, source, key)
        shows = step.verdict.values.get("shows")
        if step.place and shows:
            self._expect_on_the_table(self.table.places[step.place], str(shows))
        for place in self._wrong() if self.table.blind else ():
            place.seen = place.counted = None  # the game has moved on from what was last seen there
        return step

    def _expect_on_the_table(self, place: Place, shows: str) -> None:
        if place.doubted_at is not None:
            self.table.tell(place.name, shows, self.now)
        if place.hidden:
            place.seen = place.counted = None
        if self.table.sensed and place.counted != shows:
            self.awaited[place.name] = (shows, self.now)

    def echo_of(self, move: rules.Move) -> Step | None:
        """A move that is both sensed and entered is one move."""
        for step in reversed(self.referee.match.recent):
            if step.source == SENSED and self.is_echo(move, step):
                return step
        return None

    def echo(self, step: Step, move: rules.Move, source: str, key: str | None) -> Step:
        if self.adds_to(move, step) and rules.apply(step.before, move)[1].code != step.verdict.code:
            step = self.referee.correct(step.number, move, source)
        self.referee.echo(step, source, key)
        return step

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.referee.notices.say("paused" if paused else "resumed")
            if not paused:
                self.resume()

    def resume(self) -> None:
        self.table.forget()
        self.mend()

    def rejudged(self) -> None:
        """After an undo or a correction, what the table must do is said at once."""
        self.awaited.clear()
        self._out_of_step = True

    def corrected(self, was: Step | None, step: Step) -> None:
        """Correcting what a sensed move showed says that the sensors misread that place."""
        self.rejudged()
        shows = step.verdict.values.get("shows")
        if was and was.source == SENSED and step.place and step.place == was.place and shows:
            place = self.table.places[step.place]
            if place.counted == was.verdict.values.get("shows"):
                self.tell(place.name, str(shows))
                self.count(place)

    def tell(self, place: str, label: str) -> None:
        """People, or a tap on the pad, say what a place shows."""
        self.table.tell(place, label, self.now)
        self._misread |= {(place, wrong): label for wrong in self.table.places[place].overruled.values()}

    @property
    def unreadable(self) -> list[str]:
        """The places that have changed, but not to anything that the sensors agree on."""
        return [place.name for place in self.table.places.values() if place.doubted_at is not None]

    @property
    def look_away(self) -> bool:
        """Whether the table is, for the moment, one player's secret."""
        return False

    def in_sight(self) -> dict[str, str]:
        """What anyone who looked at the table now would see."""
        if self.look_away or not self.table.sensed:
            return {}
        return {name: place.label for name, place in self.table.places.items()}

    # What the games use.

    def play(self, move: rules.Move, place: Place | None = None) -> bool:
        self.judge(move, SENSED)
        return self.count(place) if place else True

    def count(self, place: Place) -> bool:
        """Takes a change into account."""
        place.counted = place.seen
        self.awaited.pop(place.name, None)
        self._stirred = self.now
        return True

    def mend(self) -> None:
        self._mending = self._out_of_step = True

    def accept(self) -> None:
        if move := self.accepting():
            self.referee.play(move, SENSED)
        for place in self.table.changes:
            self.count(place)
        self._mending, self._out_of_step = False, True

    def hiding(self, since: float) -> list[Place]:
        """The places that a hand at work has hidden since then or before. They may hide a move."""
        hidden = (place for place in self.table.places.values() if place.hidden and not place.resting)
        return [place for place in hidden if place.seen is not None and place.covered_at <= since]

    def which_first(self, changes: Sequence[Place], take: Callable[[Place], object]) -> Ask:
        by_name = {place.name: place for place in changes}
        choices = (*by_name, *([ACCEPT] if self.accepting() else []))
        values = {"player": str(self.referee.match.state and self.referee.match.state.next)}
        return Ask(
            Question("which-first", choices, values, "place"),
            lambda choice: self.accept() if choice == ACCEPT else take(by_name[choice]),
        )

    def what_shows(self, place: Place, then: Callable[[str], object] | None = None) -> Ask:
        """Every label is offered, since leaving some out would give away what lies hidden."""
        said = [label for label in place.sources.values() if label in self.labels()]

        def answer(label: str) -> None:
            self.tell(place.name, label)
            if then:
                then(label)

        choices = tuple(dict.fromkeys((*said, *self.labels())))
        return Ask(Question("what-shows", choices, {"place": place.name}, "piece"), answer)

    # The order in which differences are looked at.

    def _advance(self) -> Ask | bool:
        if (pending := self.before_changes()) or self.referee.match.state is None:
            return pending
        self._correct_known_misreadings()
        for place in self.table.changes:
            label, at = self.awaited.get(place.name, (None, 0.0))
            if self._mending or (label == place.seen and self.now - at < CATCHING_UP):
                return self.count(place)
        if self._mending and self._mended():
            return True
        if changes := self.table.changes:
            return self.explain(changes) or self._settle_doubt()
        return self._settle_doubt() or self._repair()

    def _correct_known_misreadings(self) -> None:
        for (name, wrong), right in list(self._misread.items()):
            place = self.table.places[name]
            again = place.label == wrong or (place.doubted_at is not None and wrong in place.sources.values())
            if again and self.is_misread_again(name, right, wrong):
                self.tell(name, right)

    def _wrong(self) -> list[Place]:
        """Asked at every frame, so what the game allows is worked out once for each state."""
        state, places = self.referee.match.state, self.table.places
        if self._allowed[0] is not state:
            self._allowed = (state, {name: (None, *self.allowed(name)) for name in places})
        return [place for name, place in places.items() if place.counted not in self._allowed[1][name]]

    def _mended(self) -> bool:
        unseen = [place for place in self.table.places.values() if place.seen is None]
        if self._wrong() or len(unseen) > len(self.table.places) / 2:
            return False
        for place in unseen if self._fresh else ():
            place.seen = place.counted = self.allowed(place.name)[0]
        self._mending = self._fresh = False
        return True

    def _settle_doubt(self) -> Ask | bool:
        for place in self.table.places.values():
            if (
                place.doubted_at is not None
                and self.now - place.doubted_at >= DOUBT
                and self.public(place.name)
            ):
                return self.what_shows(place)
        return False

    def _repair(self) -> Ask | bool:
        wrong = [place for place in self._wrong() if self.table.sensed and self.public(place.name)]
        if not wrong:
            if self._named_repair:
                self.referee.notices.say("in-step", Priority.CORRECTION)
            self._named_repair = False
            self._out_of_step &= self._mending
            return False
        if not (self._out_of_step or self.now - self._stirred >= TIDYING):
            return False
        self._out_of_step = self._named_repair = True
        place = wrong[0]
        wanted = self.allowed(place.name)[0]
        choices = (*([ACCEPT] if self.accepting() else []), PLAYED, MISREAD)
        question = Question(self.repair_code(place), choices, {"place": place.name, "piece": wanted})
        return Ask(question, lambda choice: self._repaired(place, wanted, choice))

    def _repaired(self, place: Place, wanted: str, choice: str) -> None:
        if choice == ACCEPT:
            self.accept()
        elif choice == MISREAD:
            self.tell(place.name, wanted)
            self.count(place)
        else:
            # The differences were moves after all, in an order that nobody saw.
            for other in self._wrong():
                other.counted, other.changed = self.allowed(other.name)[0], (self.now, self.now)
            self._mending = self._out_of_step = self._named_repair = False

    def _note_blindness(self) -> None:
        if self.table.sensed and self.table.blind and not (self.paused or self.referee.ended):
            self._blind_since = self.now if self._blind_since is None else self._blind_since
            if not self._told_blind and self.now - self._blind_since >= BLIND:
                self._told_blind = True
                self.referee.notices.say("board-lost", Priority.CORRECTION)
            return
        if self._told_blind and not self.table.blind:
            self.referee.notices.say("board-found")
        self._blind_since, self._told_blind = None, False
