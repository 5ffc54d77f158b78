"""What each sticker is stuck on. A box's stickers lie in its folder, and the family's tokens beside it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, get_args

import msgspec

from firmware.wiring import BUTTONS
from hub.formats import names
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.lines import GAME_NAMES, CardLine, card_line, parse_card
from hub.rules import COLOURS, moles, tiles
from hub.rules.trail import HOUSE, SPECIALS
from hub.rules.verdict import check_choice
from hub.store.boxes import Boxes
from hub.store.files import load_json, save_json, saving

FORMAT = 1
BOX_FILE, TOKENS_FILE = "tags.json", "tokens.json"
Kind = Literal["mole", "card", "tile", "picture", "easel", "player", "game", "button", "other"]
KINDS: tuple[Kind, ...] = get_args(Kind)
BOX_OF = dict.fromkeys(("mole", "card"), moles.NAME) | dict.fromkeys(("tile", "picture", "easel"), tiles.NAME)
LONGEST_NAME = 60
# The fewest and the most names that a kind takes, where it is not exactly one.
_NAMES = {"mole": (2, 2), "easel": (1, 12), "card": (0, 0), "other": (0, 0)}


class Piece(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A mole is named by the colour of the sticker's end, then of the other; an easel by its pictures.

    A card without its `card` is one whose face nobody has entered yet. `other` is no part of the game.
    """

    kind: Kind
    names: tuple[str, ...] = ()
    card: CardLine | None = None


class _File(msgspec.Struct):
    stickers: dict[str, Piece] = {}


def checked(piece: Piece) -> Piece:
    """The piece in our own spelling, or `BadInput` if there can be no such piece."""
    kind = piece.kind
    given = tuple(map({"player": names.tidy, "game": names.slug}.get(kind, names.piece), piece.names))
    fewest, most = _NAMES.get(kind, (1, 1))
    if not fewest <= len(set(given)) == len(given) <= most or (piece.card and kind != "card"):
        count = f"{fewest} to {most}" if fewest < most else most
        raise BadInput("sticker-piece", f"piece: a {kind} takes {count} names, all different; correct it")
    for name in given:
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise BadInput("sticker-piece", f"piece: give a name of 1 to {LONGEST_NAME} plain characters")
        if known := {"mole": COLOURS, "game": GAME_NAMES, "button": BUTTONS}.get(kind):
            with as_bad_input():
                check_choice(kind, name, known)
        if kind == "easel" and name in (HOUSE, *SPECIALS):
            raise BadInput("sticker-piece", "piece: an easel lists neither the house nor a special tile")
    return Piece(kind, tuple(sorted(given)) if kind == "easel" else given, _checked_card(piece.card))


def _checked_card(card: CardLine | None) -> CardLine | None:
    return card and card_line(parse_card(card))


def read_stickers(path: Path) -> dict[str, Piece]:
    found = load_json(path, _File, FORMAT).stickers
    with as_bad_input(path):
        return {uid.upper(): checked(piece) for uid, piece in found.items()}


class Stickers:
    """By UID. For the game's thread. Nothing is ever written to a sticker itself."""

    def __init__(self, data: Path, boxes: Boxes) -> None:
        files = {game: boxes.folder(game) / BOX_FILE for game in GAME_NAMES}
        self._paths = {kind: files[BOX_OF[kind]] if kind in BOX_OF else data / TOKENS_FILE for kind in KINDS}
        self._files: dict[Path, dict[str, Piece]] = {path: {} for path in self._paths.values()}
        self._stamps: dict[Path, object] = {}
        self.refresh()

    def refresh(self) -> None:
        """Reads again any file that has changed, as when a box is imported."""
        for path in self._files:
            if (stamp := _stamp(path)) != self._stamps.get(path):
                self._files[path] = read_stickers(path) if stamp else {}
                self._stamps[path] = stamp

    def get(self, uid: str) -> Piece | None:
        return next((found[uid] for found in self._files.values() if uid in found), None)

    def all(self) -> dict[str, Piece]:
        return {uid: piece for found in self._files.values() for uid, piece in found.items()}

    def keep(self, pieces: Mapping[str, Piece], instead_of: Iterable[str] = ()) -> None:
        """A sticker has one meaning, so any earlier one goes."""
        fresh = {uid: checked(piece) for uid, piece in pieces.items()}
        gone = {*fresh, *instead_of}
        for path, before in self._files.items():
            after = {uid: piece for uid, piece in before.items() if uid not in gone}
            after |= {uid: piece for uid, piece in fresh.items() if self._paths[piece.kind] == path}
            if after != before:
                with saving(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                save_json(path, _File(after), FORMAT)
                self._files[path], self._stamps[path] = after, _stamp(path)

    def forget(self, uids: Iterable[str]) -> None:
        self.keep({}, uids)

    def rename_tile(self, old: str, new: str) -> None:
        self.refresh()
        self.keep(
            {
                uid: Piece(
                    piece.kind, tuple(dict.fromkeys(new if name == old else name for name in piece.names))
                )
                for uid, piece in self.all().items()
                if BOX_OF.get(piece.kind) == tiles.NAME and old in piece.names
            }
        )


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
