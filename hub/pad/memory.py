"""What the readers have learnt of the current game. It tells of hidden faces, so no view is built from it."""

import logging
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from hub.formats.errors import BadInput, NotSaved
from hub.store.files import load_fields, save_json
from hub.store.match import Match
from hub.store.migrations import Fields
from hub.store.stored_file import Writer, write_now

FORMAT = 1
NAME = ".pad.json"  # hidden, so that backups leave it out
log = logging.getLogger(__name__)


class Learnt(msgspec.Struct):
    """Each game adds its own fields. Most hang on the log's numbers, so that they follow an undo."""

    game: str = ""


L = TypeVar("L", bound=Learnt)


class PadMemory:
    """Losing it costs only questions, so a file that cannot be read or written never stops play."""

    def __init__(self, data: Path, writer: Writer = write_now) -> None:
        self._path = path = data / NAME
        self._writer = writer
        self._learnt = Learnt()
        self._stored: Fields = {}
        try:
            if path.exists():
                self._stored = load_fields(path, FORMAT)
        except BadInput as error:
            log.warning("the pad starts afresh: %s", error)

    def of(self, match: Match, kind: type[L]) -> L:
        # A restored backup may give the number to another game.
        game = " ".join((str(match.id), match.game, *match.start.players))
        if self._learnt.game != game or not isinstance(self._learnt, kind):
            stored, self._stored = self._stored, {}
            try:
                self._learnt = msgspec.convert(stored, kind) if stored.get("game") == game else kind(game)
            except msgspec.ValidationError as error:
                log.warning("the pad starts afresh: %s", error)
                self._learnt = kind(game)
        return self._learnt

    def save(self) -> None:
        self._writer(partial(self._write, deepcopy(self._learnt)))

    def _write(self, learnt: Learnt) -> None:
        try:
            save_json(self._path, learnt, FORMAT, mode=0o600)
        except NotSaved as error:
            log.warning("the pad's memory was not saved: %s", error)
