"""The demo's players. They move the simulated pieces and answer questions, and never enter a move.

An errand is a generator that yields whenever it has to wait, so that it runs on any clock.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from hub.demo import laying
from hub.demo.table import DemoTable
from hub.dialog.notices import Notice
from hub.dialog.questions import NO, YES, Question
from hub.games.moles.hint import best_flip
from hub.games.tiles.faces import seen_so_far
from hub.games.tiles.hint import Aim, advise
from hub.play.session import Session
from hub.rules import HOLES, moles, tiles
from hub.rules.trail import Phase
from hub.store.box import Box
from hub.store.match import Match
from vision.reading import BACK

Errand = Iterator[None]
Call = Callable[[Callable[[Session], Any]], Any]

# Seconds.
PATIENCE = 12.0  # for the hub to read what a hand has done, once the hand is still
A_LOOK = 1.2  # how long a wrong tile or flip stays for the visitor to see
FINGER_RESTS = 4.0


class Stuck(Exception):
    """The hub has not read what was done, or no gesture could show the move."""


@dataclass(frozen=True)
class HubState:
    """What the players can see of the hub."""

    now: float
    match: Match
    box: Box
    paused: bool
    read: Mapping[str, str | None]  # what it last saw at each place
    allowed: Mapping[str, Sequence[str]]
    question: Question | None
    question_id: int

    @classmethod
    def at(cls, session: Session) -> "HubState":
        follower, match = session.playing, session.referee.match
        places = follower.table.places
        return cls(
            session.now,
            match,
            session.boxes.box(match.game),
            follower.paused,
            {name: place.seen for name, place in places.items()},
            {name: follower.allowed(name) for name in places} if match.state else {},
            session.dialog.question,
            session.dialog.id,
        )


class Family:
    """Whoever runs an errand sets `glance` before each of its steps. `call` reaches the game's thread."""

    hub_state: HubState

    def __init__(self, table: DemoTable, call: Call, random: Random) -> None:
        self.hand = False
        self.wrong_move = False
        self._table = table
        self._call = call
        self._random = random
        self._said: tiles.Turn | None = None

    def play_turn(self) -> Errand:
        self._said = None
        yield from self._catch_up()
        self._answer()
        yield
        yield from self._put_right()
        turn, blunder = self.hub_state.match.turn, self.wrong_move
        if self.hand:
            self._table.table.rest_finger(self._random.choice(list(self.hub_state.read)), FINGER_RESTS)
        while self.hub_state.match.turn == turn:
            yield from self._until(lambda: self.hub_state.match.state is not None)
            if blunder and (places := self._forbidden()):
                blunder = False
                yield from self._turn_over([self._random.choice(places)])
            else:
                yield from self._move()
            yield from self._put_right(A_LOOK)

    def tidy(self) -> Errand:
        """Puts right what differs from the game. If nothing does, the path's tiles go down: a pass."""
        yield from self._catch_up()
        if (
            self._astray()
            or self._table.swap_due
            or not laying.agrees(self._table.table, self.hub_state.match)
        ):
            yield from self._put_right()
        elif isinstance(state := self.hub_state.match.state, tiles.State) and self._path(state):
            self._table.touch_all(self._path(state))
            yield from self._catch_up()

    def wave(self) -> None:
        """An open hand over the game, which is no move."""
        table = self._table.table
        table.hover(self._random.choice(list(table.planned.shows)), A_LOOK)

    def _move(self) -> Errand:
        if isinstance(state := self.hub_state.match.state, moles.State):
            yield from self._flip(state)
        elif isinstance(state, tiles.State):
            yield from self._step(state)
        if self.hub_state.match.steps[-1].verdict.refused:
            raise Stuck  # trying again would only be refused again

    def _flip(self, state: moles.State) -> Errand:
        best = best_flip(self.hub_state.match)
        # With the real cards, the hub may not know the one that is held.
        hole = best.hole if best else self._random.choice([h for h in HOLES if h not in state.flipped])
        yield from self._turn_over([hole])

    def _step(self, state: tiles.State) -> Errand:
        seen, box = seen_so_far(self.hub_state.match), self.hub_state.box
        advice = advise(state, seen, box)
        if isinstance(advice.move, tiles.MovePawn):
            # The hub learns where the pawn has gone from the tile that is turned next.
            self._table.stand_pawn(state.team, advice.move.slot)
            state = tiles.apply(state, advice.move)[0]
            advice = advise(state, seen, box)
        if not isinstance(move := advice.move, tiles.Turn):
            yield from self._pass(state, advice.aim)
            return
        self._name(state, move)
        truth = self._table.table.planned.beneath[move.slot]
        yield from self._turn_over([move.slot])
        after = self.hub_state.match.state
        assert isinstance(after, tiles.State)
        if after.mover == state.mover and tiles.apply(state, replace(move, shows=truth))[1].code == "wrong":
            self._say("demo-missed", player=str(state.next))
            self._table.table.wait(A_LOOK)
            yield from self._turn_over(self._path(after))

    def _name(self, state: tiles.State, move: tiles.Turn) -> None:
        self._said = move
        if move.guess is None:
            return
        self._say("demo-names", player=str(state.next), piece=move.guess)
        # A lone shortcut going down could not tell a miss from its use, so a first tile's name is entered.
        if self.hub_state.match.options.predictions == "entered" or not self._path(state):
            self._call(lambda session: session.playing.predict(move.guess))

    def _pass(self, state: tiles.State, aim: Aim) -> Errand:
        if aim is Aim.NONE:
            self._say("hint-no-way")
        yield from self._turn_over(self._path(state))

    def _path(self, state: tiles.State) -> list[str]:
        """The tiles that are up, and go down when the turn is given up."""
        shows, staying = self._table.table.planned.shows, state.spent | state.dead_ends
        return [slot for slot in reversed(state.face_up) if shows[slot] != BACK and slot not in staying]

    def _forbidden(self) -> list[str]:
        state = self.hub_state.match.state
        if not isinstance(state, tiles.State):
            return list(state.flipped) if state else []
        if state.phase is not Phase.WALK or state.pawn is None:
            return []
        return [slot for slot in self.hub_state.read if slot not in (*state.legal, *state.face_up)]

    def _astray(self) -> list[str]:
        shows = self._table.table.planned.shows
        return [place for place, allowed in self.hub_state.allowed.items() if shows[place] not in allowed]

    def _put_right(self, after: float = 0.0) -> Errand:
        swap_due = self._table.swap_due
        self._table.lay_again_if_need_be()
        if astray := self._astray():
            self._table.table.wait(after)
            self._table.touch_all(astray)
        if swap_due:
            self._table.swap()
        yield from self._catch_up()

    def _turn_over(self, places: list[str]) -> Errand:
        """Makes a move, and waits for its verdict."""
        if not places:
            raise Stuck
        before = len(self.hub_state.match.steps)

        def judged() -> bool:
            return any(
                not isinstance(step.move, tiles.MovePawn) for step in self.hub_state.match.steps[before:]
            )

        self._table.touch_all(places)
        yield from self._until(judged, self._answer)

    def _catch_up(self) -> Errand:
        """Waits until the hub has seen the table as the hands will leave it."""

        def seen() -> bool:
            table = self._table.table
            return self.hub_state.read == table.planned.shows == table.scene().shows

        yield from self._until(seen, self._answer_doubt)

    def _until(self, done: Callable[[], bool], meanwhile: Callable[[], None] | None = None) -> Errand:
        table = self._table.table
        deadline = self.hub_state.now + table.busy_until - table.now + PATIENCE
        while not done():
            if self.hub_state.now > deadline:
                raise Stuck
            if meanwhile:
                meanwhile()
            yield

    def _answer(self) -> None:
        question, id_ = self.hub_state.question, self.hub_state.question_id

        def answer(session: Session) -> None:
            if session.dialog.id == id_:
                session.dialog.answer(id_, str(choice))

        if question and (choice := self._truth(question)) in question.choices:
            self._call(answer)

    def _answer_doubt(self) -> None:
        if self.hub_state.question and self.hub_state.question.code == "what-shows":
            self._answer()

    def _truth(self, question: Question) -> str | None:
        """A tile that the visitor turned counts as named."""
        said = self._said if self._said and self._said.slot == question.place else None
        match question.code:
            case "was-it-named":
                return NO if said and said.guess not in (None, question.values["shows"]) else YES
            case "takes-swap":
                return NO if said and said.declined else YES
            case "did-pass":
                return YES
            case "what-shows":
                return self._table.table.planned.shows[str(question.place)]
            case "which-first":
                return question.choices[0]
        return None

    def _say(self, code: str, **values: str) -> None:
        self._call(lambda session: session.notices.post(Notice(code, values)))
