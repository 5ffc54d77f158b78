"""The one shape of every thread in the hub."""

import logging
import threading
import time
from abc import ABC, abstractmethod

AFTER_A_BUG = 1.0  # seconds of rest, so that a step which always fails does not spin

log = logging.getLogger(__name__)


class Worker(ABC):
    """Calls `step` over and over, whatever it raises. A test or a command may call it with no thread."""

    supervised = True  # by the watchdog; not so a worker whose step or rest may rightly be long
    stops_within: float | None = None  # seconds, for one that a hung device could hold for ever

    def __init__(self, name: str) -> None:
        self.name = name
        self.stepped_at = time.monotonic()
        self._stopping = threading.Event()
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    @abstractmethod
    def step(self) -> float:
        """Returns the seconds to rest before the next, unless it is woken."""

    def close(self) -> None:
        """The last thing that its thread does."""

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopping.set()
        self.wake()
        if self._thread.is_alive():
            self._thread.join(self.stops_within)

    def _run(self) -> None:
        while not self._stopping.is_set():
            self.stepped_at, rest = time.monotonic(), AFTER_A_BUG
            try:
                rest = self.step()
            except Exception:
                log.exception("the %s thread failed", self.name)
            self._woken.wait(rest)
            self._woken.clear()
        try:
            self.close()
        except Exception:
            log.exception("the %s thread failed to close", self.name)
