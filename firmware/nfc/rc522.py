"""One RC522, on the mfrc522 library, from the chip's data sheet and ISO 14443-3.

Importing this module imports the library, and with it RPi.GPIO and spidev.
"""

import logging

from mfrc522 import MFRC522

from firmware.clock import Clock
from firmware.nfc.answers import Answer, ChipError, NoUid
from firmware.nfc.bus import Link

CASCADE_LEVELS = (0x93, 0x95, 0x97)
CASCADE_TAG = 0x88
SELECT_WHOLE = 0x70
SAK_MORE_LEVELS = 0x04

IRQ_RECEIVED, IRQ_ERROR, IRQ_TIMER = 0x20, 0x02, 0x01
CLEAR_IRQS = 0x7F
COLLISION = 0x08
FRAME_ERRORS = 0x1B  # Overflow, collision, parity, protocol.
FLUSH_FIFO = START_SEND = 0x80
WAKING = 0x10
TIMER_MODE = 0x8D  # As the library sets it. A reset clears it, so it betrays a brown-out.

# The timer ticks every 0.5 ms. A sticker answers within 0.1 ms, so 3 ms of silence means nobody.
TIMER_RELOAD = 5
# Each chip gets its own prescaler, this plus its channel, which tells it from the others on the bus.
FIRST_PRESCALER = 0x40
IRQ_PAUSE = 0.0005
EXCHANGE_DEADLINE = 0.025
# A sticker needs this long in the field to wake, and this long out of it to forget the last poll.
FIELD_SETTLE = 0.005
RESET_PAUSE = 0.05
WAKE_PAUSE, WAKE_DEADLINE = 0.01, 0.5


def crc_a(data: list[int]) -> list[int]:
    """In software: the library never clears the chip's "CRC done" flag."""
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (0x8408 if crc & 1 else 0)
    return [crc & 0xFF, crc >> 8]


