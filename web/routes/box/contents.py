"""The routes for a box's cards, tiles and easels, and for the box as one file."""

from typing import Literal, Protocol

import msgspec
from flask import Response, request

from web.api import Api
from web.port import Reader
from web.views import View

ZIP = "application/zip"
LARGEST_FILE = 16 * 1024 * 1024
Role = Literal["picture", "house", "shortcut", "flip-two", "swap", "dead-end"]


class BoxCard(View, frozen=True):
    shovels: int
    moles: dict[str, int]
    stand_in: bool


class BoxTile(View, frozen=True):
    id: str
    name: str  # in the reader's language
    names: dict[str, str]  # the owner's own, by language
    role: str
    count: int
    sits_out: dict[str, int]  # by mode
    thumbnail: str | None
    stand_in: bool


class BoxView(View, frozen=True):
    game: str
    name: str
    taught: bool
    stand_in: list[str]  # which of "deck", "tiles" and "easels" still hold something of ours
    deck: list[BoxCard]
    tiles: list[BoxTile]
    easels: list[list[str]]
    laid: dict[str, int]  # by mode, the tiles left once those that sit out are put away
    thumbnails: dict[str, str]  # by piece, for all that were taught


class Body(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    pass


class CardFace(Body, frozen=True):
    shovels: int
    moles: dict[str, int]


class CardChange(Body, frozen=True):
    """`card` alone adds it, `was` alone removes it, and both replace one with the other."""

    card: CardFace | None = None
    was: CardFace | None = None


class TileFace(Body, frozen=True):
    names: dict[str, str] = {}
    role: Role = "picture"
    count: int = 1
    sits_out: dict[str, int] = {}


class TileChange(Body, frozen=True):
    """`tile` alone adds it, `was` (an id) alone removes it, and both replace one with the other."""

    tile: TileFace | None = None
    was: str | None = None


class EaselChange(Body, frozen=True):
    """`pictures` alone adds an easel, `was` alone removes one, and both replace one with the other."""

    pictures: list[str] | None = None
    was: list[str] | None = None


class Restoring(Body, frozen=True):
    part: Literal["deck", "tiles", "easels", "look"]


class Contents(Protocol):
    def view(self, reader: Reader, game: str) -> BoxView: ...

    def thumbnail(self, reader: Reader, game: str, piece: str) -> bytes: ...

    def change_card(self, reader: Reader, game: str, change: CardChange) -> BoxView: ...

    def change_tile(self, reader: Reader, game: str, change: TileChange) -> BoxView: ...

    def change_easel(self, reader: Reader, game: str, change: EaselChange) -> BoxView: ...

    def restore(self, reader: Reader, game: str, part: str) -> BoxView: ...

    def export(self, reader: Reader, game: str) -> bytes: ...

    def bring_in(self, reader: Reader, game: str, data: bytes) -> BoxView: ...


def contents_routes(api: Api, port: Contents) -> None:
    @api.route("GET", "/api/boxes/<game>", reply=BoxView)
    def view(reader: Reader, game: str) -> BoxView:
        """What the box of that game holds."""
        return port.view(reader, game)

    @api.route("GET", "/api/boxes/<game>/thumbnail", reply="image/jpeg", query=["piece", "look"])
    def thumbnail(reader: Reader, game: str) -> Response:
        """One piece, cut from a teaching photo. `look` only lets a browser keep the picture."""
        response = Response(
            port.thumbnail(reader, game, request.args.get("piece", "")), mimetype="image/jpeg"
        )
        if "look" in request.args:
            response.headers["Cache-Control"] = "private, max-age=86400"
        return response

    @api.route("POST", "/api/boxes/<game>/cards", body=[CardChange], reply=BoxView, host=True)
    def card(reader: Reader, game: str) -> BoxView:
        """Adds, replaces or removes a card. One that no board can meet is refused."""
        return port.change_card(reader, game, api.body(reader, CardChange))

    @api.route("POST", "/api/boxes/<game>/tiles", body=[TileChange], reply=BoxView, host=True)
    def tile(reader: Reader, game: str) -> BoxView:
        """Adds, replaces or removes a kind of tile."""
        return port.change_tile(reader, game, api.body(reader, TileChange))

    @api.route("POST", "/api/boxes/<game>/easels", body=[EaselChange], reply=BoxView, host=True)
    def easel(reader: Reader, game: str) -> BoxView:
        """Adds, replaces or removes an easel."""
        return port.change_easel(reader, game, api.body(reader, EaselChange))

    @api.route("POST", "/api/boxes/<game>/restore", body=[Restoring], reply=BoxView, host=True)
    def restore(reader: Reader, game: str) -> BoxView:
        """Brings back the stand-ins for one part of the box, or forgets what the camera was taught."""
        return port.restore(reader, game, api.body(reader, Restoring).part)

    @api.route("GET", "/api/boxes/<game>/file", reply=ZIP, host=True)
    def export(reader: Reader, game: str) -> Response:
        """The box as one file: its lists, its look and its stickers, but no photo."""
        response = Response(port.export(reader, game), mimetype=ZIP)
        response.headers.set("Content-Disposition", "attachment", filename=f"molehill-{game}.zip")
        return response

    @api.route("PUT", "/api/boxes/<game>/file", body=ZIP, reply=BoxView, host=True, largest=LARGEST_FILE)
    def bring_in(reader: Reader, game: str) -> BoxView:
        """Replaces the box with one that was exported."""
        return port.bring_in(reader, game, request.get_data())
