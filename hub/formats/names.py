"""One id for each piece and choice, however it is spelt in French or English."""

import json
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

# Each game's words are data, found by their place in its package.
GAME_WORDS = sorted((Path(__file__).parents[1] / "games").glob("*/words"))
_SPELLINGS = {"empty": ["vide"], "back": ["dos"], "unknown": ["inconnu"]} | {
    id_: spellings
    for folder in GAME_WORDS
    for path in folder.glob("spellings.json")
    for id_, spellings in json.loads(path.read_bytes()).items()
}


def tidy(text: str) -> str:
    """As typed, less stray spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def slug(text: str) -> str:
    """For our own keywords: lower case, no accent, hyphens between words."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.sub(r"[\s_-]+", "-", plain.casefold().strip().rstrip(". "))


_IDS = {slug(spelling): id_ for id_, spellings in _SPELLINGS.items() for spelling in (id_, *spellings)}


def label(text: str) -> str:
    """The id of a piece that we know; any other name stays as its owner wrote it."""
    return _IDS.get(slug(text), tidy(text))


def is_known(text: str) -> bool:
    return slug(text) in _IDS


@lru_cache(maxsize=256)
def piece(text: str) -> str:
    """The id by which the rules compare two pieces."""
    return unicodedata.normalize("NFKC", label(text)).casefold().rstrip(". ")


def place(text: str | int) -> str:
    return slug(str(text)).upper()


def alike(players: Sequence[str]) -> tuple[str, ...]:
    """Those whose names differ from another's only by accents or letter case, and so sound the same."""
    slugs = list(map(slug, players))
    return tuple(name for name in players if slugs.count(slug(name)) > 1)


def player(text: str, players: Sequence[str]) -> str:
    """A name as the start line spells it, if only one player answers to it."""
    same = [name for name in players if slug(name) == slug(text)]
    return same[0] if len(same) == 1 else tidy(text)
