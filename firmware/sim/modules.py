"""Lets the real device libraries import on a computer that lacks what lies beneath them."""

import importlib
import sys
import threading
from types import ModuleType
from typing import Any

from firmware.faults import load

_lock = threading.Lock()


def module(name: str, **contents: Any) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(contents)
    return made


def import_over(library: str, *stand_ins: ModuleType) -> ModuleType:
    """The stand-ins are withdrawn afterwards, so that nothing else mistakes them for hardware."""
    with _lock:
        if sys.modules.get(library):
            return importlib.import_module(library)
        hidden = {made.__name__: sys.modules.get(made.__name__) for made in stand_ins}
        sys.modules.update({made.__name__: made for made in stand_ins})
        try:
            return load(library)
        finally:
            for name, real in hidden.items():
                if real is None:
                    del sys.modules[name]
                else:
                    sys.modules[name] = real


def import_mfrc522() -> ModuleType:
    """The stand-ins are empty: the driver hands the library its SPI, and any call to RPi.GPIO is a bug."""
    gpio = module("RPi.GPIO")
    return import_over("mfrc522", module("RPi", GPIO=gpio), gpio, module("spidev"))
