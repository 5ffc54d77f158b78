"""What a sticker is on: in words, and as it is typed on the command line."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from hub.formats.errors import BadInput
from hub.store.stickers import GamePieces, Piece, PieceKinds
from hub.words.catalogue import Words


class NamedPieces(GamePieces, Protocol):
    @property
    def examples(self) -> Sequence[str]: ...

    def typed(self, kind: str, text: str) -> Piece: ...

    def in_words(self, piece: Piece, words: Words) -> str: ...


class PieceNames:
    def __init__(self, kinds: PieceKinds, games: Mapping[str, NamedPieces]) -> None:
        own = (example for game in games.values() for example in game.examples)
        self.examples = (*own, "player Zoé", "button yes", "forget")
        self._kinds = kinds
        self._owners = {kind: games[game] for kind, game in kinds.game_of.items()}

    def in_words(self, piece: Piece, words: Words) -> str:
        if piece.kind in self._owners:
            return self._owners[piece.kind].in_words(piece, words)
        if piece.kind in ("player", "game"):
            return words.say(f"stuck-on-{piece.kind}", {piece.kind: piece.names[0]})
        return words.say("-".join(("stuck-on", piece.kind, *piece.names)))

    def parse(self, text: str) -> Piece:
        word, _, rest = " ".join(text.split()).partition(" ")
        if (kind := word.lower()) not in self._kinds.all:
            message = f"{word!r} is no kind of piece; begin with one of {', '.join(self._kinds.all)}"
            raise BadInput("sticker-piece", message)
        owner = self._owners.get(kind)
        return self._kinds.checked(owner.typed(kind, rest) if owner else Piece(kind, (rest,) if rest else ()))
