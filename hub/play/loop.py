"""The one thread that owns the game. Devices and requests only put work on its queue."""

import logging
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from hub.formats.errors import NotNow
from hub.play.events import Event, Tick
from hub.play.session import Session

T = TypeVar("T")
Job = tuple[Callable[[Session], Any], "Future[Any]", bool]
TICK = 0.1
log = logging.getLogger(__name__)


class Loop:
    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.version = 0
        self.ticked_at = clock()  # for a watchdog: it stops advancing if the thread is stuck
        self.stopped = False
        self._session = session
        self._queue: queue.SimpleQueue[Event | Job | None] = queue.SimpleQueue()
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="game", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Work that is already queued is finished first."""
        with self._changed:
            self.stopped = True
            self._queue.put(None)
            self._changed.notify_all()
        if self._thread.is_alive():
            self._thread.join()

    def put(self, event: Event) -> None:
        self._queue.put(event)

    def call(self, work: Callable[[Session], T]) -> T:
        """From another thread: changes the session on its own thread, and waits for the result."""
        return self._submit(work, changes=True)

    def read(self, work: Callable[[Session], T]) -> T:
        """Like `call`, for work that changes nothing and so wakes no stream."""
        return self._submit(work, changes=False)

    def wait(self, version: int, seconds: float) -> bool:
        """Waits until something may have changed since that version."""
        with self._changed:
            return self._changed.wait_for(lambda: self.version != version or self.stopped, seconds)

    def _submit(self, work: Callable[[Session], T], changes: bool) -> T:
        future: Future[T] = Future()
        with self._changed:
            if self.stopped:
                raise NotNow("stopping", "Molehill is stopping; try again once it is back")
            self._queue.put((work, future, changes))
        return future.result()

    def _run(self) -> None:
        while True:
            wait = self.ticked_at + TICK - self.clock()
            try:
                item = self._queue.get(timeout=wait) if wait > 0 else Tick()
            except queue.Empty:
                item = Tick()
            if item is None:
                return
            if self._do(item):
                with self._changed:
                    self.version += 1
                    self._changed.notify_all()

    def _do(self, item: Event | Job) -> bool:
        """Whether readers should look again. A bug in one event must not end the evening."""
        session, now = self._session, self.clock()
        if isinstance(item, tuple):
            work, future, changes = item
            try:
                future.set_result(session.run(work, now) if changes else work(session))
            except Exception as error:
                future.set_exception(error)
            return changes
        said = (session.notices.serial, session.dialog.id)
        try:
            session.handle(item, now)
        except Exception:
            log.exception("could not handle %s", type(item).__name__)
        if isinstance(item, Tick):
            # Counted from its end, so that the queue is served between ticks however slow they are.
            self.ticked_at = self.clock()
        return not isinstance(item, Tick) or said != (session.notices.serial, session.dialog.id)
