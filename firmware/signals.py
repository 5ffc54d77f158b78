"""What devices hand to the hub."""

from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
ButtonName = Literal["repeat", "status", "yes", "no"]

PAD = "pad"


@dataclass(frozen=True)
class Frame:
    """A picture in OpenCV's order (blue, green, red), and when it was taken, in seconds."""

    pixels: Pixels
    at: float


@dataclass(frozen=True)
class Tag:
    """A sticker has come to a reader (`PAD`, or a hole's number), or has left it (no `uid`).

    `crowded` says that several stickers answer at once, so that none can be named.
    """

    reader: str
    uid: str | None
    crowded: bool = False


@dataclass(frozen=True)
class Press:
    button: ButtonName


class DeviceFault(Exception):
    """A device is missing or misbehaves. The code picks the remedy; the detail is for `doctor`."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail


class Camera(Protocol):
    """Each call returns within a few seconds or raises `DeviceFault`; a closed camera can open again."""

    def open(self) -> None: ...

    def read(self) -> Frame | None:
        """Waits for the next frame. None means that a film has ended."""

    def close(self) -> None: ...
