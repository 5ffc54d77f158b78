"""The air above one reader, and the stickers in it."""

from collections import deque

from firmware.clock import Clock
from firmware.sim.sticker import Sticker

COLLISION = 0x08
# A sticker needs this long in the field to answer, and this long out of it to forget.
POWER_UP = POWER_DOWN = 0.0045
# A tap, then the pause after it: at least (seconds, polls), so that a busy computer loses none.
TAP, PAUSE = (0.25, 8), (0.5, 16)


class Field:
    def __init__(self, clock: Clock) -> None:
        self.on = False
        self._clock = clock
        self._stickers: tuple[Sticker, ...] = ()
        self._switched_at = float("-inf")
        self._script: deque[tuple[tuple[Sticker, ...], tuple[float, int]]] = deque()
        self._step_until, self._step_polls = 0.0, 0

    @property
    def taps_to_come(self) -> int:
        return len(self._script) // 2

    def tap(self, *uids: str) -> None:
        """Returns at once. The stickers come and go as the reader is polled, after any earlier taps."""
        self._script.extend([(tuple(map(Sticker, uids)), TAP), ((), PAUSE)])

    def switch(self, on: bool) -> None:
        if on == self.on:
            return
        now = self._clock.monotonic()
        if on:
            self._follow_script(now)
            if now - self._switched_at >= POWER_DOWN:
                for sticker in self._stickers:
                    sticker.lose_power()
        self.on, self._switched_at = on, now

    def exchange(self, frame: bytes, short: bool) -> tuple[bytes, int] | None:
        """What comes back, with the error bits that it raises; None for silence."""
        if not self.on or not frame or self._clock.monotonic() - self._switched_at < POWER_UP:
            return None
        return self._answer(self._stickers, frame, short)

    def _answer(self, stickers: tuple[Sticker, ...], frame: bytes, short: bool) -> tuple[bytes, int] | None:
        replies = {reply for sticker in stickers if (reply := sticker.answer(frame, short))}
        if not replies:
            return None
        return max(replies), COLLISION if len(replies) > 1 else 0

    def _follow_script(self, now: float) -> None:
        if self._step_polls > 1 or (self._step_polls == 1 and now >= self._step_until):
            self._step_polls -= 1
        if self._step_polls == 0 and self._script:
            stickers, (seconds, self._step_polls) = self._script[0]
            self._stickers, self._step_until = stickers, now + seconds
            self._script.popleft()
