"""Time is handed to every driver, so that a test or a film runs on a clock of its own."""

from typing import Protocol


class Clock(Protocol):
    """The `time` module is one; the tests' `VirtualClock` is another."""

    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...


class Pace:
    """Keeps a loop from running more often than once a period."""

    def __init__(self, clock: Clock, period: float) -> None:
        self._clock = clock
        self._period = period
        self._due = float("-inf")

    def wait(self) -> None:
        early = self._due - self._clock.monotonic()
        if early > 0:
            self._clock.sleep(early)
        self._due = self._clock.monotonic() + self._period
