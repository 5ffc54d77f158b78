"""SQLite reads its write-ahead log up to the first bad frame, and drops the rest without a word.

Its frames and checksums are part of SQLite's stable file format.
"""

import struct
from collections import Counter
from pathlib import Path

_HEADER, _FRAME_HEADER = 32, 24
_USUAL_PAGE = 4096
Sums = tuple[int, int]


def drops_commits(path: Path) -> bool:
    """One bad commit at the end is a write that a power cut tore, and that nobody was told of."""
    with path.open("rb") as file:
        header = file.read(_HEADER)
        if len(header) < _HEADER:
            return False
        order = ">" if header[3] & 1 else "<"
        sums = _summed(header[:24], order, (0, 0))
        sound = known = header[0] != 0 and sums == struct.unpack(">2I", header[24:])
        size = _FRAME_HEADER + (int.from_bytes(header[8:12]) if known else _USUAL_PAGE)
        dropped = Counter[bytes]()  # by salt: frames with another are left from before the log began again
        while len(frame := file.read(size)) == size:
            commits, salt = any(frame[4:8]), frame[8:16]
            if sound:
                sums = _summed(frame[:8] + frame[_FRAME_HEADER:], order, sums)
                sound = salt == header[16:24] and sums == struct.unpack(">2I", frame[16:24])
            if commits and not sound and (salt == header[16:24] or not known):
                dropped[salt] += 1
    return max(dropped.values(), default=0) > 1


def _summed(data: bytes, order: str, sums: Sums) -> Sums:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}2I", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second