class Rc522(MFRC522):  # type: ignore[misc]
    """Reads UIDs and nothing else. The antenna is on only during `poll`."""

    def __init__(self, link: Link, channel: int, gain: int, clock: Clock) -> None:
        # The library's constructor is skipped: it would claim a pin through RPi.GPIO, which gpiozero owns.
        self.spi = link
        self.logger = logging.getLogger(__name__)
        self.version = 0
        self._channel = channel
        self._gain = gain
        self._clock = clock
        self._field_off_at = float("-inf")
        self._silent = self._collided = False

    def start(self) -> None:
        """Raises `ChipError`, without delay where there is no chip."""
        self.version = self.Read_MFRC522(self.VersionReg)
        if self.version in (0x00, 0xFF):  # Clones give all sorts of other versions, and work.
            raise ChipError(f"the bus reads {self.version:02X}")
        self._await_waking()
        for pattern in (0x55, 0xAA):
            self.Write_MFRC522(self.TReloadRegL, pattern)
            if self.Read_MFRC522(self.TReloadRegL) != pattern:
                raise ChipError("what is written does not read back")
        self.MFRC522_Init()
        self._field_off()
        self.Write_MFRC522(self.TPrescalerReg, FIRST_PRESCALER + self._channel)
        self.Write_MFRC522(self.TReloadRegL, TIMER_RELOAD)
        self.Write_MFRC522(self.RFCfgReg, self._gain << 4 | 0x08)  # The low bits keep their reset value.
        self._check()

    def answering_channel(self) -> int:
        """The channel that this chip was last started for: another's, if two addresses reach one chip."""
        return int(self.Read_MFRC522(self.TPrescalerReg)) - FIRST_PRESCALER

    def poll(self) -> Answer:
        """Raises `ChipError` rather than pass off a faulty chip as an empty or crowded one."""
        self._check()
        rest = self._field_off_at + FIELD_SETTLE - self._clock.monotonic()
        if rest > 0:
            self._clock.sleep(rest)
        try:
            self.AntennaOn()
            self._clock.sleep(FIELD_SETTLE)
            answer = self._identify()
        finally:
            self._field_off()
        self._check()
        return answer

    def MFRC522_Reset(self) -> None:
        """The library does not wait, and a chip that is still waking loses its settings."""
        super().MFRC522_Reset()
        self._clock.sleep(RESET_PAUSE)
        self._await_waking()

    def MFRC522_ToCard(self, command: int, data: list[int]) -> tuple[int, list[int], int]:
        """One exchange. The library's own spins without heeding the timer, and hides collisions."""
        self.Write_MFRC522(self.CommandReg, self.PCD_IDLE)
        self.Write_MFRC522(self.CommIrqReg, CLEAR_IRQS)
        self.Write_MFRC522(self.FIFOLevelReg, FLUSH_FIFO)
        for byte in data:
            self.Write_MFRC522(self.FIFODataReg, byte)
        self.Write_MFRC522(self.CommandReg, command)
        self.SetBitMask(self.BitFramingReg, START_SEND)
        self._silent = not self._await_irq() & (IRQ_RECEIVED | IRQ_ERROR)
        errors = 0 if self._silent else self.Read_MFRC522(self.ErrorReg)
        self._collided = bool(errors & COLLISION)
        if self._silent or errors & FRAME_ERRORS:
            return self.MI_NOTAGERR if self._silent else self.MI_ERR, [], 0
        length = min(self.Read_MFRC522(self.FIFOLevelReg) & 0x7F, self.MAX_LEN)
        missing_bits = -self.Read_MFRC522(self.ControlReg) % 8
        reply = [self.Read_MFRC522(self.FIFODataReg) for _ in range(length)]
        return self.MI_OK, reply, 8 * length - missing_bits

    def _identify(self) -> Answer:
        status, _ = self.MFRC522_Request(self.PICC_REQALL)
        if status != self.MI_OK:
            return NoUid.NOTHING if self._silent else self._trouble()
        uid: list[int] = []
        for level in CASCADE_LEVELS:
            self.PICC_ANTICOLL = level  # The library knows only the first level.
            status, part = self.MFRC522_Anticoll()
            sak = self._select(level, part) if status == self.MI_OK else None
            if sak is None:
                return self._trouble()
            if not sak & SAK_MORE_LEVELS:
                return bytes(uid + part[:4]).hex().upper()
            if part[0] != CASCADE_TAG:
                break
            uid += part[1:4]
        return NoUid.UNCLEAR

    def _select(self, level: int, part: list[int]) -> int | None:
        """The sticker answers only to its exact bytes, which proves that they were read right."""
        frame = [level, SELECT_WHOLE, *part]
        self.Write_MFRC522(self.BitFramingReg, 0)
        _, reply, bits = self.MFRC522_ToCard(self.PCD_TRANSCEIVE, frame + crc_a(frame))
        return reply[0] if bits == 24 and reply[1:] == crc_a(reply[:1]) else None

    def _trouble(self) -> NoUid:
        return NoUid.SEVERAL if self._collided else NoUid.UNCLEAR

    def _field_off(self) -> None:
        self.AntennaOff()
        self._field_off_at = self._clock.monotonic()

    def _check(self) -> None:
        if self.Read_MFRC522(self.TModeReg) != TIMER_MODE or self.answering_channel() != self._channel:
            raise ChipError("it lost its settings")

    def _await_irq(self) -> int:
        deadline = self._clock.monotonic() + EXCHANGE_DEADLINE
        while True:
            self._clock.sleep(IRQ_PAUSE)
            # The time is read first, so that a busy computer is not taken for a stuck chip.
            late = self._clock.monotonic() > deadline
            irqs: int = self.Read_MFRC522(self.CommIrqReg)
            if irqs & (IRQ_RECEIVED | IRQ_ERROR | IRQ_TIMER):
                return irqs
            if late:
                raise ChipError("an exchange never ended")

    def _await_waking(self) -> None:
        deadline = self._clock.monotonic() + WAKE_DEADLINE
        while self.Read_MFRC522(self.CommandReg) & WAKING:
            if self._clock.monotonic() > deadline:
                raise ChipError("it does not wake")
            self._clock.sleep(WAKE_PAUSE)
