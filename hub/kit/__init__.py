"""The printable kit. It is made from the boxes alone, and never sees a game."""

from dataclasses import dataclass

from hub.devices.network import home_address
from hub.formats.names import tidy
from hub.store.boxes import Boxes
from hub.store.players import Players
from hub.words.catalogue import Words
from web.routes.kit import PARTS, KitOrder


@dataclass(frozen=True)
class Kit:
    pdf: bytes
    pages: int
    remarks: tuple[str, ...]  # each is also printed, on the pages that it concerns


def make_kit(order: KitOrder, boxes: Boxes, players: Players, language: str, port: int) -> Kit:
    """`language` and `players` serve where the order names none."""
    # fpdf2 takes tens of megabytes, which a hub that prints nothing should not pay.
    from hub.games.moles import kit_cards as cards
    from hub.games.moles import kit_marks as marks
    from hub.games.tiles import kit_tray as tray
    from hub.kit import invitation, tokens
    from hub.kit.sheets import Sheets

    sheets = Sheets(order.paper, Words(order.language or language, boxes.name_of))
    names = list(dict.fromkeys(filter(None, map(tidy, order.players or sorted(players.family.players)))))
    drawers = {
        "meadow": lambda: marks.draw_meadow(sheets),
        "shapes": lambda: marks.draw_shapes(sheets),
        "cards": lambda: cards.draw_cards(sheets, boxes, order.cards),
        "easels": lambda: tokens.draw_easels(sheets, boxes),
        "tokens": lambda: tokens.draw_tokens(sheets, boxes, names),
        "tray": lambda: tray.draw_tray(sheets, order.tile_mm),
        "qr": lambda: invitation.draw_invitation(sheets, home_address(), port),
    }
    # Two-sided cards come first, so that each page of fronts begins a sheet.
    first = "cards" if order.cards == "two-sided" else None
    for part in sorted(PARTS, key=lambda part: part != first):
        if part in order.parts:
            drawers[part]()
    return Kit(sheets.finish(), sheets.pdf.page, tuple(sheets.remarks))
