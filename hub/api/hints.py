"""The web's port for hints. They are worked out on the request's thread."""

from collections.abc import Mapping
from typing import Any

from hub.api.gateway import Gateway
from hub.play.hint_levels import LEVELS, HintRequest
from hub.play.hints import Hint, Hints, agree
from hub.play.session import Session
from web.port import Reader
from web.routes.hints import HintView


class HintApi:
    def __init__(self, gateway: Gateway, hints: Hints) -> None:
        self._gateway = gateway
        self._hints = hints

    def hint(self, reader: Reader, level: int | None, picture: str | None) -> HintView:
        def permitted(session: Session) -> HintRequest:
            request = self._hints.request(picture)
            if request.private:
                session.seats.check_holds(reader.device, request.player)
            return request

        def tell(session: Session) -> Hint:
            permitted(session)  # the seat may have changed hands meanwhile
            return self._hints.tell(request, hint_levels, level)

        request = self._gateway.read(permitted)
        hint_levels = request.work_out()
        return self._view(reader, self._gateway.call(tell))

    def agree(self, changes: Mapping[str, Any]) -> None:
        self._gateway.call(lambda session: agree(session, changes, "page"))

    def _view(self, reader: Reader, hint: Hint) -> HintView:
        hinted = hint.told
        told = {name: str(value) for name, value in hinted.values.items()}
        return HintView(
            player=hint.player,
            level=hint.level,
            levels=LEVELS,
            text=self._gateway.words(reader.language).say(hinted.code, hinted.values),
            private=hint.private,
            action=hinted.action,
            place=told.get("place"),
            row=told.get("row"),
            piece=told.get("piece"),
            chance=hinted.chance,
        )
