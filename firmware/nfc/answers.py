"""What one poll of one reader can find."""

from enum import Enum, auto


class NoUid(Enum):
    NOTHING = auto()
    SEVERAL = auto()
    UNCLEAR = auto()  # Something answered, then faded or was garbled.


# A UID is in upper-case hexadecimal, with no separators: 8, 14 or 20 digits.
Answer = str | NoUid


class ChipError(Exception):
    """The chip does not answer, or has lost its settings. It needs starting again."""
