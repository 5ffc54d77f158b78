"""The simulated rig of `firmware.sim`, with a meadow, worn buttons and faults to inject."""

import time

from firmware.clock import Clock
from firmware.signals import PAD, ButtonName
from firmware.sim import rig
from firmware.sim.pins import PRESS_SECONDS, SimPanel
from firmware.wiring import HOLES, Wiring
from tests.support.sim.nfc import FaultyBus, FaultyField

BOUNCE_SECONDS = 0.001


class BouncyPanel(SimPanel):
    def press(self, button: ButtonName, bounces: int = 0) -> None:
        """Presses and lets go, in about 0.12 s of the clock. The contact may bounce both ways."""
        self.hold(button, True, bounces)
        self.hold(button, False, bounces)

    def hold(self, button: ButtonName, down: bool, bounces: int = 0) -> None:
        pin = self._pins[button]
        there, back = (pin.drive_low, pin.drive_high) if down else (pin.drive_high, pin.drive_low)
        for edge in (there, back) * bounces:
            edge()
            self._clock.sleep(BOUNCE_SECONDS)
        there()
        self._clock.sleep(PRESS_SECONDS)

    @property
    def hertz(self) -> int:
        """The buzzer's note, or 0."""
        pin = self._pins.get("buzzer")
        return round(pin.frequency) if pin and pin.frequency and pin.state else 0


class SimRig(rig.SimRig):
    """`pad` and `meadow` say what is soldered on; the drivers have to find that out.

    A player's hands: `pad.tap(uid)`, `hole("3").place(uid)`, `controls.press("yes")`.
    Faults: see `bus`, `bus.chips[name]` and their fields.
    """

    bus: FaultyBus
    pad: FaultyField

    def __init__(
        self, clock: Clock = time, *, pad: bool = True, meadow: bool = False, wiring: Wiring | None = None
    ) -> None:
        self._fitted = [PAD] * pad + list(HOLES) * meadow
        super().__init__(clock, wiring=wiring or Wiring())
        self.controls = BouncyPanel(self.wiring.panel, self.header, clock)

    def hole(self, number: str) -> FaultyField:
        return self.bus.chips[number].field

    def _new_bus(self) -> FaultyBus:
        return FaultyBus(self.wiring.readers, self.header, self.clock, self._fitted)
