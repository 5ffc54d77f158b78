"""A piece as it is typed on the command line."""

import re

from hub.formats.errors import BadInput
from hub.formats.lines import CardLine
from hub.store.stickers import KINDS, Piece, checked

EXAMPLES = (
    "mole red green",
    "card 2 shovels, 3 green, 1 red",
    "tile cave",
    "easel cave, doll, forest, blue dog",
    "player Zoé",
    "button yes",
    "forget",
)


def parse_piece(text: str) -> Piece:
    word, _, rest = " ".join(text.split()).partition(" ")
    kind = next((kind for kind in KINDS if kind == word.lower()), None)
    if kind is None:
        raise BadInput("sticker-piece", f"{word!r} is no kind of piece; begin with one of {', '.join(KINDS)}")
    if kind == "card":
        return checked(Piece(kind, card=_card(rest) if rest else None))
    parts = re.split({"mole": "[ ,]+", "easel": ","}[kind], rest) if kind in ("mole", "easel") else [rest]
    return checked(Piece(kind, tuple(part for part in parts if part)))


def _card(text: str) -> CardLine:
    counted = r"([0-9]{1,2}) ?([^\W\d]+)"
    pairs = [(name.lower(), int(count)) for count, name in re.findall(counted, text)]
    worth = [count for name, count in pairs if name.rstrip("s") in ("shovel", "pelle")]
    moles = {name: count for name, count in pairs if name.rstrip("s") not in ("shovel", "pelle")}
    if len(worth) != 1 or len(moles) != len(pairs) - 1 or re.sub(counted, "", text).strip(" ,+"):
        raise BadInput(
            "sticker-piece", f"card: give its shovels, and each colour once, as in `{EXAMPLES[1]}`"
        )
    return CardLine(worth[0], moles)
