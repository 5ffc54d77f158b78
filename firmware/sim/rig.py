"""A whole simulated rig, with the real drivers on top of it."""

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
from firmware.wiring import HOLES, Wiring


class SimRig:
    """`pad` and `meadow` say what is soldered on; the drivers have to find that out.

    The drivers, not yet open: `readers`, `panel(on_press)`.
    A player's hands: `pad.tap(uid)`, `hole("3").place(uid)`, `controls.press("yes")`.
    Faults: see `bus`, `bus.chips[name]` and a `Field`.
    """

    def __init__(
        self, clock: Clock = time, *, pad: bool = True, meadow: bool = False, wiring: Wiring | None = None
    ) -> None:
        with suppress(DeviceFault):  # The panel works without it, and the readers say how to get it.
            import_mfrc522()
        self.clock = clock
        self.wiring = wiring or Wiring()
        self.header = MockHeader()
        self.bus = SimBus(self.wiring.readers, self.header, clock, [PAD] * pad + list(HOLES) * meadow)
        self.controls = SimPanel(self.wiring.panel, self.header, clock)
        self.pad = self.bus.chips[PAD].field
        self.readers = Readers(self.wiring.readers, self.header, clock, self.bus.new_spi)

    def hole(self, number: str) -> Field:
        return self.bus.chips[number].field

    def panel(self, on_press: Callable[[Press], object]) -> Panel:
        return Panel(self.wiring.panel, self.header, on_press, self.clock)
