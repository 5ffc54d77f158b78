"""The air above one reader, and the stickers in it."""

import random
from collections import deque
from typing import Literal

from firmware.clock import Clock
from firmware.sim.sticker import Sticker

COLLISION, PARITY = 0x08, 0x02
# A sticker needs this long in the field to answer, and this long out of it to forget.
POWER_UP = POWER_DOWN = 0.0045
# A tap, then the pause after it: at least (seconds, polls), so that a busy computer loses none.
TAP, PAUSE = (0.25, 8), (0.5, 16)


class Field:
    """`drop_rate` is the share of polls that lose one of their answers. `overlap` is how two answers mix."""

    def __init__(self, clock: Clock, seed: int = 0) -> None:
        self.drop_rate = 0.0
        self.overlap: Literal["collision", "parity", "stronger"] = "collision"
        self.commands: set[int] = set()
        self.on = False
        self._clock = clock
        self._random = random.Random(seed)
        self._stickers: tuple[Sticker, ...] = ()
        self._switched_at = float("-inf")
        self._exchanges = self._stronger = 0
        self._dropped: int | None = None
        self._script: deque[tuple[tuple[Sticker, ...], tuple[float, int]]] = deque()
        self._step_until, self._step_polls = 0.0, 0

    @property
    def uids(self) -> tuple[str, ...]:
        return tuple(sticker.uid for sticker in self._stickers)

    @property
    def tapping(self) -> bool:
        return bool(self._script) or self._step_polls > 0

    @property
    def taps_to_come(self) -> int:
        return len(self._script) // 2

    def place(self, *uids: str) -> None:
        """From now on, these stickers and no others lie here. With none, the reader is bare."""
        lying = {sticker.uid: sticker for sticker in self._stickers}
        self._stickers = tuple(lying.get(uid) or Sticker(uid) for uid in dict.fromkeys(map(str.upper, uids)))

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
            self._exchanges = 0
            self._stronger = self._random.randrange(1 << 16)
            # One of the three exchanges that even the shortest UID needs.
            self._dropped = self._random.randrange(3) if self._random.random() < self.drop_rate else None
        self.on, self._switched_at = on, now

    def exchange(self, frame: bytes, short: bool) -> tuple[bytes, int] | None:
        """What comes back, with the error bits that it raises; None for silence."""
        if not self.on or not frame or self._clock.monotonic() - self._switched_at < POWER_UP:
            return None
        self.commands.add(frame[0])
        stickers = self._stickers
        if self.overlap == "stronger" and stickers:
            stickers = (stickers[self._stronger % len(stickers)],)
        replies = [reply for sticker in stickers if (reply := sticker.answer(frame, short))]
        self._exchanges += 1
        if not replies or self._exchanges - 1 == self._dropped:
            return None
        if len(set(replies)) == 1:
            return replies[0], 0
        return max(replies), COLLISION if self.overlap == "collision" else PARITY

    def _follow_script(self, now: float) -> None:
        if self._step_polls > 1 or (self._step_polls == 1 and now >= self._step_until):
            self._step_polls -= 1
        if self._step_polls == 0 and self._script:
            stickers, (seconds, self._step_polls) = self._script[0]
            self._stickers, self._step_until = stickers, now + seconds
            self._script.popleft()
