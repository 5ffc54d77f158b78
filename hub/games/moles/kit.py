"""Up and Down in the printable kit."""

from collections.abc import Callable, Mapping
from functools import partial

from hub.games.moles.kit_cards import draw_cards
from hub.games.moles.kit_marks import draw_meadow, draw_shapes
from hub.kit.document import KitPages
from hub.kit.sheets import Sheets
from hub.store.boxes import Boxes
from web.routes.kit import KitOrder


def _pages(sheets: Sheets, boxes: Boxes, order: KitOrder) -> Mapping[str, Callable[[], None]]:
    return {
        "meadow": partial(draw_meadow, sheets),
        "shapes": partial(draw_shapes, sheets),
        "cards": partial(draw_cards, sheets, boxes, order.cards),
    }


KIT = KitPages(_pages)
