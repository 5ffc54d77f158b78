"""Eleven simulated readers behind two chip selects, a multiplexer and a reset line."""

import errno
from collections.abc import Callable, Collection

from firmware.clock import Clock
from firmware.signals import PAD
from firmware.sim.clock import VirtualClock
from firmware.sim.pins import MockHeader
from firmware.sim.rc522 import Chip
from firmware.wiring import HOLES, ReaderWiring

# A transfer costs its sixteen bits and a system call: 40 µs in all at 1 MHz.
CALL_SECONDS = 24e-6


class SimBus:
    """Faults to inject: `stuck`, `enabled`, `broken`, `floating`, `loose_lines`. Each chip has more."""

    def __init__(
        self, wiring: ReaderWiring, header: MockHeader, clock: Clock, fitted: Collection[str]
    ) -> None:
        self.chips = {name: Chip(clock, name in fitted, seed) for seed, name in enumerate((*HOLES, PAD))}
        self.stuck: int | None = None  # The byte that every read gives: 0x00 or 0xFF.
        self.enabled = True  # SPI is switched on in the Pi's configuration.
        self.broken = False  # The kernel refuses transfers.
        self.floating: Callable[[], int] = lambda: 0  # What is read where no chip answers.
        self.loose_lines = 0  # A mask of the address lines that stay low.
        self.transfers = 0
        self.most_fields = 0  # The most antennas that were ever on together.
        self._clock = clock
        self._channels = [self.chips[name] for name in (*HOLES, *[PAD] * wiring.pad_on_multiplexer)]
        self._on_ce0 = None if wiring.pad_on_multiplexer else self.chips[PAD]
        self._address = [header.pin(number) for number in wiring.address]
        self._reset = header.pin(wiring.reset)
        self._reset.watcher = self._reset_changed

    def new_spi(self) -> "SpiDev":
        return SpiDev(self)

    def transfer(self, select: int, hertz: int, data: list[int]) -> list[int]:
        if self.broken:
            raise OSError(errno.EIO, "Input/output error")
        self.transfers += 1
        if isinstance(self._clock, VirtualClock):  # On a real clock the simulation itself takes as long.
            self._clock.sleep(CALL_SECONDS + 8 * len(data) / hertz)
        chip = self._multiplexed() if select else self._on_ce0
        reply = None
        if chip and self._reset.state:
            was_on = chip.field.on
            reply = chip.transfer(*data)
            if chip.field.on and not was_on:
                self.most_fields = max(self.most_fields, sum(c.field.on for c in self.chips.values()))
        if self.stuck is not None:
            return [self.stuck, self.stuck]
        return [0, self.floating() if reply is None else reply]

    def _multiplexed(self) -> Chip | None:
        channel = sum(1 << bit for bit, pin in enumerate(self._address) if pin.state) & ~self.loose_lines
        return self._channels[channel] if channel < len(self._channels) else None

    def _reset_changed(self, _high: bool) -> None:
        for chip in self.chips.values():
            chip.hard_reset()


class SpiDev:
    """Stands where `spidev.SpiDev` does."""

    def __init__(self, bus: SimBus) -> None:
        self.max_speed_hz = 125_000_000  # A Pi's default, far too fast for the chip.
        self.mode = 0
        self._bus = bus
        self._select: int | None = None

    def open(self, bus: int, device: int, /) -> None:
        if not self._bus.enabled or bus != 0 or device not in (0, 1):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory")
        self._select = device

    def xfer2(self, data: list[int], /) -> list[int]:
        if self._select is None:
            raise OSError(errno.EBADF, "Bad file descriptor")
        if self.max_speed_hz > 10_000_000 or self.mode != 0:
            return [0] * len(data)
        return self._bus.transfer(self._select, self.max_speed_hz, data)

    def close(self) -> None:
        self._select = None
