"""libcamera's camera and its manager: requests go in empty and come back with a picture."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np

from tests.support.sim.libcamera.sensor import Sensor
from tests.support.sim.libcamera.values import (
    CameraConfiguration,
    ControlId,
    ControlInfo,
    Request,
    Size,
    StreamConfiguration,
)

RAW_FORMAT = "SRGGB10_CSI2P"
# Which of blue, green and red each byte of a pixel holds. libcamera's names read backwards.
BYTE_ORDER = {"RGB888": [0, 1, 2], "BGR888": [2, 1, 0], "XRGB8888": [0, 1, 2, 0], "XBGR8888": [2, 1, 0, 0]}
IDLE_SECONDS = 0.001


class Manager:
    """Tells of finished requests through a pipe, as libcamera does."""

    def __init__(self) -> None:
        self.camera: Camera | None = None
        self.event_fd, self._signal_fd = os.pipe()
        os.set_blocking(self.event_fd, False)
        self._ready: list[Request] = []
        self._lock = threading.Lock()

    @property
    def cameras(self) -> "list[Camera]":
        return [self.camera] if self.camera and self.camera.sensor.plugged else []

    def complete(self, request: Request) -> None:
        with self._lock:
            self._ready.append(request)
            os.write(self._signal_fd, b"\0")

    def get_ready_requests(self) -> list[Request]:
        with self._lock:
            ready, self._ready = self._ready, []
            if ready:
                os.read(self.event_fd, len(ready))
            return ready


class Camera:
    """Takes a frame whenever `awaited(frames sent)`, so that tests neither wait nor paint in vain."""

    def __init__(self, sensor: Sensor, manager: Manager, awaited: Callable[[int], bool]) -> None:
        self.sensor = sensor
        self.id = f"/base/soc/i2c0mux/i2c@1/{sensor.model.name}@10"
        self.properties = {ControlId("Model"): sensor.model.name, ControlId("ColorFilterArrangement"): 0}
        self._manager = manager
        self._awaited = awaited
        self._crop = sensor.model.whole
        self._queue: deque[Request] = deque()
        self._stopping = threading.Event()
        self._acquired = False
        self._sent = 0

    @property
    def controls(self) -> dict[ControlId, ControlInfo]:
        offered = {
            "ExposureTime": ControlInfo(75, 1_000_000),
            "AnalogueGain": ControlInfo(1.0, 16.0),
            "AwbEnable": ControlInfo(False, True),
            "ColourGains": ControlInfo(0.0, 32.0),
            "AeFlickerMode": ControlInfo(0, 1),
            "AeFlickerPeriod": ControlInfo(100, 1_000_000),
            "FrameDurationLimits": ControlInfo(24_000, 1_000_000),
            "NoiseReductionMode": ControlInfo(0, 4),
            "ScalerCrop": ControlInfo(self._crop, self._crop),
        }
        if self.sensor.model.autofocus:
            offered |= {name: ControlInfo(0, 15) for name in ("AfMode", "AfTrigger", "LensPosition")}
        return {ControlId(name): info for name, info in offered.items()}

    def acquire(self) -> None:
        if self._acquired or self.sensor.busy:
            raise RuntimeError("Failed to acquire camera: Device or resource busy")
        self._acquired, self._sent = True, 0

    def release(self) -> None:
        self._acquired = False

    def generate_configuration(self, roles: list[object]) -> CameraConfiguration:
        formats = SimpleNamespace(pixel_formats=[RAW_FORMAT], sizes=lambda _: list(self.sensor.model.modes))
        return CameraConfiguration(StreamConfiguration(formats) for _ in roles)

    def configure(self, configuration: CameraConfiguration) -> None:
        self._main = configuration.at(0)
        mode: Size = configuration.sensor_config.output_size
        self._crop = self.sensor.model.modes[mode]

    def create_request(self, cookie: int) -> Request:
        return Request(cookie)

    def queue_request(self, request: Request) -> None:
        self._queue.append(request)

    def start(self, controls: dict[ControlId, Any]) -> None:
        self.sensor.power_up()
        self.sensor.step({control.name: value for control, value in controls.items()})
        self.sensor.streaming = True
        self._stopping.clear()
        self._thread = threading.Thread(target=self._run, name="simulated sensor", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()
        self._queue.clear()
        self.sensor.streaming = False

    def _run(self) -> None:
        while not self._stopping.wait(IDLE_SECONDS):
            if not self.sensor.plugged:
                self.sensor.stall()
            if self._queue and not self.sensor.stalled and self._awaited(self._sent):
                self._fill(self._queue.popleft())

    def _fill(self, request: Request) -> None:
        began = time.monotonic_ns()
        metadata = self.sensor.step({control.name: value for control, value in request.controls.items()})
        metadata["SensorTimestamp"] = began + 1000 * metadata["ExposureTime"]
        request.metadata = {ControlId(name): value for name, value in metadata.items()}
        main = self._main
        pixels = self.sensor.view(self._crop, main.size)
        if main.pixel_format != "RGB888":
            pixels = pixels[..., BYTE_ORDER[main.pixel_format]]
        rows = np.frombuffer(request.buffers[main.stream].memory, np.uint8).reshape(-1, main.stride)
        rows[:, : pixels[0].size] = pixels.reshape(len(rows), -1)
        self._sent += 1
        self._manager.complete(request)
