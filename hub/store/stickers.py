"""What each sticker is stuck on. A box's stickers lie in its folder, and the family's tokens beside it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import msgspec

from firmware.wiring import BUTTONS
from hub.formats import names
from hub.formats.errors import BadInput, as_bad_input
from hub.formats.lines import LONGEST_NAME
from hub.rules.verdict import check_choice
from hub.store.box import TAGS_FILE
from hub.store.boxes import Boxes
from hub.store.files import load_json
from hub.store.stored_file import StoredFile, Writer, write_now

FORMAT = 1
TOKENS_FILE = "tokens.json"
NO_STICKERS = msgspec.json.encode({"format": FORMAT})  # a file that lists none
TOKEN_KINDS = ("player", "game", "button", "other")  # the last is no part of any game


class Piece(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What its `names` and its `card` mean is up to the game that has this `kind` of piece."""

    kind: str
    names: tuple[str, ...] = ()
    card: Any = None


class GamePieces(Protocol):
    """The kinds of piece in one game's box that can bear a sticker."""

    @property
    def kinds(self) -> Sequence[str]: ...

    def checked(self, piece: Piece) -> Piece:
        """The piece in our own spelling, or `BadInput` if there can be no such piece."""


class PieceKinds:
    """Every kind of piece: each game's, then the tokens."""

    def __init__(self, games: Sequence[str], pieces: Mapping[str, GamePieces]) -> None:
        self.game_of = {kind: game for game, own in pieces.items() for kind in own.kinds}
        self.all = (*self.game_of, *TOKEN_KINDS)
        self._games = games
        self._pieces = pieces

    def checked(self, piece: Piece) -> Piece:
        with as_bad_input():
            check_choice("kind", piece.kind, self.all)
            if piece.kind in self.game_of:
                return self._pieces[self.game_of[piece.kind]].checked(piece)
            if piece.kind == "player":
                return with_checked_names(piece, spelt=names.tidy)
            if piece.kind == "game":
                return with_checked_names(piece, among=self._games, spelt=names.slug)
            if piece.kind == "button":
                return with_checked_names(piece, among=BUTTONS)
            return with_checked_names(piece, (0, 0))


def with_checked_names(
    piece: Piece,
    count: tuple[int, int] = (1, 1),
    among: Sequence[str] = (),
    spelt: Callable[[str], str] = names.piece,
) -> Piece:
    """For a piece with no card. `count` is the fewest names that its kind takes, and the most."""
    given, (fewest, most) = tuple(map(spelt, piece.names)), count
    if not fewest <= len(set(given)) == len(given) <= most or piece.card is not None:
        taken = f"{fewest} to {most}" if fewest < most else most
        raise BadInput(
            "sticker-piece", f"piece: a {piece.kind} takes {taken} names, all different; correct it"
        )
    for name in given:
        if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
            raise BadInput("sticker-piece", f"piece: give a name of 1 to {LONGEST_NAME} plain characters")
        if among:
            check_choice(piece.kind, name, among)
    return Piece(piece.kind, given)


class StickerList(msgspec.Struct, frozen=True):
    stickers: dict[str, Piece] = {}  # by UID


def read_stickers(path: Path, kinds: PieceKinds) -> StickerList:
    found = load_json(path, StickerList, FORMAT).stickers
    with as_bad_input(path):
        return StickerList({uid.upper(): kinds.checked(piece) for uid, piece in found.items()})


class Stickers:
    """By UID. For the game's thread. Nothing is ever written to a sticker itself."""

    def __init__(self, data: Path, boxes: Boxes, kinds: PieceKinds, writer: Writer = write_now) -> None:
        self.kinds = kinds
        paths: dict[str | None, Path] = {
            game: boxes.folder(game) / TAGS_FILE for game in kinds.game_of.values()
        }
        read = partial(read_stickers, kinds=kinds)
        self._files = {
            game: StoredFile(path, FORMAT, read, StickerList(), writer)
            for game, path in (paths | {None: data / TOKENS_FILE}).items()
        }

    def refresh(self) -> None:
        for file in self._files.values():
            file.refresh()

    def get(self, uid: str) -> Piece | None:
        return next(filter(None, (file.value.stickers.get(uid) for file in self._files.values())), None)

    def all(self) -> dict[str, Piece]:
        return {uid: piece for file in self._files.values() for uid, piece in file.value.stickers.items()}

    def keep(self, pieces: Mapping[str, Piece], instead_of: Iterable[str] = ()) -> None:
        """A sticker has one meaning, so any earlier one goes, but only once the new one is saved."""
        fresh = {uid: self.kinds.checked(piece) for uid, piece in pieces.items()}
        gone, changes = {*fresh, *instead_of}, []
        for game, file in self._files.items():
            kept = {uid: piece for uid, piece in file.value.stickers.items() if uid not in gone}
            kept |= {uid: piece for uid, piece in fresh.items() if self.kinds.game_of.get(piece.kind) == game}
            changes.append((file, StickerList(kept)))
        (file, first), *others = sorted(
            changes, key=lambda change: fresh.keys().isdisjoint(change[1].stickers)
        )
        file.set(first, others)

    def forget(self, uids: Iterable[str]) -> None:
        self.keep({}, uids)
