"""All that the hub knows of Chien Bleu."""

from hub.games.game import Game, Stickered, lazily
from hub.games.tiles import commentary, hint
from hub.games.tiles.box import TilesBox
from hub.games.tiles.dealing import deal
from hub.games.tiles.follower import TileFollower
from hub.games.tiles.menu import TilesMenu
from hub.games.tiles.narration import TilesNarration
from hub.games.tiles.pieces import TilesPieces
from hub.games.tiles.record import TilesRecord
from hub.games.tiles.taps import TilesTaps
from hub.play.game import Play
from hub.rules.tiles import NAME

GAME = Game(
    name=NAME,
    title="Chien Bleu",
    record=TilesRecord(),
    box=TilesBox,
    play=Play(deal, TileFollower, commentary, hint),
    menu=TilesMenu,
    narration=TilesNarration,
    api=lazily("hub.games.tiles.routes:API"),
    demo=lazily("hub.games.tiles.demo:DEMO"),
    kit=lazily("hub.games.tiles.kit:KIT"),
    stickers=Stickered(TilesPieces(), TilesTaps),
)
