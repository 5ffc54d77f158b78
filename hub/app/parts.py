"""The games' parts, by game, as each room wants them."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from hub.games import GAMES
from hub.pad.game_taps import GameTaps
from hub.pad.piece_names import PieceNames
from hub.play.session import Session
from hub.store import database
from hub.store.boxes import Boxes
from hub.store.inventory import Inventory
from hub.store.log import Log
from hub.store.players import Players
from hub.store.stickers import PieceKinds

if TYPE_CHECKING:
    from hub.kit.document import Kit
    from web.routes.kit import KitOrder

RECORDS = {name: game.record for name, game in GAMES.items()}
BOX_KINDS = {name: game.box for name, game in GAMES.items()}
PLAYS = {name: game.play for name, game in GAMES.items()}
MENUS = {name: game.menu for name, game in GAMES.items()}
NARRATIONS = {name: game.narration for name, game in GAMES.items()}
TAPS = {name: game.stickers.taps if game.stickers else GameTaps for name, game in GAMES.items()}
_PIECES = {name: game.stickers.pieces for name, game in GAMES.items() if game.stickers}
PIECE_KINDS = PieceKinds(tuple(GAMES), _PIECES)
PIECE_NAMES = PieceNames(PIECE_KINDS, _PIECES)
INVENTORY = Inventory(RECORDS, BOX_KINDS, PIECE_KINDS)


def open_session(data: Path | None, boxes: Boxes, random: Random, now: float = 0.0) -> Session:
    """With no data folder, its games are kept in memory."""
    return Session(Log(data and data / database.NAME, RECORDS), boxes, PLAYS, random, now)


def print_kit(order: "KitOrder", boxes: Boxes, players: Players, language: str, port: int) -> "Kit":
    from hub.kit.document import make_kit  # fpdf2 takes tens of megabytes, which few hubs should pay

    return make_kit(
        order, [game.kit() for game in GAMES.values() if game.kit], boxes, players, language, port
    )
