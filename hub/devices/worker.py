"""A device's thread: it connects, works, and after a fault tries again."""

import logging
from abc import abstractmethod
from collections.abc import Callable

from firmware.nfc.readers import Readers
from firmware.panel import Panel
from firmware.signals import DeviceFault
from hub.play.events import Event, Health
from hub.play.worker import Worker

RETRY = 3.0  # seconds between tries of a device that does not open
log = logging.getLogger(__name__)


class DeviceWorker(Worker):
    stops_within = RETRY

    def __init__(self, name: str, device: Readers | Panel, put: Callable[[Event], None]) -> None:
        super().__init__(name)
        self._device = device
        self._put = put
        self._open = False
        self._told: dict[str, Health] = {}

    @abstractmethod
    def _work(self) -> float:
        """Returns the seconds to rest."""

    @abstractmethod
    def _failed(self, fault: DeviceFault) -> None: ...

    def _connect(self) -> None:
        self._device.open()

    def close(self) -> None:
        self._open = False
        self._device.close()

    def step(self) -> float:
        """Nothing that a driver raises gets out."""
        try:
            if not self._open:
                self._connect()
                self._open = True
            return self._work()
        except DeviceFault as error:
            fault = error
        except Exception as error:
            log.exception("the %s thread failed", self.name)
            fault = DeviceFault("driver-error", f"{type(error).__name__}: {error}")
        self.close()
        self._failed(fault)
        return RETRY

    def _tell(self, health: Health) -> None:
        if self._told.get(health.device) != health:
            self._told[health.device] = health
            self._put(health)
