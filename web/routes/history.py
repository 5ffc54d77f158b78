"""The routes for past games."""

import re
from typing import Protocol

import msgspec
from flask import Response, request

from web.api import Api
from web.port import Reader, Refused
from web.views import View

JSON_LINES = "application/x-ndjson"
USUAL_PAGE, LONGEST_PAGE = 20, 50
LARGEST_ID = 10**18 - 1  # within SQLite's integers


class PastGame(View, frozen=True):
    """A result, and nothing that a move showed. A game that was replaced unfinished is not `over`."""

    id: int
    began: str
    game: str | None  # None if what was stored can no longer be read
    mode: str | None = None
    players: tuple[str, ...] = ()
    over: bool = False
    winners: tuple[str, ...] = ()
    scores: dict[str, int] | None = None
    moves: int = 0
    settings: dict[str, int | str | None] = msgspec.field(default_factory=dict)  # its length and variants
    has_record: bool = False  # a game whose board was never read has none
    on_table: bool = False  # it cannot be deleted until another is started


class PastGames(View, frozen=True):
    games: list[PastGame]
    before: int | None  # asks for the next page, if there is one
    exportable: bool  # false while a game is on


class HistoryPort(Protocol):
    def games(self, reader: Reader, before: int, most: int) -> PastGames: ...

    def record(self, reader: Reader, game: int) -> tuple[str, str]:
        """A file name of ASCII letters, digits, hyphens and dots, and the record."""

    def delete(self, reader: Reader, game: int) -> None: ...


def history_routes(api: Api, port: HistoryPort) -> None:
    @api.route("GET", "/api/games", reply=PastGames, query=["before", "limit"])
    def games(reader: Reader) -> PastGames:
        """Past games, newest first. The game under way is not among them."""
        before = _number("before", LARGEST_ID, LARGEST_ID)
        return port.games(reader, before, _number("limit", USUAL_PAGE, LONGEST_PAGE))

    @api.route("GET", "/api/games/<int:id>/record", reply=JSON_LINES)
    def record(reader: Reader, id: int) -> Response:
        """A past game as a game record. None is given while a game is on, since its pieces may lie as
        they did; before its first move, the host's key still gets one."""
        name, text = port.record(reader, id)
        response = Response(text, content_type=f"{JSON_LINES}; charset=utf-8")
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    @api.route("DELETE", "/api/games/<int:id>", host=True)
    def delete(reader: Reader, id: int) -> None:
        """Deletes a past game for good. The game on the table stays until another is started."""
        port.delete(reader, id)


def _number(name: str, usual: int, most: int) -> int:
    text = request.args.get(name, str(usual))
    if not (re.fullmatch(r"[0-9]{1,18}", text) and 1 <= int(text) <= most):
        raise Refused(400, "bad-field", f"{name}: give a whole number from 1 to {most}")
    return int(text)
