"""Chien Bleu in the printable kit: its easels, its picture tokens and a tray."""

from collections.abc import Callable, Mapping
from functools import partial

from PIL import Image

from hub.games.tiles.box import TilesBox
from hub.games.tiles.kit_tray import draw_tray
from hub.kit import art
from hub.kit.document import KitPages
from hub.kit.sheets import Area, Sheets, batches
from hub.kit.tokens import DrawToken
from hub.rules import tiles
from hub.store.box import label_in, stand_in_box
from hub.store.boxes import Boxes
from web.routes.kit import KitOrder

EASELS_A_PAGE = 4
BLANK_EASELS = (4, 4, 5, 5)


def _pages(sheets: Sheets, boxes: Boxes, order: KitOrder) -> Mapping[str, Callable[[], None]]:
    return {"easels": partial(_easels, sheets, boxes), "tray": partial(draw_tray, sheets, order.tile_mm)}


def _tokens(sheets: Sheets, boxes: Boxes) -> list[DrawToken]:
    box = boxes.of(TilesBox)
    return [partial(_picture, sheets, boxes, tile.id, tile in box.stand_in_tiles) for tile in box.tiles]


def _easels(sheets: Sheets, boxes: Boxes) -> None:
    box = boxes.of(TilesBox)
    easels = box.whole_easels
    if not easels:
        _blank_easels(sheets)
    for batch in batches(easels, EASELS_A_PAGE):
        body = sheets.page(sheets.say("kit-part-easels"), sheets.say("kit-easels-advice"))
        for easel, strip in zip(batch, body.grid(EASELS_A_PAGE, 1), strict=False):
            sheets.outline(strip)
            for piece, place in zip(easel, strip.inset(3).grid(1, len(easel)), strict=True):
                _tile(sheets, boxes, place.band(0, 32).square(min(32, place.width * 0.9)), piece)
                sheets.write(place.band(33, 13), sheets.words.name("piece", piece), 16, bold=True)
            if easel in box.stand_in_easels:
                sheets.mark_stand_in(strip.band(strip.height - 5, 4))


def _blank_easels(sheets: Sheets) -> None:
    body = sheets.page(sheets.say("kit-part-easels"), sheets.say("kit-blank-easels-advice"))
    sheets.remark("kit-no-easels")
    for size, strip in zip(BLANK_EASELS, body.grid(EASELS_A_PAGE, 1), strict=True):
        sheets.outline(strip)
        for place in strip.inset(3).band(0, 32).grid(1, size):
            sheets.outline(place.square(32), radius=4)


def _tile(sheets: Sheets, boxes: Boxes, area: Area, piece: str) -> None:
    """As on the page: its photo, else our drawing, else a frame."""
    look = boxes.look(tiles.NAME)
    if look is not None and (label := label_in(look, piece)) is not None:
        sheets.draw(area, Image.fromarray(look.thumbnail(label)[:, :, ::-1]))
    elif stand_in_box(TilesBox).tile(piece):
        sheets.draw(area, art.picture(piece))
    else:
        sheets.outline(area, radius=area.width / 8)


def _picture(sheets: Sheets, boxes: Boxes, piece: str, stand_in: bool, area: Area) -> None:
    sheets.outline(area)
    _tile(sheets, boxes, area.band(2.5, 28).square(28), piece)
    sheets.write(area.inset(2).band(29, 9), sheets.words.name("piece", piece), 14, bold=True)
    if stand_in:
        sheets.mark_stand_in(area.band(40, 4))


KIT = KitPages(_pages, _tokens)
