"""Puts the simulated libcamera beneath the installed picamera2."""

import functools
import mmap
from collections.abc import Callable
from contextlib import nullcontext
from types import ModuleType, SimpleNamespace
from typing import Any

from firmware.cameras.pi import PiCamera
from firmware.signals import Pixels
from firmware.sim.modules import import_over, module
from tests.support.sim.libcamera import values
from tests.support.sim.libcamera.camera import Camera, Manager
from tests.support.sim.libcamera.sensor import MODELS, Sensor
from tests.support.sim.rig import SimRig


def pi_camera(rig: SimRig, picture: Callable[[], Pixels], model: str = "v2") -> tuple[PiCamera, Sensor]:
    """The real driver, not yet open. Only this loads picamera2, which needs Linux.

    A process has one camera. When done, close it and set `sensor.plugged = False`, or it is still found.
    """
    return PiCamera(rig.wiring.camera, rig.clock), _attach(picture, model)


def _attach(picture: Callable[[], Pixels], model: str) -> Sensor:
    """Plugs in a Camera Module "v2" (4:3, fixed focus) or "v3" (16:9, autofocus), in place of any other."""
    picamera2, manager = _install()

    def awaited(sent: int) -> bool:
        for user in list(picamera2.Picamera2._cm.cameras.values()):
            with user.lock:
                return bool(user._job_list) and user.frames >= sent
        return False

    sensor = Sensor(picture, MODELS[model])
    manager.camera = Camera(sensor, manager, awaited)
    return sensor


class _Buffer:
    def __init__(self, size: int) -> None:
        self.memory = mmap.mmap(-1, size)
        self.metadata = SimpleNamespace(status=values.Status.Success)


class _Allocator:
    """Plain memory, where picamera2 would ask the kernel's DMA heap."""

    def allocate(self, configuration: values.CameraConfiguration, _use: str) -> None:
        self._buffers = {
            s.stream: [_Buffer(s.frame_size) for _ in range(s.buffer_count)] for s in configuration
        }

    def buffers(self, stream: object) -> list[_Buffer]:
        return self._buffers[stream]

    def sync(self, _allocator: object, buffer: _Buffer, _write: bool) -> Any:
        return nullcontext(buffer.memory)

    def acquire(self, _buffers: object) -> None:
        """Plain memory needs no keeping track of."""

    release = acquire


def _libcamera(manager: Manager) -> ModuleType:
    named = ("ExposureTime", "ExposureTimeMode", "AnalogueGain", "AnalogueGainMode")
    controls = SimpleNamespace(
        **{name: values.ControlId(name) for name in named},
        AfModeEnum=values.AfModeEnum,
        AfStateEnum=values.AfStateEnum,
        AfTriggerEnum=values.AfTriggerEnum,
        draft=SimpleNamespace(NoiseReductionModeEnum=values.NoiseReductionModeEnum),
    )
    return module(
        "libcamera",
        **{name: value for name, value in vars(values).items() if isinstance(value, type)},
        _libcamera=values,
        controls=controls,
        CameraManager=SimpleNamespace(singleton=lambda: manager),
        FrameMetadata=SimpleNamespace(Status=values.Status),
        PixelFormat=str,
        SensorConfiguration=SimpleNamespace,
    )


@functools.cache
def _install() -> tuple[ModuleType, Manager]:
    manager = Manager()
    picamera2 = import_over(
        "picamera2",
        _libcamera(manager),
        # For screens, video and raw files, none of which we use.
        module("kms", PixelFormats=_Anything()),
        module("prctl"),
        module("pidng"),
        module("pidng.camdefs", Picamera2Camera=None),
        module("pidng.core", PICAM2DNG=None),
    )
    if picamera2.libcamera.CameraManager.singleton() is not manager:
        raise RuntimeError("picamera2 is already running on the real libcamera in this process.")
    picamera2.picamera2.DmaAllocator = _Allocator
    return picamera2, manager


class _Anything:
    def __getattr__(self, name: str) -> str:
        return name
