"""Up and Down's side of the API, with the routes that only it has: a player's card, and the deck."""

from collections.abc import Mapping
from functools import partial

import msgspec
from flask import request

from hub.api.box.contents import BoxLists, Contents, no_change
from hub.api.game import GameApi
from hub.api.gateway import Gateway
from hub.api.play import seated
from hub.api.views import GameView
from hub.games.moles.box import MolesBox, with_card, with_stand_in_for
from hub.games.moles.cards import card_notice, card_of
from hub.games.moles.learning import MolesLearning
from hub.games.moles.record import CardLine, card_line, parse_card
from hub.games.moles.teaching import MolesTeaching
from hub.games.moles.view import MolesView, card_view, moles_view
from hub.play.session import Session
from hub.rules import Card, moles
from hub.words.catalogue import Words
from web.api import Api
from web.port import Reader
from web.views import Body, CardView, View


class SeatView(View, frozen=True):
    """Given on request, to the device that holds the seat."""

    player: str
    card: CardView | None
    text: str


class BoxCard(View, frozen=True):
    shovels: int
    moles: dict[str, int]
    stand_in: bool


class DeckView(View, frozen=True):
    deck: list[BoxCard] = []


class CardChange(Body, frozen=True):
    """`card` alone adds it, `was` alone removes it, and both replace one with the other."""

    card: CardLine | None = None
    was: CardLine | None = None


def seat_routes(api: Api, gateway: Gateway) -> None:
    @api.route("GET", "/api/seats/card", reply=SeatView, query=["player"])
    def card(reader: Reader) -> SeatView:
        """A player's secret card, for the device that holds their seat."""
        player = request.args.get("player", "")

        def held(session: Session) -> Card | None:
            session.seats.check_holds(reader.device, seated(session, player))
            return card_of(session.referee.match, player)

        secret = gateway.read(held)
        notice = card_notice(player, secret)
        text = gateway.words(reader.language).say(notice.code, notice.values)
        return SeatView(player, card_view(secret) if secret else None, text)


def deck_view(box: MolesBox, words: Words, thumbnails: Mapping[str, str]) -> DeckView:
    real = len(box.real_cards)
    deck = [BoxCard(card.shovels, card.moles, index >= real) for index, card in enumerate(box.deck)]
    return DeckView(sorted(deck, key=lambda card: card.shovels))


def deck_routes(api: Api, contents: Contents) -> None:
    @api.route(
        "POST",
        "/api/boxes/<game>/cards",
        body=[CardChange],
        reply=contents.box_view,
        host=True,
        query=["careful"],
    )
    def card(reader: Reader, game: str) -> msgspec.Struct:
        """Adds, replaces or removes a card. One that no board can meet is refused."""
        change = api.body(CardChange)
        named = change.was and card_line(parse_card(change.was))
        return contents.edit(reader, game, moles.NAME, partial(_changed, change), named)


def _changed(change: CardChange, box: MolesBox) -> MolesBox:
    if change.card is not None:
        return with_card(box, change.card, change.was)
    if change.was is None:
        raise no_change("card")
    return with_stand_in_for(box, change.was)


API = GameApi(
    view=GameView("moles", MolesView, moles_view),
    teaching=MolesTeaching(),
    routes=seat_routes,
    lists=BoxLists(DeckView, deck_view, deck_routes),
    learning=MolesLearning(),
)
