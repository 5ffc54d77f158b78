"""A box of Up and Down: its deck, and what an owner can change in it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from hub.formats import names
from hub.formats.errors import BadInput, as_bad_input
from hub.games.moles.record import CardLine, card_line, parse_card
from hub.rules import COLOURS, HOLES, moles
from hub.rules.cards import SHOVELS
from hub.store.box import Box, Loss, not_in_box, stand_in_box
from vision.reading import Look

DECK = "deck"
WHOLE_DECK, MOST_CARDS = 30, 200
# A box has eighteen cards of 2 or 3 shovels, but the rulebook does not say how many of each.
_INTERCHANGEABLE = {2: 3, 3: 2}


class MolesBox(Box, frozen=True):
    READER = "vision.board"
    STAND_IN = Path(__file__).with_name("stand_in_box.json")
    LISTS = ((DECK, MOST_CARDS),)

    deck: tuple[CardLine, ...] = ()
    own_cards: int = 0  # how many cards, at the head of a stand-in deck, are the owner's all the same

    @property
    def real_cards(self) -> tuple[CardLine, ...]:
        return self.deck[: self.own_cards] if DECK in self.stand_in else self.deck

    def cards_for(self, variants: Sequence[str]) -> list[CardLine]:
        """A game does without either the hardest cards or the easiest."""
        left_out = SHOVELS[0] if moles.SUPER in variants else SHOVELS[-1]
        return [card for card in self.deck if card.shovels != left_out]

    def with_checked_lists(self) -> Self:
        deck = []
        for number, card in enumerate(self.deck, 1):
            with as_bad_input(f"deck, number {number}"):
                deck.append(card_line(parse_card(card)))
        return replace(self, deck=tuple(deck), own_cards=min(max(self.own_cards, 0), len(deck)))

    def with_stand_in(self, part: str) -> Self:
        return replace(super().with_stand_in(part), own_cards=0)

    def lost_in(self, after: Self, named: object = None) -> list[Loss]:
        lost = [card for card in self.real_cards if card not in after.real_cards and card != named]
        return [Loss("box-loses-cards", {"count": len(lost)})] if lost else []

    def check_look(self, look: Look) -> None:
        if set(look.layout) != set(HOLES):
            raise BadInput("holes-untaught", "to follow a game, teach the box with slots numbered 1 to 10")
        if missing := tuple(c for c in COLOURS if c not in map(names.piece, look.labels)):
            message = f"to follow a game, teach the box these colours too: {', '.join(missing)}"
            raise BadInput("colours-untaught", message, pieces=missing)


def with_card(box: MolesBox, card: CardLine, was: CardLine | None = None) -> MolesBox:
    """A real card takes the place of `was`, or else of a stand-in of its worth, so the deck stays whole."""
    card = card_line(parse_card(card))
    if was is not None:
        box = without_card(box, was)
    real, ours = _split(box)
    if was is None:
        rivals = [each for each in ours if each == card]
        for shovels in (card.shovels, _INTERCHANGEABLE.get(card.shovels)):
            rivals += [each for each in reversed(ours) if each.shovels == shovels]
        if rivals:
            ours.remove(rivals[0])
    return _with_deck(box, [*real, card], ours)


def without_card(box: MolesBox, card: CardLine) -> MolesBox:
    card = card_line(parse_card(card))
    real, ours = _split(box)
    if card not in box.deck:
        raise not_in_box()
    (real if card in real else ours).remove(card)
    return _with_deck(box, real, ours)


def with_stand_in_for(box: MolesBox, card: CardLine) -> MolesBox:
    """Removes a card. While stand-ins fill the deck up, one takes the place of a real card."""
    card, smaller = card_line(parse_card(card)), without_card(box, card)
    real, ours = _split(smaller)
    if card not in box.real_cards or not ours or len(smaller.deck) >= WHOLE_DECK:
        return smaller
    spare = [each for each in stand_in_box(MolesBox).deck if each not in (*real, *ours)]
    spare.sort(key=lambda each: each.shovels != card.shovels)
    return _with_deck(box, real, ours + spare[:1])


def _split(box: MolesBox) -> tuple[list[CardLine], list[CardLine]]:
    return list(box.real_cards), list(box.deck[len(box.real_cards) :])


def _with_deck(box: MolesBox, real: Sequence[CardLine], ours: Sequence[CardLine]) -> MolesBox:
    box = replace(box, deck=(*real, *ours), own_cards=len(real) if ours else 0)
    return box.marked(DECK, bool(ours))
