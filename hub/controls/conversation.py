"""A conversation at the buttons is a generator: it yields each question and is sent the answer."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from hub.dialog.questions import YES, Ask, Question
from hub.play.session import Session
from hub.rules.verdict import Value

T = TypeVar("T")
Asking = Generator[Question, str, T]
Flow = Asking[None]
Kind = Literal["word", "piece", "place", "player"]
Until = Literal["change", "question", "play"]
CANCEL = "answer-cancel"


class Cancelled(Exception):
    """The player chose to leave the conversation."""


def choose(
    code: str, choices: Iterable[str], kind: Kind = "word", audience: str | None = None, **values: Value
) -> Asking[str]:
    """A list of one is not asked."""
    offered = tuple(choices)
    return offered[0] if len(offered) == 1 else (yield from offer(code, offered, kind, audience, **values))


def offer(
    code: str, offered: tuple[str, ...], kind: Kind = "word", audience: str | None = None, /, **values: Value
) -> Asking[str]:
    """Every list ends with a way out."""
    choice = (yield Question(code, (*offered, CANCEL), values, kind, audience)) if offered else CANCEL
    if choice == CANCEL:
        raise Cancelled
    return choice


def confirm(code: str, audience: str | None = None, **values: Value) -> Asking[bool]:
    return (yield Question(code, values=values, audience=audience)) == YES


def starting_at(items: Sequence[T], first: T | None) -> tuple[T, ...]:
    at = items.index(first) if first in items else 0
    return (*items[at:], *items[:at])


class _Standing(NamedTuple):
    game: int = 0
    entries: int = 0
    paused: bool = False


class Conversation:
    """Holds the floor until it ends or the table moves on, so one that is left open blocks nothing.

    `until` says what ends it besides a new game: any "change" of the game or of the question beneath it;
    only a new "question"; or only "play" going on, which a conversation that pauses the game needs.
    With `anywhere`, pages may answer too.
    """

    def __init__(self, session: Session) -> None:
        self.question: Question | None = None
        self._session = session
        self._flow: Flow | None = None
        self.until: Until = "change"
        self._anywhere = False
        self._table = _Standing()
        self._beneath: Question | None = None
        session.dialog.askers.append(self.ask)

    def begin(self, flow: Flow, until: Until = "change", anywhere: bool = False) -> None:
        self.end()
        self._flow, self.until, self._anywhere = flow, until, anywhere
        askers = self._session.dialog.askers
        askers.insert(0, askers.pop(askers.index(self.ask)))
        self._resume(flow, lambda: next(flow))

    def answer(self, choice: str) -> None:
        if flow := self._flow:
            self._resume(flow, lambda: flow.send(choice))

    def end(self) -> None:
        flow, self._flow, self.question = self._flow, None, None
        # A conversation may hand over to another, and then ends by itself.
        if flow and not flow.gi_running:  # type: ignore[attr-defined]
            flow.close()

    def beneath(self) -> Question | None:
        """What would be asked if this conversation ended."""
        askers = self._session.dialog.askers
        ask = next(filter(None, (asker() for asker in askers[askers.index(self.ask) + 1 :])), None)
        return ask.question if ask else None

    def ask(self) -> Ask | None:
        if self.question is None:
            return None
        if self._lapsed():
            self.end()
            return None
        return Ask(self.question, self.answer)

    def _lapsed(self) -> bool:
        table = self._standing()
        if table.game != self._table.game or (self.until != "question" and table != self._table):
            return True
        return self.until != "play" and self.beneath() not in (None, self._beneath)

    def _standing(self) -> _Standing:
        if (follower := self._session.follower) is None:
            return _Standing()
        return _Standing(follower.referee.match.id, follower.referee.match.entries, follower.paused)

    def _resume(self, flow: Flow, step: Callable[[], Question]) -> None:
        question = None
        try:
            question = step()
        except StopIteration:
            pass
        except Cancelled:
            self._session.notices.say("menu-closed")
        finally:
            if self._flow is flow:
                self.question = question and replace(question, at_box=not self._anywhere)
                self._flow = flow if question else None
                self._table, self._beneath = self._standing(), self.beneath()
