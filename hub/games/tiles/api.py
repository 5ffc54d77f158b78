"""Chien Bleu's side of the routes."""

from hub.api.box.contents import BoxLists
from hub.api.box.lessons import Teaching
from hub.api.game import GameApi
from hub.api.views import GameView
from hub.games.tiles import routes
from hub.games.tiles.learning import TilesLearning
from hub.games.tiles.view import TilesView, tiles_view


class TilesTeaching(Teaching):
    steps = ("backs", "faces")


API = GameApi(
    view=GameView("tiles", TilesView, tiles_view),
    teaching=TilesTeaching(),
    routes=routes.guess_routes,
    lists=BoxLists(routes.TileListsView, routes.lists_view, routes.list_routes),
    learning=TilesLearning(),
)
