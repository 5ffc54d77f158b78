"""A webcam under Video4Linux, in the shape of `cv2.VideoCapture`."""

from collections import deque
from collections.abc import Callable

import cv2
import numpy as np

from firmware.clock import Clock
from firmware.signals import Pixels

FRAME_SECONDS, TIMEOUT_SECONDS = 1 / 30, 2.0
RIGHT_EXPOSURE, NOMINAL_EXPOSURE, GAMMA = 250, 156, 2.2
AUTOMATIC = {cv2.CAP_PROP_AUTO_EXPOSURE: 3, cv2.CAP_PROP_AUTO_WB: 1, cv2.CAP_PROP_AUTOFOCUS: 1}
RIGHT = {cv2.CAP_PROP_WB_TEMPERATURE: 4000, cv2.CAP_PROP_FOCUS: 30}


class Webcam:
    """Give `connect` to `UsbCamera`. Like a real one, it hands out old frames first.

    `light` is the room's. Faults and quirks: `plugged`, `torn`, `has_controls`, `truthful`.
    """

    def __init__(self, picture: Callable[[], Pixels], clock: Clock) -> None:
        self.picture = picture
        self.light = 1.0
        self.plugged = True
        self.torn = 0  # How many of the next frames cannot be decoded.
        self.has_controls = True
        self.truthful = True  # Whether it reports the values that its automatic modes chose.
        self.settings: dict[int, float] = {**AUTOMATIC, cv2.CAP_PROP_BUFFERSIZE: 4}
        self._clock = clock
        self._open = False
        self._buffers: deque[Pixels] = deque()

    def connect(self, _index: int, _backend: int) -> "Webcam":
        self._open = self.plugged
        self._buffers.clear()
        return self

    def isOpened(self) -> bool:
        return self._open

    def release(self) -> None:
        self._open = False

    def set(self, setting: int, value: float) -> bool:
        accepted = self._open and self.plugged and self.has_controls
        if accepted:
            self.settings[setting] = value
        return accepted

    def get(self, setting: int) -> float:
        if setting == cv2.CAP_PROP_EXPOSURE:
            return self._exposure() if self.truthful else NOMINAL_EXPOSURE
        return RIGHT[setting] * (1 if self.truthful else 1.5)

    def grab(self) -> bool:
        if not (self._open and self.plugged):
            self._clock.sleep(TIMEOUT_SECONDS)
            return False
        if self._buffers:
            self._grabbed = self._buffers.popleft()
        else:
            self._clock.sleep(FRAME_SECONDS)
            self._grabbed = self._shoot()
        return True

    def retrieve(self) -> tuple[bool, Pixels | None]:
        if self.torn:
            self.torn -= 1
            return False, None
        # While the caller works on this frame, the free buffers fill and then grow old.
        free = int(self.settings[cv2.CAP_PROP_BUFFERSIZE]) - len(self._buffers)
        self._buffers.extend([self._shoot()] * free)
        return True, self._grabbed

    def _manual(self, switch: int, setting: int) -> float | None:
        return None if self.settings[switch] == AUTOMATIC[switch] else self.settings.get(setting)

    def _exposure(self) -> float:
        return self._manual(cv2.CAP_PROP_AUTO_EXPOSURE, cv2.CAP_PROP_EXPOSURE) or RIGHT_EXPOSURE / self.light

    def _shoot(self) -> Pixels:
        balance, focus = cv2.CAP_PROP_WB_TEMPERATURE, cv2.CAP_PROP_FOCUS
        warmth = (self._manual(cv2.CAP_PROP_AUTO_WB, balance) or RIGHT[balance]) / RIGHT[balance]
        gains = self.light * self._exposure() / RIGHT_EXPOSURE * np.array([1 / warmth, 1, warmth])
        pixels = cv2.transform(self.picture(), np.diag(gains ** (1 / GAMMA)))
        sharp = self._manual(cv2.CAP_PROP_AUTOFOCUS, focus) in (None, RIGHT[focus])
        return np.asarray(pixels if sharp else cv2.blur(pixels, (9, 9)))
