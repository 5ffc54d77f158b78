"""A tap may take several questions to settle. Each is an errand, written as a generator of its questions."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from hub.dialog.notices import Noticeboard, Priority
from hub.dialog.questions import Ask, Question
from hub.formats.errors import BadInput, as_bad_input

T = TypeVar("T")
# It yields a question and is sent the answer, or yields None to be resumed after the next event.
Talk: TypeAlias = Generator[Question | None, str, T]


@dataclass(eq=False)
class PendingTap:
    about: object  # the same piece is never queued twice
    talk: Talk[None]
    wanted: Callable[[], bool] = lambda: True  # False once the table has settled it some other way
    question: Question | None = None
    begun: bool = False


class TapQueue:
    """Errands run one after another, so that taps count in the order in which they were made."""

    def __init__(self, notices: Noticeboard) -> None:
        self._notices = notices
        self._taps: deque[PendingTap] = deque()

    def __len__(self) -> int:
        return len(self._taps)

    @property
    def asking(self) -> bool:
        return self.ask() is not None

    def add(self, tap: PendingTap) -> None:
        if all(other.about != tap.about for other in self._taps):
            self._taps.append(tap)

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """What is added meanwhile goes before those that wait: it was tapped before them."""
        waiting, self._taps = self._taps, deque()
        try:
            yield
        finally:
            self._taps += waiting

    def clear(self) -> None:
        self._taps.clear()

    def ask(self) -> Ask | None:
        tap = self._taps[0] if self._taps else None
        if tap is None or tap.question is None or not tap.wanted():
            return None
        return Ask(tap.question, lambda choice: self._resume(tap, choice))

    def advance(self) -> None:
        while self._taps:
            tap = self._taps[0]
            if not tap.wanted():
                self._taps.popleft()
                continue
            if tap.question is None:
                self._resume(tap, "")
            if tap in self._taps:
                return

    def _resume(self, tap: PendingTap, choice: str) -> None:
        if tap not in self._taps or not tap.wanted():
            return
        finished = True
        try:
            with as_bad_input():
                tap.question = tap.talk.send(choice) if tap.begun else next(tap.talk)
            tap.begun, finished = True, False
        except StopIteration:
            pass
        except BadInput as error:
            self._notices.say(error.code, Priority.CORRECTION, **error.values)
        finally:
            if finished:
                self._taps.remove(tap)
