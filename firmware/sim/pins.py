"""gpiozero's mock pins, with a finger for the buttons and eyes and ears for the light and the buzzer."""

from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from firmware.clock import Clock
from firmware.signals import ButtonName
from firmware.wiring import COLOURS, PanelWiring

PI_4 = "c03111"
PRESS_SECONDS, BOUNCE_SECONDS = 0.06, 0.001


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
    def lit(self) -> tuple[str, ...]:
        """Which of red, green and blue shine now."""
        pins = {colour: self._pins[colour] for colour in COLOURS if colour in self._pins}
        return tuple(
            c for c, pin in pins.items() if pin.function == "output" and pin.state == self._lit_level
        )

    @property
    def hertz(self) -> int:
        """The buzzer's note, or 0."""
        pin = self._pins.get("buzzer")
        return round(pin.frequency) if pin and pin.frequency and pin.state else 0
