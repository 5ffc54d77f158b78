"""A device's thread. All its work is in `step`, which a test or `doctor` may call without the thread."""

import logging
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from firmware.signals import DeviceFault
from hub.play.events import Event, Health

RETRY = 3.0  # seconds between tries of a device that does not open
log = logging.getLogger(__name__)


class Worker(ABC):
    def __init__(self, name: str, put: Callable[[Event], None]) -> None:
        self.stepped_at = time.monotonic()  # for the watchdog; it advances with the device unplugged too
        self._put = put
        self._open = False
        self._told: dict[str, Health] = {}
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    @abstractmethod
    def _connect(self) -> None: ...

    @abstractmethod
    def _work(self) -> float:
        """Returns the seconds to rest."""

    @abstractmethod
    def _disconnect(self) -> None: ...

    @abstractmethod
    def _failed(self, fault: DeviceFault) -> None: ...

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(RETRY)

    def close(self) -> None:
        self._open = False
        self._disconnect()

    def step(self) -> float:
        """Returns the seconds to rest before the next. Nothing that a driver raises gets out."""
        self.stepped_at = time.monotonic()
        try:
            if not self._open:
                self._connect()
                self._open = True
            return self._work()
        except DeviceFault as error:
            fault = error
        except Exception as error:
            log.exception("the %s thread failed", self._thread.name)
            fault = DeviceFault("driver-error", f"{type(error).__name__}: {error}")
        self.close()
        self._failed(fault)
        return RETRY

    def _tell(self, health: Health) -> None:
        if self._told.get(health.device) != health:
            self._told[health.device] = health
            self._put(health)

    def _run(self) -> None:
        while not self._stopping.wait(self.step()):
            pass
        self.close()
