"""One game: its log, replayed through the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import msgspec

from hub import rules
from hub.formats.lines import Line, Options, move_line, parse_move, parse_start, start_line, to_line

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
    id: int
    line: Line
    start: rules.Start
    state: rules.State | None  # None until the opening board is known
    steps: tuple[Step, ...] = ()
    waived: frozenset[str] = frozenset()
    entries: int = 0
    furthest: int = 0  # the most turns ever ended, so that undoing cannot walk back through the game

    @classmethod
    def of(cls, id_: int, line: Line, entries: Iterable[Entry] = ()) -> "Match":
        line = to_line(start_line(line))
        start = parse_start(line)
        match = cls(id_, line, start, _opening(start))
        for entry in entries:
            match = match.then(entry)
        return match

    @property
    def game(self) -> str:
        return str(self.line["game"])

    @cached_property
    def options(self) -> Options:
        return start_line(self.line).options

    @property
    def turn(self) -> int:
        return self.steps[-1].turn + self.steps[-1].ends_turn if self.steps else 0

    @property
    def recent(self) -> tuple[Step, ...]:
        """The moves of this turn and the last, which may still be undone or corrected."""
        return tuple(step for step in self.steps if step.turn >= self.furthest - 1)

    def step(self, number: int) -> Step | None:
        return next((step for step in self.steps if step.number == number), None)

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
            return match.played(entry.number, parse_move(entry.line), entry.source)
        if entry.kind == "waiver":
            return replace(match, waived=self.waived | {entry.line["player"]})
        if entry.kind == "echo":
            return match
        moves = [(step.number, step.move, step.source) for step in self.steps]
        if entry.kind == "amendment":
            line = to_line(start_line(self.line | entry.line))
            return replace(match, line=line, start=parse_start(line))._rejudged(moves)
        index = [number for number, _, _ in moves].index(entry.target or 0)
        if entry.kind == "insertion":
            moves.insert(index, (entry.number, parse_move(entry.line), entry.source))
            return match._rejudged(moves)
        if entry.kind == "correction":
            moves[index] = (moves[index][0], parse_move(entry.line), entry.source)
        else:
            del moves[index]
        return replace(match, waived=frozenset())._rejudged(moves)

    def _rejudged(self, moves: Iterable[tuple[int, rules.Move, str]]) -> "Match":
        match = replace(self, state=_opening(self.start), steps=())
        for number, move, source in moves:
            match = match.played(number, move, source)
        return match

    def record(self) -> list[Line]:
        """The game as a record, with no field of our own that its result does not need."""
        start = {name: value for name, value in self.line.items() if name != "options"}
        plain = Match.of(self.id, {name: value for name, value in start.items() if name != "drawn"})
        plain = plain._rejudged((step.number, step.move, step.source) for step in self.steps)
        if [step.verdict for step in plain.steps] == [step.verdict for step in self.steps]:
            start = plain.line
        return [start, *(move_line(step.move) for step in self.steps)]


def _opening(start: rules.Start) -> rules.State | None:
    unread = isinstance(start, rules.moles.Start) and start.board is None
    return None if unread else rules.begin(start)
