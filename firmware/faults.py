"""Turns whatever a device library raises into a `DeviceFault`."""

import importlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType

from firmware.signals import DeviceFault

INSTALL = {
    "mfrc522": "pip install --no-deps mfrc522==0.0.7",
    "RPi": "sudo apt install python3-rpi-lgpio",
    "spidev": "sudo apt install python3-spidev",
    "lgpio": "sudo apt install python3-lgpio",
    "picamera2": "sudo apt install --no-install-recommends python3-picamera2",
}


def load(library: str) -> ModuleType:
    """Imports a library that only a Pi has, or says how to get it."""
    try:
        return importlib.import_module(library)
    except ModuleNotFoundError as error:
        missing = (error.name or library).partition(".")[0]
        command = INSTALL.get(missing, INSTALL[library])
        raise DeviceFault("library-missing", f"{missing} is not installed. Run: {command}") from error
    except Exception as error:
        # RPi.GPIO raises RuntimeError, lgpio OSError, and a numpy too new for picamera2 ValueError.
        raise DeviceFault(
            "library-broken", f"{library} does not load: {error}. Install it with: {INSTALL[library]}"
        ) from error


@contextmanager
def as_fault(code: str, what: str, close: Callable[[], None] = lambda: None) -> Iterator[None]:
    """The libraries share no base class for their errors, so all are caught. `close` runs after any."""
    try:
        yield
    except Exception as error:
        close()
        if isinstance(error, DeviceFault):
            raise
        raise DeviceFault(code, f"{what}: {str(error) or type(error).__name__}") from error
