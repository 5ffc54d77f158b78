"""The routes for hints, and for the options by which the table agrees to them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Protocol

import msgspec
from flask import request
from msgspec import UNSET, Meta, UnsetType

from web.api import Api
from web.port import Reader
from web.views import Body, View

Name = Annotated[str, Meta(min_length=1, max_length=60)]


class HintWanted(Body, frozen=True):
    level: Literal[1, 2, 3] | None = None
    picture: Name | None = None


class OptionsWanted(Body, frozen=True):
    hints: list[Name] | UnsetType = UNSET
    predictions: Literal["family", "entered"] | UnsetType = UNSET


class HintView(View, frozen=True):
    """One rung of a hint. What only a higher rung tells is None."""

    player: str
    level: int
    levels: int
    text: str
    private: bool
    action: str | None  # flip, turn, pawn or pass
    place: str | None
    row: str | None
    piece: str | None  # the colour to flip, or the picture to name or look for
    chance: float | None  # of meeting the card this turn, or of naming the tile rightly


class HintPort(Protocol):
    def hint(self, reader: Reader, level: int | None, picture: str | None) -> HintView: ...

    def agree(self, changes: Mapping[str, Any]) -> None: ...


def hint_routes(api: Api, port: HintPort) -> None:
    @api.route("POST", "/api/game/hint", body=[HintWanted], reply=HintView)
    def hint(reader: Reader) -> HintView:
        """A hint for the player to move, announced to the table. Each call climbs a level, unless it
        names one. With `picture`, it tells where that was seen. A private hint goes only to the device
        that holds the mover's seat."""
        wanted = api.body(HintWanted) if request.get_data() else HintWanted()
        return port.hint(reader, wanted.level, wanted.picture)

    @api.route("PUT", "/api/game/options", body=[OptionsWanted])
    def options(reader: Reader) -> None:
        """Says who may have hints, or how tiles are named. What is left out stays; a change is announced."""
        port.agree(msgspec.to_builtins(api.body(OptionsWanted)))
