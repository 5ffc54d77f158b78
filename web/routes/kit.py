"""The printable kit, and its screen."""

import threading
from collections.abc import Callable
from typing import Annotated, Literal, get_args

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


def kit_routes(api: Api, make_kit: Callable[[KitOrder, str], bytes]) -> None:
    """`make_kit` is also given the reader's language."""
    one_at_a_time = threading.Lock()  # a Pi Zero has the memory for no more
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
        order = api.body(KitOrder)
        with one_at_a_time:
            return Response(make_kit(order, reader.language), mimetype=PDF, headers=headers)
