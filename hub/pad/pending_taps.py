"""A tap may take several questions to settle. Meanwhile it waits in a queue."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hub.dialog.flows import Flow, RunningFlow
from hub.dialog.notices import Noticeboard, Priority
from hub.dialog.questions import Ask
from hub.formats.errors import BadInput, as_bad_input


@dataclass(eq=False)
class PendingTap:
    about: object  # the same piece is never queued twice
    flow: RunningFlow
    wanted: Callable[[], bool]  # False once the table has settled it some other way


class TapQueue:
    """Taps are settled one after another, so that they count in the order in which they were made."""

    def __init__(self, notices: Noticeboard) -> None:
        self._notices = notices
        self._taps: deque[PendingTap] = deque()

    def __len__(self) -> int:
        return len(self._taps)

    @property
    def asking(self) -> bool:
        return self.ask() is not None

    def add(self, about: object, flow: Flow, wanted: Callable[[], bool]) -> None:
        if all(other.about != about for other in self._taps):
            self._taps.append(PendingTap(about, RunningFlow(flow), wanted))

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
        if tap is None or tap.flow.question is None or not tap.wanted():
            return None
        return Ask(tap.flow.question, lambda choice: self._resume(tap, choice))

    def advance(self) -> None:
        while self._taps:
            tap = self._taps[0]
            if not tap.wanted():
                self._taps.popleft()
                continue
            if tap.flow.question is None:
                self._resume(tap, "")
            if tap in self._taps:
                return

    def _resume(self, tap: PendingTap, choice: str) -> None:
        if tap not in self._taps or not tap.wanted():
            return
        try:
            with as_bad_input():
                tap.flow.resume(choice)
        except BadInput as error:
            self._notices.say(error.code, Priority.CORRECTION, **error.values)
        finally:
            if tap.flow.finished:
                self._taps.remove(tap)
