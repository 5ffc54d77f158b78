"""Turns `--camera` into a camera."""

from collections.abc import Callable, Sequence
from pathlib import Path

from firmware.cameras.pi import PiCamera
from firmware.cameras.usb import UsbCamera
from firmware.film import Film
from firmware.signals import Camera, DeviceFault, Frame
from firmware.wiring import CameraSettings
from hub.formats.errors import BadInput
from hub.play.events import CAMERA, Event, Health
from hub.store.fitted import Fitted


class FirstFound:
    """Whichever of several cameras opens."""

    def __init__(self, cameras: Sequence[Camera]) -> None:
        self._cameras = cameras
        self._camera = cameras[0]

    def open(self) -> None:
        faults = []
        for camera in self._cameras:
            self._camera = camera
            try:
                return camera.open()
            except DeviceFault as fault:
                faults.append(fault.detail)
        raise DeviceFault("camera-missing", "; or: ".join(faults))

    def read(self) -> Frame | None:
        return self._camera.read()

    def close(self) -> None:
        self._camera.close()


def camera_named(name: str | None, settings: CameraSettings) -> Camera | None:
    if name is None:
        return FirstFound([PiCamera(settings), UsbCamera(0, settings)])
    kind, _, number = name.strip().lower().partition(":")
    if kind == "usb":
        if not (number.isascii() and number.isdecimal() and len(number) < 4):
            raise BadInput("no-such-camera", f"--camera: {name!r} needs a number, such as usb:0")
        return UsbCamera(int(number), settings)
    if kind in ("pi", "none") and not number:
        return PiCamera(settings) if kind == "pi" else None
    film = Film(Path(name), paced=True)
    film.open()  # a film that cannot be read is bad input, not a missing device
    film.close()
    return film


def is_device(name: str | None) -> bool:
    """Whether the name is a camera's, and not a film's or "none"."""
    return name is None or name.strip().lower() == "pi" or name.strip().lower().startswith("usb:")


def remembering(fitted: Fitted, name: str | None, put: Callable[[Event], None]) -> Callable[[Event], None]:
    """Passes a camera's events on, and notes that it is fitted once it has worked."""

    def note(event: Event) -> None:
        if event == Health(CAMERA, "ok") and is_device(name):
            fitted.add(CAMERA, name)
        put(event)

    return note
