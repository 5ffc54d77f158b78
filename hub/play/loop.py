"""The one thread that owns the game. Devices and requests only put work on its queue."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from hub.formats.errors import NotNow
from hub.play.events import Event, Tick
from hub.play.jobs import JobQueue, settle
from hub.play.session import Session

T = TypeVar("T")
TICK = 0.1  # seconds


class Loop(JobQueue):
    """Everything is timed as it joins the queue, ticks too, so a stall changes no order and no interval."""

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        super().__init__("game")
        self.clock = clock
        self.version = 0
        self.stopped = False
        self.frozen = False  # once set, the game can be read but no longer changed
        self._session = session
        self._tick_due: float | None = clock() + TICK  # None while a tick is queued
        self._changed = threading.Condition()

    def stop(self) -> None:
        with self._changed:
            self.stopped = True
            self._changed.notify_all()
        super().stop()

    def put(self, event: Event) -> None:
        self.add(partial(self._handle, event, self.clock()))

    def call(self, work: Callable[[Session], T]) -> T:
        """From another thread: changes the session on its own thread, and waits for the result."""

        def change(at: float) -> T:
            if self.frozen:
                raise _stopping()
            try:
                return self._session.run(work, at)
            finally:
                self._wake_readers()

        return self._wait_for(partial(change, self.clock()))

    def read(self, work: Callable[[Session], T]) -> T:
        """Like `call`, for work that changes nothing and so wakes no stream."""
        return self._wait_for(partial(work, self._session))

    def wait(self, version: int, seconds: float) -> bool:
        """Waits until something may have changed since that version."""
        with self._changed:
            return self._changed.wait_for(lambda: self.version != version or self.stopped, seconds)

    def step(self) -> float:
        if self._tick_due is not None and self.clock() >= self._tick_due and not self.stopped:
            self._tick_due = None
            self.add(partial(self._tick, self.clock()))
        rest = super().step()
        return rest if self._tick_due is None else min(rest, self._tick_due - self.clock())

    def _wait_for(self, work: Callable[[], T]) -> T:
        future: Future[T] = Future()
        with self._changed:
            if self.stopped:
                raise _stopping()
            self.add(partial(settle, future, work))
        return future.result()

    def _handle(self, event: Event, at: float) -> None:
        if not self.frozen:
            self._session.handle(event, at)
            self._wake_readers()

    def _tick(self, at: float) -> None:
        session = self._session
        said = (session.notices.serial, session.dialog.id)
        try:
            if not self.frozen:
                session.handle(Tick(), at)
        finally:
            self._tick_due = self.clock() + TICK
        if said != (session.notices.serial, session.dialog.id):
            self._wake_readers()

    def _wake_readers(self) -> None:
        with self._changed:
            self.version += 1
            self._changed.notify_all()


def _stopping() -> NotNow:
    return NotNow("stopping", "Molehill is stopping; try again once it is back")
