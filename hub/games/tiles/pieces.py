"""What a sticker can be on: a tile, a token for a picture, or an easel."""

from hub.formats.errors import BadInput
from hub.games.tiles.box import ROLES
from hub.store.stickers import Piece, Stickers, with_checked_names
from hub.words.catalogue import Words

KINDS = ("tile", "picture", "easel")
LONGEST_EASEL = 12


class TilesPieces:
    """An easel is named by its pictures."""

    kinds = KINDS
    examples = ("tile cave", "easel cave, doll, forest, blue dog")

    def checked(self, piece: Piece) -> Piece:
        if piece.kind != "easel":
            return with_checked_names(piece)
        pictures = with_checked_names(piece, (1, LONGEST_EASEL)).names
        if set(pictures) & set(ROLES):
            raise BadInput("sticker-piece", "piece: an easel lists neither the house nor a special tile")
        return Piece("easel", tuple(sorted(pictures)))

    def typed(self, kind: str, text: str) -> Piece:
        return Piece(kind, tuple(filter(None, text.split(",") if kind == "easel" else [text])))

    def in_words(self, piece: Piece, words: Words) -> str:
        return words.say(f"stuck-on-{piece.kind}", {"pieces": piece.names})


def rename_tile(stickers: Stickers, old: str, new: str) -> None:
    stickers.refresh()
    stickers.keep(
        {
            uid: Piece(piece.kind, tuple(dict.fromkeys(new if name == old else name for name in piece.names)))
            for uid, piece in stickers.all().items()
            if piece.kind in KINDS and old in piece.names
        }
    )
