"""Simulated readers behind two chip selects, a multiplexer and a reset line."""

from collections.abc import Mapping

from firmware.signals import PAD
from firmware.sim.pins import MockHeader
from firmware.sim.rc522 import Chip
from firmware.wiring import HOLES, ReaderWiring


class SimBus:
    """`chips` go by `PAD` or hole number."""

    def __init__(self, wiring: ReaderWiring, header: MockHeader, chips: Mapping[str, Chip]) -> None:
        self.chips = chips
        self._channels = dict(enumerate(map(chips.get, (*HOLES, *[PAD] * wiring.pad_on_multiplexer))))
        self._on_ce0 = None if wiring.pad_on_multiplexer else chips[PAD]
        self._address = [header.pin(number) for number in wiring.address]
        self._reset = header.pin(wiring.reset)
        self._reset.watcher = self._reset_changed

    def new_spi(self) -> "SpiDev":
        return SpiDev(self)

    def transfer(self, select: int, data: list[int]) -> int | None:
        """None where no chip answers."""
        chip = self._channels.get(self._channel()) if select else self._on_ce0
        return chip.transfer(*data) if chip and self._reset.state else None

    def _channel(self) -> int:
        return sum(1 << bit for bit, pin in enumerate(self._address) if pin.state)

    def _reset_changed(self, _high: bool) -> None:
        for chip in self.chips.values():
            chip.reset()


class SpiDev:
    """Stands where `spidev.SpiDev` does."""

    def __init__(self, bus: SimBus) -> None:
        self.max_speed_hz = 125_000_000  # A Pi's default.
        self.mode = self._select = 0
        self._bus = bus

    def open(self, bus: int, device: int, /) -> None:
        self._select = device

    def xfer2(self, data: list[int], /) -> list[int]:
        return [0, self._bus.transfer(self._select, data) or 0]

    def close(self) -> None:
        pass
