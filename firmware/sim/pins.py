"""gpiozero's mock pins, with a finger for the buttons and eyes for the light."""

from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from firmware.clock import Clock
from firmware.signals import ButtonName
from firmware.wiring import COLOURS, PanelWiring

PI_4 = "c03111"
PRESS_SECONDS = 0.06


class _Pin(MockPWMPin):  # type: ignore[misc]
    watcher: Callable[[bool], None] | None = None

    def _change_state(self, value: float) -> bool:
        changed = bool(super()._change_state(value))
        del self.states[:-1]  # gpiozero keeps every change, and a demo may run for days.
        if changed and self.watcher:
            self.watcher(bool(value))
        return changed


class MockHeader:
    """Stands where `firmware.gpio.Header` does."""

    def __init__(self) -> None:
        self._factory = MockFactory(revision=PI_4, pin_class=_Pin)

    def factory(self) -> Any:
        return self._factory

    def pin(self, number: int) -> Any:
        return self._factory.pin(number)


class SimPanel:
    """The panel as a player meets it."""

    def __init__(self, wiring: PanelWiring, header: MockHeader, clock: Clock) -> None:
        self._pins = {name: header.pin(number) for name, number in wiring.pins().items()}
        self._lit_level = not wiring.common_anode
        self._clock = clock

    def press(self, button: ButtonName) -> None:
        """Presses and lets go, in about 0.12 s of the clock."""
        for edge in (self._pins[button].drive_low, self._pins[button].drive_high):
            edge()
            self._clock.sleep(PRESS_SECONDS)

    @property
    def lit(self) -> tuple[str, ...]:
        """Which of red, green and blue shine now."""
        pins = {colour: self._pins[colour] for colour in COLOURS if colour in self._pins}
        return tuple(
            c for c, pin in pins.items() if pin.function == "output" and pin.state == self._lit_level
        )
