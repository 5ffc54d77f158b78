"""The Pi's GPIO header, as one gpiozero pin factory shared by the readers and the panel."""

import threading
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, Protocol

from firmware.faults import as_fault, load
from firmware.signals import DeviceFault
from firmware.system import pi_model

# The Pi 5; the Pi 4; the Zero 2 W and older. A chip's number changes with the kernel, its label does not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class PinSource(Protocol):
    def factory(self) -> Any:
        """A gpiozero pin factory, the same at each call. Raises `DeviceFault`."""


class Header:
    """Make one for the whole process: gpiozero's local factories share their pins.

    The factory is named, since gpiozero would otherwise fall back on drivers that break on a Pi 5.
    Faults: not-a-pi, library-missing, library-broken, gpio-failed.
    """

    def __init__(self, chip: int | Literal["detect"] = "detect", root: Path = Path("/")) -> None:
        self._chip = chip
        self._root = root
        self._lock = threading.Lock()
        self._factory: Any = None

    def factory(self) -> Any:
        with self._lock:
            if self._factory is None:
                self._factory = self._open()
            return self._factory

    def close(self) -> None:
        """Call it last, once the readers and the panel are closed."""
        with self._lock:
            factory, self._factory = self._factory, None
        if factory is not None:
            factory.close()

    def _open(self) -> Any:
        if pi_model(self._root) is None:
            raise DeviceFault("not-a-pi", "This computer is not a Raspberry Pi, so it has no GPIO header.")
        lgpio = load("lgpio")
        with as_fault("gpio-failed", "The GPIO chip does not open"):
            from gpiozero.pins.lgpio import LGPIOFactory

            return LGPIOFactory(chip=self._find_chip(lgpio) if self._chip == "detect" else self._chip)

    def _find_chip(self, lgpio: ModuleType) -> int:
        found = []
        for node in sorted(self._root.glob("dev/gpiochip[0-9]*")):
            number = int(node.name.removeprefix("gpiochip"))
            try:
                label = _label(lgpio, number)
            except lgpio.error as error:
                label = str(error)
            if label in HEADER_LABELS:
                return number
            found.append(f"{node.name}: {label}")
        raise DeviceFault(
            "gpio-failed",
            f"The header's GPIO chip was not found ({'; '.join(found) or 'there is no chip'}). "
            "Add this user to the gpio group, or set gpio_chip in the configuration.",
        )


def _label(lgpio: ModuleType, number: int) -> str:
    handle = lgpio.gpiochip_open(number)
    try:
        _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
    finally:
        lgpio.gpiochip_close(handle)
    return str(label)
