"""Up and Down's side of the routes."""

from hub.api.box.contents import BoxLists
from hub.api.game import GameApi
from hub.api.views import GameView
from hub.games.moles import routes
from hub.games.moles.learning import MolesLearning
from hub.games.moles.teaching import MolesTeaching
from hub.games.moles.view import MolesView, moles_view

API = GameApi(
    view=GameView("moles", MolesView, moles_view),
    teaching=MolesTeaching(),
    routes=routes.seat_routes,
    lists=BoxLists(routes.DeckView, routes.deck_view, routes.deck_routes),
    learning=MolesLearning(),
)
