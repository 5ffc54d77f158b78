"""What happens to the hub. Tags and presses come as `firmware.signals` made them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from firmware.signals import Press, Tag

if TYPE_CHECKING:
    from vision.reading import Reading

CAMERA = "camera"


@dataclass(frozen=True)
class Seen:
    """A sensor's reading of the table. It names the game, since one may be replaced while it is queued."""

    source: str
    game: int
    reading: "Reading"


@dataclass(frozen=True)
class Health:
    """A device's state. One that was never fitted is absent, which is no fault."""

    device: str
    state: Literal["ok", "faulty", "absent"]
    code: str | None = None
    detail: str = ""


@dataclass(frozen=True)
class Token:
    """An enrolled sticker was tapped on the pad, and it was no move. A secret card is never one."""

    kind: Literal["player", "game", "picture", "easel", "tile", "mole"]
    name: str


@dataclass(frozen=True)
class Tick:
    """Only time has passed."""


Event = Seen | Health | Tag | Press | Token | Tick
