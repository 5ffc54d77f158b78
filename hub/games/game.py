"""A game is one frozen bundle of parts. The room that uses a part says what it must do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from hub.controls.context import Controls
from hub.controls.game_menu import GameMenu
from hub.formats.lines import RecordFormat
from hub.pad.game_taps import GameTaps
from hub.pad.piece_names import NamedPieces
from hub.play.game import Play
from hub.store.box import Box
from hub.voice.narration import Narration

if TYPE_CHECKING:
    from hub.api.game import GameApi
    from hub.demo.game import DemoGame
    from hub.kit.document import KitPages


def lazily(name: str) -> Callable[[], Any]:
    """For a part that is slow to load, named as `module:CONSTANT`."""
    return partial(resolve_name, name)


@dataclass(frozen=True)
class Stickered:
    pieces: NamedPieces
    taps: type[GameTaps]


@dataclass(frozen=True)
class Game:
    """`api`, `demo` and `kit` are given `lazily`, or Flask, OpenCV and fpdf2 would slow every command."""

    name: str
    title: str
    record: RecordFormat
    box: type[Box]
    play: Play
    menu: Callable[[Controls], GameMenu]
    narration: Callable[[Controls], Narration]
    api: Callable[[], "GameApi"]
    demo: Callable[[], "DemoGame"] | None = None
    kit: Callable[[], "KitPages"] | None = None
    stickers: Stickered | None = None
