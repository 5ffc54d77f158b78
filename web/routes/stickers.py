"""Enrolling stickers, and its screen. All of it takes the host's key."""

from typing import Literal, Protocol

from web.api import Api
from web.port import Reader
from web.routes.page import screen
from web.views import Body, CardView, View


class PieceBody(Body, frozen=True, omit_defaults=True):
    """A mole's names are the colour of the sticker's end, then of the other; an easel's are its pictures."""

    kind: Literal["mole", "card", "tile", "picture", "easel", "player", "game", "button", "other"]
    names: list[str] = []  # noqa: RUF012 (msgspec copies it)
    card: CardView | None = None


class Listening(Body, frozen=True):
    listening: bool


class Sticking(Body, frozen=True):
    """Unless `clash` says what to do, a sticker that is in use or a piece that has one is refused."""

    piece: PieceBody
    clash: Literal["refuse", "replace", "add"] = "refuse"


class RowView(View, frozen=True):
    piece: PieceBody
    text: str
    wanted: int
    uids: list[str]


class TapView(View, frozen=True):
    number: int
    uid: str
    text: str | None  # what it is already on


class StickersView(View, frozen=True):
    pad: bool  # it is working
    listening: bool
    tap: TapView | None
    missing: int
    rows: list[RowView]


class StickersPort(Protocol):
    def view(self, reader: Reader) -> StickersView: ...

    def listen(self, listening: bool) -> None: ...

    def stick(self, uid: str, sticking: Sticking) -> None: ...

    def forget(self, uid: str) -> None: ...


def sticker_routes(api: Api, port: StickersPort) -> None:
    screen(api, "/stickers", "stickers.html", phrases=["stickers"])

    @api.route("GET", "/api/stickers", reply=StickersView, host=True)
    def stickers(reader: Reader) -> StickersView:
        """Every piece with its stickers, and the last tap. Asking keeps the pad listening for 15 s more."""
        return port.view(reader)

    @api.route("PUT", "/api/enrolment", body=[Listening], host=True)
    def listen(reader: Reader) -> None:
        """While the pad is listening, a tap is no move. A move or a new game ends that."""
        port.listen(api.body(Listening).listening)

    @api.route("PUT", "/api/stickers/<uid>", body=[Sticking], host=True)
    def stick(reader: Reader, uid: str) -> None:
        """Says what a sticker is on."""
        port.stick(uid, api.body(Sticking))

    @api.route("DELETE", "/api/stickers/<uid>", host=True)
    def forget(reader: Reader, uid: str) -> None:
        """Forgets a sticker."""
        port.forget(uid)
