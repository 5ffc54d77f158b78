"""The SPI bus, the reset line and the meadow's address lines."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from firmware.clock import Clock
from firmware.faults import as_fault, load
from firmware.gpio import PinSource
from firmware.signals import PAD, DeviceFault
from firmware.system import SPI_GROUP_REMEDY, SPI_REMEDY
from firmware.wiring import HOLES, ReaderWiring

# A reader's index in this tuple is its channel on the multiplexer.
CHANNELS = (*HOLES, PAD)
PAD_SELECT, MULTIPLEXER_SELECT = 0, 1
RESET_PULSE, RESET_RECOVERY = 0.001, 0.05


class Spi(Protocol):
    """What we use of `spidev.SpiDev`."""

    max_speed_hz: int
    mode: int

    def open(self, bus: int, device: int, /) -> None: ...

    def xfer2(self, data: list[int], /) -> list[int]: ...

    def close(self) -> None: ...


def system_spi() -> Spi:
    spi: Spi = load("spidev").SpiDev()
    return spi


class Link:
    """The way to one chip, in the shape that the mfrc522 library expects."""

    def __init__(self, spi: Spi, point: Callable[[], None] | None = None) -> None:
        self._spi = spi
        self._point = point

    def xfer2(self, data: list[int]) -> list[int]:
        if self._point:
            self._point()
        return self._spi.xfer2(data)


class Bus:
    def __init__(
        self, wiring: ReaderWiring, pins: PinSource, new_spi: Callable[[], Spi], clock: Clock
    ) -> None:
        self._wiring = wiring
        self._pins = pins
        self._new_spi = new_spi
        self._clock = clock
        self._lines: dict[str, Any] = {}
        self._selects: dict[int, Spi] = {}
        self._channel = 0

    def open(self) -> None:
        factory = self._pins.factory()
        from gpiozero import DigitalOutputDevice

        for name, pin in self._wiring.pins().items():
            with as_fault("gpio-failed", f"readers.{name} cannot have GPIO {pin}"):
                self._lines[name] = DigitalOutputDevice(pin, pin_factory=factory)
        self._channel = 0

    def close(self) -> None:
        for part in (*self._selects.values(), *self._lines.values()):
            with suppress(Exception):
                part.close()
        self._selects, self._lines = {}, {}

    def link(self, reader: str) -> Link:
        if reader == PAD and not self._wiring.pad_on_multiplexer:
            return Link(self._select(PAD_SELECT))
        channel = CHANNELS.index(reader)
        return Link(self._select(MULTIPLEXER_SELECT), lambda: self._point_at(channel))

    def reset_all(self) -> None:
        self._lines["reset"].off()
        self._clock.sleep(RESET_PULSE)
        self._lines["reset"].on()
        self._clock.sleep(RESET_RECOVERY)

    def _point_at(self, channel: int) -> None:
        if channel != self._channel:
            for bit in range(len(self._wiring.address)):
                self._lines[f"address[{bit}]"].value = channel >> bit & 1
            self._channel = channel

    def _select(self, device: int) -> Spi:
        if device not in self._selects:
            spi = self._new_spi()
            try:
                spi.open(0, device)
            except FileNotFoundError as error:
                raise DeviceFault("spi-off", f"There is no /dev/spidev0.{device}. {SPI_REMEDY}") from error
            except PermissionError as error:
                raise DeviceFault("spi-denied", f"SPI may not be used. {SPI_GROUP_REMEDY}") from error
            self._selects[device] = spi
            spi.max_speed_hz = self._wiring.spi_hz
            spi.mode = 0
        return self._selects[device]
