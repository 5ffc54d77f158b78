"""What the readers have learnt of the current game. It tells of hidden faces, so no view is built from it."""

import logging
from pathlib import Path

import msgspec

from hub.formats.errors import BadInput, NotSaved
from hub.store.files import load_json, save_json
from hub.store.match import Match

FORMAT = 1
NAME = ".pad.json"  # hidden, so that backups leave it out
log = logging.getLogger(__name__)


class Hand(msgspec.Struct, frozen=True):
    """A card is its player's so-manyth, from 0. So it is known to be won without being told."""

    player: str
    number: int


class Learnt(msgspec.Struct):
    """Most of it hangs on the log's own numbers, so that it follows an undo or a correction."""

    game: str = ""
    opening: dict[
        str, tuple[str, ...]
    ] = {}  # by hole, the colour that showed and, if tapped, the one beneath
    tiles: dict[str, str] = {}  # by the number of a move, the sticker that was tapped
    hands: dict[str, Hand] = {}  # by sticker
    new_cards: list[str] = []  # the stickers whose faces are being learnt from this game
    easels: list[int] = []  # the teams that have tapped theirs
    strangers: dict[str, tuple[str, str]] = {}  # a new sticker's hole, and what people said shows above it


class PadMemory:
    """Losing it costs only questions, so a file that cannot be read or written never stops play."""

    def __init__(self, data: Path) -> None:
        self._path = path = data / NAME
        self._learnt = Learnt()
        try:
            if path.exists():
                self._learnt = load_json(path, Learnt, FORMAT)
        except BadInput as error:
            log.warning("the pad starts afresh: %s", error)

    def of(self, match: Match) -> Learnt:
        # A restored backup may give the number to another game.
        game = " ".join((str(match.id), match.game, *match.start.players))
        if self._learnt.game != game:
            self._learnt = Learnt(game)
        return self._learnt

    def save(self) -> None:
        try:
            save_json(self._path, self._learnt, FORMAT, mode=0o600)
        except NotSaved as error:
            log.warning("the pad's memory was not saved: %s", error)
