"""The objective cards in large print."""

from collections.abc import Sequence

from hub.games.moles.box import MolesBox
from hub.games.moles.kit_marks import CARD_SHAPE
from hub.games.moles.record import CardLine
from hub.kit import art
from hub.kit.sheets import Area, Sheets, batches
from hub.rules.cards import COLOURS
from hub.store.box import stand_in_box
from hub.store.boxes import Boxes

ROWS = 3
SHOVEL = 20
Printed = tuple[CardLine, bool]  # and whether it is a stand-in


def draw_cards(sheets: Sheets, boxes: Boxes, sides: str) -> None:
    deck = _deck(boxes)
    for cards in batches(deck, ROWS if sides == "fold" else 2 * ROWS):
        (_to_fold if sides == "fold" else _two_sided)(sheets, cards)


def _deck(boxes: Boxes) -> list[Printed]:
    """Sorted by their faces: the box lists cards as they were learnt, which could tell who drew one."""
    box = boxes.of(MolesBox)
    box = box if box.deck else stand_in_box(MolesBox)
    deck = [(card, index >= len(box.real_cards)) for index, card in enumerate(box.deck)]
    return sorted(deck, key=lambda each: (each[0].shovels, sorted(each[0].moles.items()), each[1]))


def _to_fold(sheets: Sheets, cards: Sequence[Printed]) -> None:
    body = sheets.page(sheets.say("kit-part-cards"), sheets.say("kit-fold-advice"))
    for (card, stand_in), row in zip(cards, body.grid(ROWS, 1), strict=False):
        front, back = row.grid(1, 2)
        sheets.outline(row)
        with sheets.pen("fold") as pdf:
            pdf.line(back.x, back.y, back.x, back.y + back.height)
        _front(sheets, front, card, stand_in)
        _back(sheets, back, card.shovels)


def _two_sided(sheets: Sheets, cards: Sequence[Printed]) -> None:
    body = sheets.page(sheets.say("kit-part-cards"), sheets.say("kit-fronts-advice"))
    for (card, stand_in), place in zip(cards, body.grid(ROWS, 2), strict=False):
        sheets.outline(place)
        _front(sheets, place, card, stand_in)
    # Turned on its long edge, a sheet has its columns swapped. A cutting line, never quite in register,
    # would mark each back in its own way.
    places = sheets.page(sheets.say("kit-backs"), sheets.say("kit-backs-advice")).grid(ROWS, 2)
    for index, (card, _) in enumerate(cards):
        _back(sheets, places[index ^ 1], card.shovels)


def _front(sheets: Sheets, area: Area, card: CardLine, stand_in: bool) -> None:
    colours = [colour for colour in COLOURS if colour in card.moles]
    room = area.part(7, 3, area.width - 14, area.height - 8)
    step = min(room.height / len(colours), CARD_SHAPE + 6)
    size = min(CARD_SHAPE, step)
    for row, colour in enumerate(colours):
        line, count = (
            room.band((room.height - step * len(colours)) / 2 + row * step, step),
            card.moles[colour],
        )
        sheets.write(line.part(0, -2, 14, step + 4), str(count), 46, bold=True)
        for index in range(max(count, 1)):
            place = line.part(17 + index * (CARD_SHAPE + 2), 0, CARD_SHAPE, step)
            sheets.draw(place.square(size), art.picture(f"shape-{colour}"))
            if count == 0:  # beside the shape, since a cross would be lost on the black one
                sheets.draw(place.square(size).part(CARD_SHAPE + 2, 0, size, size), art.icon("no"))
    if stand_in:
        sheets.mark_stand_in(area.band(area.height - 5.5, 4))


def _back(sheets: Sheets, area: Area, shovels: int) -> None:
    """It depends on the shovels alone."""
    row = area.part((area.width - shovels * SHOVEL) / 2, 14, shovels * SHOVEL, SHOVEL)
    for place in row.grid(1, shovels):
        sheets.draw(place, art.picture("shovel"))
    sheets.write(area.band(40, 18), sheets.say("page-shovels", count=shovels), 36, bold=True)
