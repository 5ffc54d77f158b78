"""The web's port for hints. They are worked out on the request's thread."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hub.formats.errors import NotYours
from hub.games.hint import LEVELS
from hub.games.hints import Hint, Hints, Request, agree
from hub.session import Session
from hub.site.desk import Desk
from web.port import Reader
from web.routes.hints import HintView, hint_routes

if TYPE_CHECKING:
    from hub.app import Hub


class HintSite:
    def __init__(self, desk: Desk, hints: Hints) -> None:
        self._desk = desk
        self._hints = hints

    def hint(self, reader: Reader, level: int | None, picture: str | None) -> HintView:
        def permitted(session: Session) -> Request:
            request = self._hints.request(picture)
            if request.private and not session.seats.holds(reader.device, request.player):
                message = f"this device does not hold {request.player}'s seat; take it"
                raise NotYours("not-your-seat", message, player=request.player)
            return request

        def tell(session: Session) -> Hint:
            permitted(session)  # the seat may have changed hands meanwhile
            return self._hints.tell(request, ladder, level)

        request = self._desk.read(reader, permitted)
        with self._desk.refusing(reader):
            ladder = request.ladder()
        return self._view(reader, self._desk.call(reader, tell))

    def agree(self, reader: Reader, changes: Mapping[str, Any]) -> None:
        self._desk.call(reader, lambda session: agree(session, changes, "page"))

    def _view(self, reader: Reader, hint: Hint) -> HintView:
        rung = hint.rung
        told = {name: str(value) for name, value in rung.values.items()}
        return HintView(
            player=hint.player,
            level=hint.level,
            levels=LEVELS,
            text=self._desk.words(reader.language).say(rung.code, rung.values),
            private=hint.private,
            action=rung.action,
            place=told.get("place"),
            row=told.get("row"),
            piece=told.get("piece"),
            chance=rung.chance,
        )


def fit_hints(hub: "Hub") -> None:
    site = HintSite(hub.desk, Hints(hub.session))
    hub.areas.append(lambda api: hint_routes(api, site))
