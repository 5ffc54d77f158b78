"""One game: its log, replayed through the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import msgspec

from hub import rules
from hub.formats.lines import (
    Line,
    Options,
    RecordFormat,
    Records,
    parse_move,
    parse_start,
    start_line,
    to_line,
)

Kind = Literal["move", "insertion", "correction", "undo", "amendment", "waiver", "echo"]


class Entry(msgspec.Struct, frozen=True):
    """One row of the log, which is only ever added to.

    An insertion puts its move before the move numbered `target`; a correction replaces that move and
    an undo removes it. An amendment adds to the start line: the board once read, a draw, an option.
    A waiver gives up a last claim. An echo is a move that was entered after it had been sensed.
    """

    number: int
    kind: Kind
    line: Line = {}
    target: int | None = None
    source: str = "hub"
    key: str | None = None
    verdict: str | None = None
    turn: int = 0  # how many turns had ended once this entry was applied


@dataclass(frozen=True)
class Step:
    """A move that stands, as it is judged now."""

    number: int
    move: rules.Move
    source: str
    before: rules.State
    after: rules.State
    verdict: rules.Verdict
    turn: int

    @property
    def ends_turn(self) -> bool:
        return self.after.mover != self.before.mover

    @property
    def place(self) -> str | None:
        place = self.verdict.values.get("place")
        return None if place is None else str(place)


@dataclass(frozen=True)
class Match:
    records: Records = field(repr=False, compare=False)
    id: int
    line: Line
    start: rules.Start
    state: rules.State | None = None  # None until the opening board is known
    steps: tuple[Step, ...] = ()
    waived: frozenset[str] = frozenset()
    entries: int = 0
    furthest: int = 0  # the most turns ever ended, so that undoing cannot walk back through the game

    @classmethod
    def of(cls, records: Records, id_: int, line: Line, entries: Iterable[Entry] = ()) -> "Match":
        line = to_line(start_line(line, records))
        match = cls(records, id_, line, parse_start(line, records))._rejudged(())
        for entry in entries:
            match = match.then(entry)
        return match

    @property
    def game(self) -> str:
        return str(self.line["game"])

    @property
    def format(self) -> RecordFormat:
        return self.records[self.game]

    @cached_property
    def options(self) -> Options:
        return msgspec.convert(self.line.get("options", {}), Options)

    @property
    def turn(self) -> int:
        return self.steps[-1].turn + self.steps[-1].ends_turn if self.steps else 0

    @property
    def recent(self) -> tuple[Step, ...]:
        """The moves of this turn and the last, which may still be undone or corrected."""
        return tuple(step for step in self.steps if step.turn >= self.furthest - 1)

    def step(self, number: int) -> Step | None:
        return next((step for step in self.steps if step.number == number), None)

    def parse_move(self, line: Line) -> rules.Move:
        return parse_move(line, self.records, self.game, self.start.players)

    def line_of(self, move: rules.Move) -> Line:
        return to_line(self.format.line(move))

    def kind_of(self, move: rules.Move) -> str:
        """The field that leads its line, such as `pass`."""
        return next(iter(self.line_of(move)))

    def played(self, number: int, move: rules.Move, source: str) -> "Match":
        before = self.state or rules.begin(self.start)
        after, verdict = rules.apply(before, move)
        step = Step(number, move, source, before, after, verdict, self.turn)
        return replace(self, state=after, steps=(*self.steps, step))

    def reached(self, turn: int) -> "Match":
        return replace(self, furthest=max(self.furthest, turn))

    def then(self, entry: Entry) -> "Match":
        match = replace(self.reached(entry.turn), entries=entry.number)
        if entry.kind == "move":
            return match.played(entry.number, self.parse_move(entry.line), entry.source)
        if entry.kind == "waiver":
            return replace(match, waived=self.waived | {entry.line["player"]})
        if entry.kind == "echo":
            return match
        moves = [(step.number, step.move, step.source) for step in self.steps]
        if entry.kind == "amendment":
            line = to_line(start_line(self.line | entry.line, self.records))
            return replace(match, line=line, start=parse_start(line, self.records))._rejudged(moves)
        index = [number for number, _, _ in moves].index(entry.target or 0)
        if entry.kind == "insertion":
            moves.insert(index, (entry.number, self.parse_move(entry.line), entry.source))
            return match._rejudged(moves)
        if entry.kind == "correction":
            moves[index] = (moves[index][0], self.parse_move(entry.line), entry.source)
        else:
            del moves[index]
        return replace(match, waived=frozenset())._rejudged(moves)

    def _rejudged(self, moves: Iterable[tuple[int, rules.Move, str]]) -> "Match":
        unread = self.format.sensed is not None and self.format.sensed not in self.line
        match = replace(self, state=None if unread else rules.begin(self.start), steps=())
        for number, move, source in moves:
            match = match.played(number, move, source)
        return match

    def record(self) -> list[Line]:
        """The game as a record, with no field of our own that its result does not need."""
        start = {name: value for name, value in self.line.items() if name != "options"}
        bare = {name: value for name, value in start.items() if name not in self.format.bookkeeping}
        plain = Match.of(self.records, self.id, bare)
        plain = plain._rejudged((step.number, step.move, step.source) for step in self.steps)
        if [step.verdict for step in plain.steps] == [step.verdict for step in self.steps]:
            start = plain.line
        return [start, *(self.line_of(step.move) for step in self.steps)]

    def result(self) -> Line:
        """What `replay` and `watch` print."""
        state = self.state
        return {
            "verdicts": [step.verdict.code for step in self.steps],
            "over": bool(state and state.over),
            "winners": list(state.winners) if state else [],
            "next": state.next if state else self.start.players[0],
            **self.format.standing(self.start, state),
        }
