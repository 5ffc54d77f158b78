"""Cameras over a simulated table, for whatever takes a `firmware.signals.Camera`."""

import math
import time
from collections.abc import Callable

from firmware.signals import DeviceFault, Frame
from firmware.sim.table.table import SimTable


class _TableCamera:
    def __init__(self, table: SimTable, fps: float) -> None:
        if not 0 < fps < math.inf:
            raise ValueError(f"A camera cannot take {fps} frames a second: give a number above 0.")
        self.table, self.fps = table, fps
        self._is_open = False

    def open(self) -> None:
        self._is_open = True

    def close(self) -> None:
        self._is_open = False

    def _check_open(self) -> None:
        if not self._is_open:
            raise DeviceFault("camera-failed", "The simulated camera is closed: open it before reading.")


class FilmCamera(_TableCamera):
    """Films on the table's own clock, as fast as it is read.

    The film ends once the table has been idle for `linger` seconds (never, if that is infinite),
    and goes on if more is queued.
    """

    def __init__(self, table: SimTable, fps: float = 10, linger: float = 1.0) -> None:
        super().__init__(table, fps)
        self._linger = linger
        self._number = 0

    def read(self) -> Frame | None:
        self._check_open()
        number = max(self._number, math.floor(self.table.now * self.fps))
        if self.table.idle(number / self.fps - self._linger):
            return None
        self._number = number + 1
        return self.table.frame(number / self.fps)


class LiveCamera(_TableCamera):
    """Films at the pace of a real clock, and drops frames when its reader is late.

    Frames bear that clock's time, which is the table's plus `origin`. The table stands still while
    the camera is closed.
    """

    def __init__(
        self,
        table: SimTable,
        fps: float = 10,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        super().__init__(table, fps)
        self._clock, self._sleep = clock, sleep
        self.origin = self._due = 0.0

    def open(self) -> None:
        super().open()
        self._due = self._clock()
        self.origin = self._due - self.table.now

    def read(self) -> Frame:
        self._check_open()
        early = self._due - self._clock()
        if early > 0:
            self._sleep(early)
        now = self._clock()
        on_time = now - self._due < 1 / self.fps
        self._due = (self._due if on_time else now) + 1 / self.fps
        return Frame(self.table.frame(now - self.origin).pixels, now)
