"""All that the hub knows of Chien Bleu."""

from typing import TYPE_CHECKING

from hub.games.game import Game, Stickered
from hub.games.tiles import hint
from hub.games.tiles.box import TilesBox
from hub.games.tiles.commentary import TilesCommentary
from hub.games.tiles.dealing import deal
from hub.games.tiles.follower import TileFollower
from hub.games.tiles.menu import TilesMenu
from hub.games.tiles.narration import TilesNarration
from hub.games.tiles.pieces import TilesPieces
from hub.games.tiles.record import TilesRecord
from hub.games.tiles.taps import TilesTaps
from hub.play.game import Play
from hub.rules.tiles import NAME

if TYPE_CHECKING:
    from hub.api.game import GameApi
    from hub.demo.game import DemoGame
    from hub.kit.document import KitPages


def _api() -> "GameApi":
    from hub.games.tiles.api import API

    return API


def _demo() -> "DemoGame":
    from hub.games.tiles.demo import TilesDemo

    return TilesDemo()


def _kit() -> "KitPages":
    from hub.games.tiles.kit import TilesKit

    return TilesKit()


GAME = Game(
    name=NAME,
    title="Chien Bleu",
    record=TilesRecord(),
    box=TilesBox,
    play=Play(deal, TileFollower, TilesCommentary(), hint),
    menu=TilesMenu,
    narration=TilesNarration,
    api=_api,
    demo=_demo,
    kit=_kit,
    stickers=Stickered(TilesPieces(), TilesTaps),
)
