"""Whether one reader is fitted, and whether it works."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from firmware.nfc.answers import Answer, ChipError
from firmware.nfc.presence import Presence

if TYPE_CHECKING:
    from firmware.nfc.rc522 import Rc522

# A chip that a restart or two puts right is not worth interrupting the game for.
STUMBLES_TO_FAIL = 3
REMEDIES = {
    "reader-silent": "Check its wires and its 3.3 V supply, or lower readers.spi_hz.",
    "reader-resets": "It starts, then fails with its antenna on: its 3.3 V supply is too weak.",
    "reader-crossed": "Check the address lines, and that the pad is on CE0.",
    "reader-bus": "The SPI bus is not open.",
}


@dataclass(frozen=True)
class ReaderHealth:
    """`absent` is a reader that never answered and was not declared, which is no fault.

    `code` is a key of `REMEDIES` when it has failed. `restarts` counts the times it had to be set up again.
    """

    state: Literal["ok", "absent", "failed"]
    code: str = ""
    detail: str = ""
    restarts: int = 0


class MonitoredReader:
    """It outlives the bus, so a sticker that rests on a reader through a fault does not arrive twice."""

    def __init__(self, name: str, declared: bool) -> None:
        self.name = name
        self.presence = Presence(name)
        self.running = False
        self.health = ReaderHealth("absent")
        self._fitted = declared
        self._starts = self._stumbles = 0
        self.fail("reader-bus", "not started")

    @property
    def stumbling(self) -> bool:
        """Whether it has just stopped, and deserves another start at once."""
        return not self.running and 0 < self._stumbles < STUMBLES_TO_FAIL

    def attach(self, chip: "Rc522") -> None:
        self.chip = chip
        self._stumbles = 0

    def start(self) -> None:
        stopped = not self.running
        try:
            self.chip.start()
        except ChipError as error:
            self._stumble("reader-silent", str(error))
        else:
            self.running = self._fitted = True
            self._starts += stopped

    def poll(self) -> Answer | None:
        try:
            answer = self.chip.poll()
        except ChipError as error:
            self._stumble("reader-resets", str(error))
            return None
        self._stumbles = 0
        self.health = ReaderHealth("ok", "", f"RC522 version {self.chip.version:02X}", self._starts - 1)
        return answer

    def fail(self, code: str, cause: str) -> None:
        self.running = False
        self._stumbles = STUMBLES_TO_FAIL
        if self._fitted:
            detail = f"Reader {self.name}: {cause}. {REMEDIES[code]}"
            self.health = ReaderHealth("failed", code, detail, max(self._starts - 1, 0))
        else:
            self.health = ReaderHealth("absent", "", f"Reader {self.name}: {cause}.")

    def _stumble(self, code: str, cause: str) -> None:
        self.running = False
        self._stumbles += 1
        if self._stumbles >= STUMBLES_TO_FAIL or not self._fitted:
            self.fail(code, cause)
