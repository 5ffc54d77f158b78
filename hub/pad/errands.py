"""A tap may take several questions to settle. Each is an errand, written as a generator of its questions."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from hub.dialog.notices import Noticeboard, Priority
from hub.dialog.questions import Ask, Question
from hub.formats.errors import BadInput, blaming

T = TypeVar("T")
# It yields a question and is sent the answer, or yields None to be resumed after the next event.
Talk: TypeAlias = Generator[Question | None, str, T]


@dataclass(eq=False)
class Errand:
    about: object  # the same piece is never queued twice
    talk: Talk[None]
    wanted: Callable[[], bool] = lambda: True  # False once the table has settled it some other way
    question: Question | None = None
    begun: bool = False


class Lane:
    """Errands run one after another, so that taps count in the order in which they were made."""

    def __init__(self, notices: Noticeboard) -> None:
        self._notices = notices
        self._errands: deque[Errand] = deque()

    def __len__(self) -> int:
        return len(self._errands)

    @property
    def asking(self) -> bool:
        return self.ask() is not None

    def add(self, errand: Errand) -> None:
        if all(other.about != errand.about for other in self._errands):
            self._errands.append(errand)

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """What is added meanwhile goes before those that wait: it was tapped before them."""
        waiting, self._errands = self._errands, deque()
        try:
            yield
        finally:
            self._errands += waiting

    def clear(self) -> None:
        self._errands.clear()

    def ask(self) -> Ask | None:
        errand = self._errands[0] if self._errands else None
        if errand is None or errand.question is None or not errand.wanted():
            return None
        return Ask(errand.question, lambda choice: self._resume(errand, choice))

    def advance(self) -> None:
        while self._errands:
            errand = self._errands[0]
            if not errand.wanted():
                self._errands.popleft()
                continue
            if errand.question is None:
                self._resume(errand, "")
            if errand in self._errands:
                return

    def _resume(self, errand: Errand, choice: str) -> None:
        if errand not in self._errands or not errand.wanted():
            return
        finished = True
        try:
            with blaming():
                errand.question = errand.talk.send(choice) if errand.begun else next(errand.talk)
            errand.begun, finished = True, False
        except StopIteration:
            pass
        except BadInput as error:
            self._notices.say(error.code, Priority.CORRECTION, **error.values)
        finally:
            if finished:
                self._errands.remove(errand)
