"""The readers' thread: it queues each sticker's coming and going, and how the pad and the meadow fare."""

from collections.abc import Callable, Mapping

from firmware.clock import Clock
from firmware.nfc.health import REMEDIES, ReaderHealth
from firmware.nfc.readers import Readers
from firmware.signals import PAD, DeviceFault
from firmware.wiring import HOLES, ReaderWiring
from hub.devices.worker import DeviceWorker
from hub.play.events import MEADOW, Event, Health
from hub.store.fitted import Fitted

# Seconds. A meadow that is back still holds what lay on it before, until it has been swept a dozen times.
SETTLING = 2.5
SEARCHING = 0.5  # between looks for a reader, while none answers


class ReaderWorker(DeviceWorker):
    def __init__(
        self,
        readers: Readers,
        wiring: ReaderWiring,
        fitted: Fitted,
        put: Callable[[Event], None],
        clock: Clock,
    ) -> None:
        super().__init__("readers", readers, put)
        self._readers = readers
        self._wired = {PAD: wiring.pad, MEADOW: wiring.meadow}
        self._fitted = fitted
        self._clock = clock
        self._meadow_down_at = float("-inf")

    def each(self) -> dict[str, ReaderHealth]:
        """Every reader by itself, for `doctor`. Empty while the bus is closed."""
        return self._readers.health() if self._open else {}

    def _work(self) -> float:
        for tag in self._readers.sweep():
            self._put(tag)
        each = self._readers.health()
        self._tell(self._health(PAD, {name: each[name] for name in each if name == PAD}))
        self._tell_meadow(self._health(MEADOW, {name: each[name] for name in each if name in HOLES}))
        return 0.0 if any(reader.state == "ok" for reader in each.values()) else SEARCHING

    def _failed(self, fault: DeviceFault) -> None:
        self._tell(self._missing(PAD, fault.code, fault.detail))
        self._tell_meadow(self._missing(MEADOW, fault.code, fault.detail))

    def _tell_meadow(self, health: Health) -> None:
        if health.state == "faulty":
            self._meadow_down_at = self._clock.monotonic()
        if health.state != "ok" or self._clock.monotonic() - self._meadow_down_at >= SETTLING:
            self._tell(health)

    def _missing(self, device: str, code: str, detail: str) -> Health:
        if self._wired[device] == "no":
            return Health(device, "absent", "switched-off", f'readers.{device} is "no" in the configuration.')
        expected = self._wired[device] == "yes" or device in self._fitted
        return Health(device, "faulty" if expected else "absent", code, detail)

    def _health(self, device: str, each: Mapping[str, ReaderHealth]) -> Health:
        down = {name: reader for name, reader in each.items() if reader.state != "ok"}
        if each and not down:
            self._fitted.add(device)
            return Health(device, "ok")
        if failed := next((reader for reader in down.values() if reader.state == "failed"), None):
            if len(down) == len(each):
                return self._missing(device, failed.code, failed.detail)
            return Health(
                device, "faulty", failed.code, f"No answer from hole {', '.join(down)}. {failed.detail}"
            )
        remedy = REMEDIES["reader-silent"]
        if len(down) < len(each):
            # The game cannot be followed with a hole missing.
            return Health(
                device, "faulty", "reader-silent", f"No answer from hole {', '.join(down)}. {remedy}"
            )
        return self._missing(device, "reader-none", f"No reader was found. If one is fitted: {remedy}")
