"""What is stuck on Up and Down: corner markers, hole numbers, home marks, and the colours' shapes."""

from functools import cache

import cv2

from hub.kit import art
from hub.kit.sheets import Area, Sheets
from hub.rules.cards import COLOURS, PAIRS

CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")  # by marker id
MARKER_CELLS, MARKER_CELL = 6, 4  # 4x4 bits in a black frame; a white cell is left all round
NUMBER, HOME_MARK = 16, 20
TIP_SIZES = (20, 14)  # the real tips have not been measured
TIPS = len(COLOURS) - 1  # a colour is paired once with each other
CARD_SHAPE = 14


def draw_meadow(sheets: Sheets) -> None:
    body = sheets.page(sheets.say("kit-part-meadow"), sheets.say("kit-markers-advice"))
    _markers(sheets, body.band(0, 112))
    _caption(sheets, body.band(120, 20), "kit-numbers")
    for hole, place in enumerate(body.band(141, NUMBER).grid(1, len(PAIRS)), 1):
        disc = place.square(NUMBER)
        sheets.ring(disc)
        sheets.write(disc, str(hole), 26, bold=True)
        if hole in (6, 9):  # the meadow is read from every side
            sheets.bar(disc.part(5.5, 12.2, 5, 0.7))
    _caption(sheets, body.band(167, 24), "kit-home")
    for place in body.part(0, 192, 2 * (HOME_MARK + 4), HOME_MARK).grid(1, 2):
        sheets.home_mark(place.square(HOME_MARK))


def _caption(sheets: Sheets, area: Area, code: str) -> None:
    sheets.write(area.band(0, 7), sheets.say(code), 14, bold=True, align="left")
    sheets.write(area.band(8, area.height - 8), sheets.say(f"{code}-advice"), 10.5, align="top")


def _markers(sheets: Sheets, meadow: Area) -> None:
    """Each lies at its own corner of a plan of the meadow."""
    dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
    side = (MARKER_CELLS + 2) * MARKER_CELL
    sheets.outline(meadow, radius=6)
    sheets.draw(meadow.square(26), art.picture("molehill"))
    room = meadow.inset(6)
    for number, corner in enumerate(CORNERS):
        x = room.width - side if corner.endswith("right") else 0
        y = room.height - side if corner.startswith("bottom") else 0
        cut = room.part(x, y, side, side)
        sheets.outline(cut)
        shades = cv2.aruco.generateImageMarker(dictionary, number, MARKER_CELLS)
        sheets.draw(cut.inset(MARKER_CELL), art.modules((shades == 0).tolist()))
        label = cut.band(-9 if y else side + 1, 8)
        sheets.write(label, sheets.say(f"kit-{corner}", number=number), 11, bold=True)


def draw_shapes(sheets: Sheets) -> None:
    large, small = TIP_SIZES
    body = sheets.page(
        sheets.say("kit-part-shapes"), sheets.say("kit-shapes-advice", large=large, small=small)
    )
    for colour, band in zip(COLOURS, body.grid(len(COLOURS), 1), strict=True):
        sheets.draw(band.part(5, 3, 24, 24), art.picture(colour))
        sheets.write(band.part(0, 28, 34, 12), sheets.say(f"page-shape-{colour}"), 12, bold=True)
        left = 38.0
        for size in TIP_SIZES:
            for place in band.part(left, 1, TIPS * (size + 2), large).grid(1, TIPS):
                sheets.draw(place.square(size), _tip(colour))
            left += TIPS * (size + 2)
        for place in band.part(38, large + 4, left - 38, CARD_SHAPE).grid(1, 2 * TIPS):
            sheets.draw(place.square(CARD_SHAPE), art.picture(f"shape-{colour}"))


@cache
def _tip(colour: str) -> bytes:
    """A disc of the mole's colour, which the camera needs, under the mark that the page puts on its chest."""
    body, mark = (use.attrib for use in art.sprites()[f"p-{colour}"])
    disc = f'<circle r="16" fill="{body["fill"]}"/>'
    shape = f'<use href="{mark["href"]}" fill="{mark["fill"]}" transform="scale(0.7)"/>'
    return art.alone(art.sprites()[f"p-shape-{colour}"], disc + shape)
