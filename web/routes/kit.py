"""The printable kit, and its screen."""

from typing import Annotated, Literal, Protocol, get_args

import msgspec
from flask import Response

from web.api import Api
from web.port import Reader
from web.routes.page import screen

PDF = "application/pdf"
Part = Literal["meadow", "shapes", "cards", "easels", "tokens", "tray", "qr"]
Paper = Literal["a4", "letter"]
Sides = Literal["fold", "two-sided"]
PARTS: tuple[Part, ...] = get_args(Part)
PAPERS: tuple[Paper, ...] = get_args(Paper)
SIDES: tuple[Sides, ...] = get_args(Sides)
SMALLEST_TILE, USUAL_TILE, LARGEST_TILE = 30, 50, 90  # mm; the real tiles have not been measured
MOST_NAMES = 24

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=60)]


class KitOrder(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    parts: Annotated[tuple[Part, ...], msgspec.Meta(min_length=1)]
    paper: Paper = "a4"
    language: Literal["en", "fr"] | None = None  # the reader's
    cards: Sides = "fold"
    tile_mm: Annotated[float, msgspec.Meta(ge=SMALLEST_TILE, le=LARGEST_TILE)] = USUAL_TILE
    players: Annotated[tuple[Name, ...], msgspec.Meta(max_length=MOST_NAMES)] = ()  # those with settings


class KitPort(Protocol):
    def make(self, reader: Reader, order: KitOrder) -> bytes: ...


def kit_routes(api: Api, port: KitPort) -> None:
    api.app.jinja_env.globals["kit"] = {
        "parts": PARTS,
        "choices": {"paper": PAPERS, "cards": SIDES},
        "tile": {"min": SMALLEST_TILE, "value": USUAL_TILE, "max": LARGEST_TILE},
        "most_names": MOST_NAMES,
    }
    screen(api, "/kit", "kit.html", phrases=["kit-screen"])

    @api.route("POST", "/api/kit", body=[KitOrder], reply=PDF, host=True)
    def make(reader: Reader) -> Response:
        """The printable kit, as `molehill kit` makes it. It takes some seconds, and changes nothing."""
        headers = {"Content-Disposition": "attachment; filename=molehill-kit.pdf"}
        return Response(port.make(reader, api.body(reader, KitOrder)), mimetype=PDF, headers=headers)
