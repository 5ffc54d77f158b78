"""What a sticker can be on: one end of a pair, or a card."""

import re

import msgspec

from hub.formats.errors import BadInput
from hub.games.moles.cards import mole_counts
from hub.games.moles.record import CardLine, card_line, parse_card
from hub.rules import COLOURS
from hub.store.stickers import Piece, with_checked_names
from hub.words.catalogue import Words

NEW_CARD = Piece("card")  # one whose face nobody has entered yet
CARD_EXAMPLE = "card 2 shovels, 3 green, 1 red"


class MolesPieces:
    """A mole is named by the colour of the sticker's end, then of the other."""

    kinds = ("mole", "card")
    examples = ("mole red green", CARD_EXAMPLE)

    def checked(self, piece: Piece) -> Piece:
        if piece.kind == "mole":
            return with_checked_names(piece, (2, 2), COLOURS)
        with_checked_names(Piece("card", piece.names), (0, 0))
        if piece.card is None:
            return NEW_CARD
        return Piece("card", card=card_line(parse_card(msgspec.convert(piece.card, CardLine))))

    def typed(self, kind: str, text: str) -> Piece:
        if kind == "mole":
            return Piece(kind, tuple(filter(None, re.split("[ ,]+", text))))
        return Piece(kind, card=_card(text) if text else None)

    def in_words(self, piece: Piece, words: Words) -> str:
        if piece.kind == "mole":
            return words.say("stuck-on-mole", {"shows": piece.names[0], "was": piece.names[1]})
        if (card := piece.card) is None:
            return words.say("stuck-on-card")
        return words.say(
            "stuck-on-this-card", {"moles": mole_counts(card.moles.items()), "shovels": card.shovels}
        )


def _card(text: str) -> CardLine:
    counted = r"([0-9]{1,2}) ?([^\W\d]+)"
    pairs = [(name.lower(), int(count)) for count, name in re.findall(counted, text)]
    worth = [count for name, count in pairs if name.rstrip("s") in ("shovel", "pelle")]
    moles = {name: count for name, count in pairs if name.rstrip("s") not in ("shovel", "pelle")}
    if len(worth) != 1 or len(moles) != len(pairs) - 1 or re.sub(counted, "", text).strip(" ,+"):
        raise BadInput(
            "sticker-piece", f"card: give its shovels, and each colour once, as in `{CARD_EXAMPLE}`"
        )
    return CardLine(worth[0], moles)
