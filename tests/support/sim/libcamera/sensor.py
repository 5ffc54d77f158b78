"""A camera module over a table: its modes, its optics, and its automatic exposure, balance and focus."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from firmware.signals import Pixels
from tests.support.sim.libcamera.values import AfModeEnum, AfStateEnum, Rectangle, Size

# The exposure in microseconds, at a gain of 1, and the red and blue gains, that show the picture as painted.
RIGHT_EXPOSURE = 25_000
RIGHT_GAINS = (1.8, 1.6)
LONGEST_EXPOSURE = 33_000
GAMMA = 2.2
# The share of the way to its goal that an automatic control covers in a frame.
SPEED = 0.6
SCAN_FRAMES = 3
# In dioptres: how far the lens may be from the table's distance before it blurs.
DEPTH_OF_FIELD = 0.3


@dataclass(frozen=True)
class Model:
    """Each mode's size, with the part of the sensor that it sees; the last sees it all."""

    name: str
    modes: dict[Size, Rectangle]
    autofocus: bool

    @property
    def whole(self) -> Rectangle:
        return list(self.modes.values())[-1]


MODELS = {
    "v2": Model(
        "imx219",
        {
            Size(640, 480): Rectangle(1000, 752, 1280, 960),
            Size(1640, 1232): Rectangle(0, 0, 3280, 2464),
            Size(1920, 1080): Rectangle(680, 692, 1920, 1080),
            Size(3280, 2464): Rectangle(0, 0, 3280, 2464),
        },
        autofocus=False,
    ),
    "v3": Model(
        "imx708",
        {
            Size(1536, 864): Rectangle(768, 432, 3072, 1728),
            Size(2304, 1296): Rectangle(0, 0, 4608, 2592),
            Size(4608, 2592): Rectangle(0, 0, 4608, 2592),
        },
        autofocus=True,
    ),
}


class Sensor:
    """`picture` gives the whole field of view, in blue, green, red. It is called on the camera's thread.

    The room: `light` (1 is as painted), `tint` (red and blue against green), `dioptres` (1 / the height).
    Faults to inject: `stall()`, `plugged`, `busy`, `can_focus`.
    """

    def __init__(self, picture: Callable[[], Pixels], model: Model) -> None:
        self.picture = picture
        self.model = model
        self.light = 1.0
        self.tint = (1.0, 1.0)
        self.dioptres = 2.0
        self.plugged = True
        self.busy = False  # Another program has it.
        self.can_focus = True
        self.streaming = False
        self.stalled = False
        self.power_up()

    def stall(self) -> None:
        """No more frames, until the camera is started again."""
        self.stalled = True

    def power_up(self) -> None:
        self.stalled = False
        self.controls: dict[str, Any] = {"AwbEnable": True}
        self.exposure, self.gain, self.colour_gains, self.lens = 5_000.0, 1.0, (1.0, 1.0), 1.0
        self._focus_state, self._scan_left = AfStateEnum.Idle, 0

    def step(self, controls: dict[str, Any]) -> dict[str, Any]:
        """Lives through one frame, and returns its metadata."""
        self.controls |= controls
        self._expose()
        self._balance()
        metadata = {
            "ExposureTime": round(self.exposure),
            "AnalogueGain": self.gain,
            "ColourGains": self.colour_gains,
        }
        if self.model.autofocus:
            self._focus(controls)
            metadata |= {"AfState": self._focus_state, "LensPosition": self.lens}
        return metadata

    def view(self, crop: Rectangle, size: Size) -> Pixels:
        whole = self.model.whole
        scene = _pad_to_shape(self.picture(), whole.width / whole.height)
        scale = scene.shape[1] / whole.width
        left, top, width, height = (round(n * scale) for n in (crop.x, crop.y, crop.width, crop.height))
        seen = cv2.resize(scene[top : top + height, left : left + width], (size.width, size.height))
        if self.model.autofocus and abs(self.lens - self.dioptres) > DEPTH_OF_FIELD:
            seen = cv2.blur(seen, (9, 9))
        red, blue = np.array(self.colour_gains) * self.tint / RIGHT_GAINS
        light = self.light * self.exposure * self.gain / RIGHT_EXPOSURE
        return np.asarray(cv2.transform(seen, np.diag((light * np.array([blue, 1, red])) ** (1 / GAMMA))))

    def _expose(self) -> None:
        now, goal = self.exposure * self.gain, RIGHT_EXPOSURE / max(self.light, 0.01)
        total = now * (goal / now) ** SPEED
        manual_time, manual_gain = (self.controls.get(n) for n in ("ExposureTimeMode", "AnalogueGainMode"))
        self.exposure = self.controls["ExposureTime"] if manual_time else min(total, LONGEST_EXPOSURE)
        self.gain = self.controls["AnalogueGain"] if manual_gain else max(total / self.exposure, 1.0)

    def _balance(self) -> None:
        if self.controls["AwbEnable"]:
            now = np.array(self.colour_gains)
            red, blue = now + SPEED * (np.array(RIGHT_GAINS) / self.tint - now)
            self.colour_gains = (float(red), float(blue))
        else:
            self.colour_gains = self.controls.get("ColourGains", self.colour_gains)

    def _focus(self, new: dict[str, Any]) -> None:
        if self.controls.get("AfMode", AfModeEnum.Manual) == AfModeEnum.Manual:
            self._focus_state, self._scan_left = AfStateEnum.Idle, 0
            self.lens = new.get("LensPosition", self.lens)
        elif "AfTrigger" in new:
            self._focus_state, self._scan_left = AfStateEnum.Scanning, SCAN_FRAMES
        elif self._scan_left:
            self._scan_left -= 1
            if not self._scan_left:
                found = (AfStateEnum.Focused, self.dioptres)
                self._focus_state, self.lens = found if self.can_focus else (AfStateEnum.Failed, 0.0)


def _pad_to_shape(picture: Pixels, aspect: float) -> Pixels:
    """A picture of another shape is given more table around it, never stretched."""
    height, width = picture.shape[:2]
    across, down = max(0, int(height * aspect - width) // 2), max(0, int(width / aspect - height) // 2)
    return np.asarray(cv2.copyMakeBorder(picture, down, down, across, across, cv2.BORDER_REPLICATE))
