"""The simulated readers of `firmware.sim`, with faults to inject and counters to check the driver by."""

import errno
import random
from collections.abc import Callable, Collection, Mapping
from typing import Literal

from firmware.clock import Clock
from firmware.signals import PAD
from firmware.sim.bus import SimBus, SpiDev
from firmware.sim.field import Field
from firmware.sim.pins import MockHeader
from firmware.sim.rc522 import DIV_IRQ, RF_CONFIG, TX_CONTROL, Chip
from firmware.sim.sticker import Sticker, crc
from firmware.wiring import HOLES, ReaderWiring
from tests.support.sim.clock import VirtualClock

PARITY = 0x02
CALC_CRC, CRC_HIGH, CRC_LOW, IRQ_CRC = 0x3, 0x21, 0x22, 0x04
# A transfer costs its sixteen bits and a system call: 40 µs in all at 1 MHz.
CALL_SECONDS = 24e-6
FASTEST_HZ = 10_000_000


class FaultyField(Field):
    """`drop_rate` is the share of polls that lose one of their answers. `overlap` is how two answers mix."""

    def __init__(self, clock: Clock, seed: int) -> None:
        super().__init__(clock)
        self.drop_rate = 0.0
        self.overlap: Literal["collision", "parity", "stronger"] = "collision"
        self.commands: set[int] = set()
        self._random = random.Random(seed)
        self._exchanges = self._stronger = 0
        self._dropped: int | None = None

    @property
    def uids(self) -> tuple[str, ...]:
        return tuple(sticker.uid for sticker in self._stickers)

    @property
    def tapping(self) -> bool:
        return bool(self._script) or self._step_polls > 0

    def place(self, *uids: str) -> None:
        """From now on, these stickers and no others lie here. With none, the reader is bare."""
        lying = {sticker.uid: sticker for sticker in self._stickers}
        self._stickers = tuple(lying.get(uid) or Sticker(uid) for uid in dict.fromkeys(map(str.upper, uids)))

    def switch(self, on: bool) -> None:
        if on and not self.on:
            self._exchanges = 0
            self._stronger = self._random.randrange(1 << 16)
            # One of the three exchanges that even the shortest UID needs.
            self._dropped = self._random.randrange(3) if self._random.random() < self.drop_rate else None
        super().switch(on)

    def _answer(self, stickers: tuple[Sticker, ...], frame: bytes, short: bool) -> tuple[bytes, int] | None:
        self.commands.add(frame[0])
        if self.overlap == "stronger" and stickers:
            stickers = (stickers[self._stronger % len(stickers)],)
        heard = super()._answer(stickers, frame, short)
        self._exchanges += 1
        if heard is None or self._exchanges - 1 == self._dropped:
            return None
        reply, errors = heard
        return reply, PARITY if errors and self.overlap == "parity" else errors


class FaultyChip(Chip):
    """Faults to inject: `fitted`, `stuck`, `start_seconds`, `weak_supply`, `brown_out()`, `latch_up()`."""

    field: FaultyField

    def __init__(self, clock: Clock, fitted: bool, seed: int) -> None:
        super().__init__(clock, FaultyField(clock, seed), fitted)
        self.stuck: int | None = None  # The byte that every read gives: 0x00 or 0xFF.
        self.weak_supply = False  # It browns out whenever it transmits.
        self.latched = False

    @property
    def gain(self) -> int:
        return self._registers[RF_CONFIG] >> 4 & 7

    def brown_out(self) -> None:
        self.reset()

    def latch_up(self) -> None:
        """Dead until its reset line is pulled."""
        self.latched = True

    def transfer(self, address: int, value: int) -> int | None:
        if self.latched:
            self.reset()
            return None
        reply = super().transfer(address, value)
        return reply if reply is None or self.stuck is None else self.stuck

    def _run(self, command: int) -> None:
        super()._run(command)
        if command == CALC_CRC:  # The library uses it; our driver does not.
            self._registers[CRC_LOW], self._registers[CRC_HIGH] = crc(bytes(self._fifo))
            self._registers[DIV_IRQ] |= IRQ_CRC
            self._fifo.clear()

    def _transmit(self, short: bool) -> None:
        if self.weak_supply:
            self.brown_out()
        else:
            super()._transmit(short)


class FaultyBus(SimBus):
    """Eleven readers. Faults to inject: `stuck`, `enabled`, `broken`, `floating`, `loose_lines`."""

    chips: Mapping[str, FaultyChip]

    def __init__(
        self, wiring: ReaderWiring, header: MockHeader, clock: Clock, fitted: Collection[str]
    ) -> None:
        chips = {name: FaultyChip(clock, name in fitted, seed) for seed, name in enumerate((*HOLES, PAD))}
        super().__init__(wiring, header, chips)
        self.stuck: int | None = None  # The byte that every read gives: 0x00 or 0xFF.
        self.enabled = True  # SPI is switched on in the Pi's configuration.
        self.broken = False  # The kernel refuses transfers.
        self.floating: Callable[[], int] = lambda: 0  # What is read where no chip answers.
        self.loose_lines = 0  # A mask of the address lines that stay low.
        self.transfers = 0
        self.most_fields = 0  # The most antennas that were ever on together.
        self._clock = clock
        self._fields = [chip.field for chip in chips.values()]

    def new_spi(self) -> SpiDev:
        return StrictSpiDev(self, self._clock)

    def transfer(self, select: int, data: list[int]) -> int:
        self.transfers += 1
        reply = super().transfer(select, data)
        if data[0] == TX_CONTROL << 1:  # Only a write there switches an antenna on.
            self.most_fields = max(self.most_fields, sum(field.on for field in self._fields))
        if self.stuck is not None:
            return self.stuck
        return self.floating() if reply is None else reply

    def _channel(self) -> int:
        return super()._channel() & ~self.loose_lines

    def _reset_changed(self, high: bool) -> None:
        for chip in self.chips.values():
            chip.latched = False
        super()._reset_changed(high)


class StrictSpiDev(SpiDev):
    """Refuses what the kernel would, and takes as long."""

    _bus: FaultyBus

    def __init__(self, bus: FaultyBus, clock: Clock) -> None:
        super().__init__(bus)
        self._clock = clock
        self._is_open = False

    def open(self, bus: int, device: int, /) -> None:
        if not self._bus.enabled or bus != 0 or device not in (0, 1):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory")
        super().open(bus, device)
        self._is_open = True

    def xfer2(self, data: list[int], /) -> list[int]:
        if not self._is_open:
            raise OSError(errno.EBADF, "Bad file descriptor")
        if self.max_speed_hz > FASTEST_HZ or self.mode != 0:
            return [0] * len(data)
        if self._bus.broken:
            raise OSError(errno.EIO, "Input/output error")
        if isinstance(self._clock, VirtualClock):  # On a real clock the simulation itself takes as long.
            self._clock.sleep(CALL_SECONDS + 8 * len(data) / self.max_speed_hz)
        reply = self._bus.transfer(self._select, data)
        return [self._bus.stuck or 0, reply]

    def close(self) -> None:
        self._is_open = False
