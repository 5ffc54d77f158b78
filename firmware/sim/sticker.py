"""An NFC sticker, as far as ISO 14443-3 takes it: waking, anticollision and selection."""

from binascii import crc_hqx
from functools import reduce
from operator import xor

REQUEST, WAKE_UP = b"\x26", b"\x52"
LEVELS = (0x93, 0x95, 0x97)
UID_BYTES = (4, 7, 10)


def _mirror(value: int, bits: int) -> int:
    return int(f"{value:0{bits}b}"[::-1], 2)


def crc(data: bytes) -> bytes:
    """CRC_A is the CCITT one with its bits mirrored. It shares no code with the driver, which it checks."""
    mirrored = crc_hqx(bytes(_mirror(byte, 8) for byte in data), _mirror(0x6363, 16))
    return _mirror(mirrored, 16).to_bytes(2, "little")


class Sticker:
    def __init__(self, uid: str) -> None:
        rest = bytes.fromhex(uid)
        if len(rest) not in UID_BYTES:
            raise ValueError(f"A UID has 4, 7 or 10 bytes; {uid!r} has {len(rest)}.")
        parts = []
        while len(rest) > 4:
            parts.append(b"\x88" + rest[:3])
            rest = rest[3:]
        self.uid = uid.upper()
        self._parts = [part + bytes([reduce(xor, part)]) for part in (*parts, rest)]
        frames = [bytes([level, 0x70]) + part for level, part in zip(LEVELS, self._parts, strict=False)]
        self._selects = [frame + crc(frame) for frame in frames]
        self._level: int | None = None

    def lose_power(self) -> None:
        self._level = None

    def answer(self, frame: bytes, short: bool) -> bytes | None:
        """`short` is a frame of seven bits. Anything unexpected, a second request too, sends it to rest."""
        level, self._level = self._level, None
        if level is None:
            if not short or frame not in (REQUEST, WAKE_UP):
                return None
            self._level = 0
            return bytes([(len(self._parts) - 1) << 6 | 0x04, 0])
        if short or level == len(self._parts):
            return None
        if frame == bytes([LEVELS[level], 0x20]):
            self._level = level
            return self._parts[level]
        if frame == self._selects[level]:
            self._level = level + 1
            return SAK_DONE if self._level == len(self._parts) else SAK_MORE
        return None


SAK_DONE, SAK_MORE = (sak + crc(sak) for sak in (b"\x00", b"\x04"))
