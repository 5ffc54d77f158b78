"""A simulated pad and panel, with the real drivers on top of them."""

import time
from collections.abc import Callable
from contextlib import suppress

from firmware.clock import Clock
from firmware.nfc.readers import Readers
from firmware.panel import Panel
from firmware.signals import PAD, DeviceFault, Press
from firmware.sim.bus import SimBus
from firmware.sim.field import Field
from firmware.sim.modules import import_mfrc522
from firmware.sim.pins import MockHeader, SimPanel
from firmware.sim.rc522 import Chip
from firmware.wiring import Wiring


class SimRig:
    """The drivers, not yet open: `readers`, `panel(on_press)`.

    A player's hands: `pad.tap(uid)`, `controls.press("yes")`.
    """

    def __init__(self, clock: Clock = time, *, wiring: Wiring) -> None:
        with suppress(DeviceFault):  # The panel works without it, and the readers say how to get it.
            import_mfrc522()
        self.clock = clock
        self.wiring = wiring
        self.header = MockHeader()
        self.bus = self._new_bus()
        self.controls = SimPanel(self.wiring.panel, self.header, clock)
        self.pad = self.bus.chips[PAD].field
        self.readers = Readers(self.wiring.readers, self.header, clock, self.bus.new_spi)

    def _new_bus(self) -> SimBus:
        return SimBus(self.wiring.readers, self.header, {PAD: Chip(self.clock, Field(self.clock))})

    def panel(self, on_press: Callable[[Press], object]) -> Panel:
        return Panel(self.wiring.panel, self.header, on_press, self.clock)
