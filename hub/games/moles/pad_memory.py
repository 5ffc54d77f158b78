"""What the readers have learnt of a game of Up and Down."""

import msgspec

from hub.pad.context import PadContext
from hub.pad.memory import Learnt


class Hand(msgspec.Struct, frozen=True):
    """A card is its player's so-manyth, from 0. So it is known to be won without being told."""

    player: str
    number: int


class MolesLearnt(Learnt):
    # By hole, the colour that showed and, if tapped, the one beneath.
    opening: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)
    hands: dict[str, Hand] = msgspec.field(default_factory=dict)  # by sticker
    new_cards: list[str] = msgspec.field(default_factory=list)  # stickers whose faces this game is teaching
    # By new sticker, its hole and what people said shows above it.
    new_moles: dict[str, tuple[str, str]] = msgspec.field(default_factory=dict, name="strangers")


def learnt_by(pad: PadContext) -> MolesLearnt:
    return pad.memory.of(pad.match, MolesLearnt)
