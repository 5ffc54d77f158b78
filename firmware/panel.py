"""Four buttons, a status light and a buzzer, on gpiozero."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal, TypeVar

from firmware.clock import Clock
from firmware.faults import as_fault
from firmware.gpio import PinSource
from firmware.signals import ButtonName, Press
from firmware.wiring import BUTTONS, COLOURS, PanelWiring

log = logging.getLogger(__name__)
T = TypeVar("T")

LightState = Literal["off", "starting", "ready", "asking", "attention", "fault"]
Tone = Literal["tap", "move", "question", "again", "win"]

# Steps of (lit colours, seconds), repeated. Each state has its own rhythm, for those who cannot tell the
# colours apart, and none flashes more than twice a second.
LIGHTS: dict[LightState, tuple[tuple[tuple[str, ...], float], ...]] = {
    "off": (((), 1.0),),
    "starting": ((COLOURS, 0.2), ((), 1.8)),
    "ready": ((("green",), 1.0),),
    "asking": ((("blue",), 1.0), ((), 1.0)),
    "attention": ((("red", "green"), 0.25), ((), 0.25), (("red", "green"), 0.25), ((), 1.25)),
    "fault": ((("red",), 0.4), ((), 0.4)),
}
# Steps of (hertz, seconds), played once; 0 is a rest. A refused move gets two level notes, not a rasp.
TONES: dict[Tone, tuple[tuple[int, float], ...]] = {
    "tap": ((880, 0.06),),
    "move": ((659, 0.08), (784, 0.08)),
    "question": ((523, 0.1), (0, 0.04), (880, 0.16)),
    "again": ((587, 0.08), (0, 0.08), (587, 0.08)),
    "win": ((523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.24)),
}
TICK = 0.02
# lgpio reports an edge only once the level has held this long, so a larger value swallows real presses.
BOUNCE = 0.02
# A worn contact chatters for longer than that; no finger lets go and presses again this fast.
LEAST_RELEASE = 0.05


class _Contact:
    """Counts a closing as a press only if the contact had come to rest."""

    def __init__(self, press: Press, on_press: Callable[[Press], object], clock: Clock) -> None:
        self._press = press
        self._on_press = on_press
        self._clock = clock
        self._opened_at = float("-inf")

    def opened(self) -> None:
        self._opened_at = self._clock.monotonic()

    def closed(self) -> None:
        if self._clock.monotonic() - self._opened_at < LEAST_RELEASE:
            return
        try:
            self._on_press(self._press)
        except Exception:
            # All the buttons share one lgpio thread, and an exception would end it for good.
            log.exception("The press of %s was not handled", self._press.button)


class Panel:
    """One thread calls `open`, then `tick` every `TICK` seconds, then `close`; it may open again.

    `show` and `play` only take note, so any thread may call them at any time: they never wait or fail.
    `on_press` runs on lgpio's thread and should only queue the press.
    Faults: those of `Header`, and panel-failed. Buttons cannot be detected: an open panel may be bare pins.
    """

    def __init__(
        self, wiring: PanelWiring, pins: PinSource, on_press: Callable[[Press], object], clock: Clock = time
    ) -> None:
        self._wiring = wiring
        self._pins = pins
        self._on_press = on_press
        self._clock = clock
        self._devices: dict[str, Any] = {}
        self._light: tuple[LightState, float] = ("off", 0.0)
        self._steady = False
        self._tone: tuple[Tone, float] | None = None
        self._hertz = 0
        self._shining: tuple[str, ...] | None = None

    def open(self) -> None:
        self.close()
        self._shining = None
        for name, pin in self._wiring.pins().items():
            with as_fault("panel-failed", f"panel.{name} cannot have GPIO {pin}", self.close):
                self._devices[name] = self._claim(name, pin)

    def close(self) -> None:
        devices, self._devices, self._hertz = self._devices, {}, 0
        for device in devices.values():
            with suppress(Exception):
                device.close()

    def show(self, light: LightState, steady: bool = False) -> None:
        """`steady` leaves out the rhythm, which a camera could take for movement."""
        self._steady = steady
        if light != self._light[0]:
            self._light = (light, self._clock.monotonic())

    def play(self, tone: Tone) -> None:
        """Replaces any tone under way."""
        self._tone = (tone, self._clock.monotonic())

    def tick(self) -> None:
        """Brings the light and the buzzer up to date. It never waits."""
        with as_fault("panel-failed", "The light or the buzzer does not respond"):
            lit = self._lit()
            for colour in COLOURS if lit != self._shining else ():
                if colour in self._devices:
                    self._devices[colour].value = colour in lit
            self._shining = lit
            hertz = self._note()
            if hertz != self._hertz and "buzzer" in self._devices:
                self._devices["buzzer"].play(float(hertz) if hertz else None)
                self._hertz = hertz

    def held(self) -> list[ButtonName]:
        """The buttons that are down now. With nobody at the table, they are stuck or miswired."""
        with as_fault("panel-failed", "The buttons cannot be read"):
            return [name for name in BUTTONS if name in self._devices and self._devices[name].is_active]

    def _claim(self, name: str, pin: int) -> Any:
        factory = self._pins.factory()
        from gpiozero import DigitalInputDevice, DigitalOutputDevice, TonalBuzzer

        if name in BUTTONS:
            # Not gpiozero's Button, which runs a thread for each to time long presses.
            button = DigitalInputDevice(pin, pull_up=True, bounce_time=BOUNCE, pin_factory=factory)
            contact = _Contact(Press(name), self._on_press, self._clock)
            button.when_activated, button.when_deactivated = contact.closed, contact.opened
            return button
        if name in COLOURS:
            return DigitalOutputDevice(pin, active_high=not self._wiring.common_anode, pin_factory=factory)
        return TonalBuzzer(pin, octaves=2, pin_factory=factory)

    def _lit(self) -> tuple[str, ...]:
        light, since = self._light
        if self._steady:
            return LIGHTS[light][0][0]
        elapsed = (self._clock.monotonic() - since) % sum(seconds for _, seconds in LIGHTS[light])
        return _step_at(LIGHTS[light], elapsed) or ()

    def _note(self) -> int:
        if self._tone is None:
            return 0
        tone, since = self._tone
        return _step_at(TONES[tone], self._clock.monotonic() - since) or 0


def _step_at(steps: Sequence[tuple[T, float]], elapsed: float) -> T | None:
    for value, seconds in steps:
        elapsed -= seconds
        if elapsed < 0:
            return value
    return None
