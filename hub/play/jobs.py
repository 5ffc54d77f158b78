"""A thread for what the game's thread notices but must not wait for."""

import logging
import queue
import threading
import time
from collections.abc import Callable

from hub.formats.errors import BadInput

BEAT = 5.0  # seconds between signs of life to the watchdog
log = logging.getLogger(__name__)


class JobQueue:
    def __init__(self) -> None:
        self.stepped_at = time.monotonic()
        self._queue: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="box", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """What is already queued is done first."""
        self._queue.put(None)
        if self._thread.is_alive():
            self._thread.join()

    def add(self, job: Callable[[], None]) -> None:
        self._queue.put(job)

    def _run(self) -> None:
        while True:
            self.stepped_at = time.monotonic()
            try:
                job = self._queue.get(timeout=BEAT)
            except queue.Empty:
                continue
            if job is None:
                return
            try:
                job()
            except BadInput as error:
                log.warning("the box did not learn from play: %s", error.code)
            except Exception:
                log.exception("the box did not learn from play")
