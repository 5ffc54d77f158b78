"""The short games that the demo offers."""

from hub.demo.laying import PICTURES
from hub.formats.lines import Line
from hub.play.session import Session
from hub.rules import moles, tiles
from hub.rules.trail import TOGETHER

ANIMALS = {"Zoé": "fox", "Ben": "owl"}
CARDS_TO_WIN = 2
PICTURES_TO_CROSS = 2
PAWN = "D3"  # the middle of the near side


def start_short_game(session: Session, game: str) -> int:
    line: Line = {
        "game": game,
        "players": list(ANIMALS),
        "options": {"hints": list(ANIMALS), "animals": ANIMALS},
    }
    if game == moles.NAME:
        return session.start(line | {"stop_at": CARDS_TO_WIN})
    pictures = session.boxes.box(tiles.NAME).pictures(TOGETHER)
    shown = [picture for picture in PICTURES if picture in pictures]
    easel = session.random.sample(shown if len(shown) >= PICTURES_TO_CROSS else PICTURES, PICTURES_TO_CROSS)
    return session.start(line | {"mode": TOGETHER, "pawns": [PAWN], "easels": [easel]})
