"""Threads for what the game's thread must not wait for."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, TypeVar

from hub.formats.errors import BadInput
from hub.play.events import Event, Reply
from hub.play.worker import Worker

T = TypeVar("T")
# Does slow work, and then hands its result to the second function, on the game's thread.
Background = Callable[[Callable[[], Any], Callable[[Any], object]], None]
IDLE = 5.0  # seconds between signs of life to the watchdog

log = logging.getLogger(__name__)


def settle(future: "Future[T]", work: Callable[[], T]) -> "Future[T]":
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
    return future


class JobQueue(Worker):
    """Does its jobs in order. One that fails is logged, and what is queued is done before it stops."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._jobs: deque[Callable[[], object]] = deque()

    def add(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self.wake()

    def step(self) -> float:
        try:
            if self._jobs:
                self._jobs.popleft()()
        except BadInput as error:
            log.warning("a job of the %s thread was not done: %s", self.name, error.code)
        except Exception:
            log.exception("a job of the %s thread failed", self.name)
        return 0.0 if self._jobs else IDLE

    def close(self) -> None:
        while self._jobs:
            self.step()


class BackgroundJobs(JobQueue):
    """Each outcome goes back to the game's thread, where a refusal is said as any other is."""

    def __init__(self, name: str, put: Callable[[Event], None]) -> None:
        super().__init__(name)
        self._put = put

    def run(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        def job() -> None:
            outcome = settle(Future(), work)
            self._put(Reply(lambda: then(outcome.result())))

        self.add(job)


class FileWriter(BackgroundJobs):
    """Writes the small files that the game's thread has changed. Only that thread calls it."""

    def __init__(self, put: Callable[[Event], None]) -> None:
        super().__init__("files", put)
        self._awaited: list[Future[None]] | None = None

    def write(self, write: Callable[[], None]) -> None:
        outcome, awaited = Future[None](), self._awaited
        if awaited is not None:
            awaited.append(outcome)

        def job() -> None:
            if settle(outcome, write).exception() and awaited is None:
                self._put(Reply(outcome.result))

        self.add(job)

    @contextmanager
    def awaited(self) -> Iterator[list["Future[None]"]]:
        """Gathers the writes asked for meanwhile, for a request that will answer for them."""
        self._awaited = []
        try:
            yield self._awaited
        finally:
            self._awaited = None
