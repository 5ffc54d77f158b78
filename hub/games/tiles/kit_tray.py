"""The template of a tray for five rows of five tiles, spread over as many pages as it takes."""

import math
from itertools import product

from hub.kit.sheets import BODY, WIDTH, Area, Sheets

ROWS = "ABCDE"
PLAY = 2  # a pocket is this much wider than its tile
DIVIDER, BORDER = 10, 16
NOTCH, NOTCH_DEPTH = 18, 7  # a fingertip wide, and short of cutting through the divider
LIP = 4  # by which the blanking strip rests on the dividers
OVERLAP = 10


def draw_tray(sheets: Sheets, tile: float) -> None:
    pocket = tile + PLAY
    width = 2 * BORDER + _span(pocket)
    height = width + DIVIDER + pocket + 2 * LIP
    across, down = WIDTH - OVERLAP, BODY - OVERLAP
    columns, rows = math.ceil((width + 2 - OVERLAP) / across), math.ceil((height + 2 - OVERLAP) / down)
    for row, column in product(range(rows), range(columns)):
        title = sheets.say("kit-tray-sheet", row=row + 1, rows=rows, column=column + 1, columns=columns)
        size = f"{tile:g}".replace(".", "," if sheets.words.language == "fr" else ".")
        body = sheets.page(title, sheets.say("kit-tray-advice", tile=size))
        if column > 0:
            _seam(sheets, body.part(OVERLAP / 2, 0, 0, BODY))
        if column < columns - 1:
            _seam(sheets, body.part(across + OVERLAP / 2, 0, 0, BODY))
        if row > 0:
            _seam(sheets, body.band(OVERLAP / 2, 0))
        if row < rows - 1:
            _seam(sheets, body.band(down + OVERLAP / 2, 0))
        with sheets.pdf.rect_clip(body.x, body.y, body.width, body.height):
            whole = body.part(1 - column * across, 1 - row * down, width, height)
            _tray(sheets, whole.band(0, width), pocket)
            _strip(
                sheets, whole.part(BORDER - LIP, width + DIVIDER, _span(pocket) + 2 * LIP, pocket + 2 * LIP)
            )


def _span(pocket: float) -> float:
    return len(ROWS) * (pocket + DIVIDER) - DIVIDER


def _tray(sheets: Sheets, tray: Area, pocket: float) -> None:
    sheets.outline(tray, radius=5)
    sheets.home_mark(tray.part(2, 2, BORDER - 4, BORDER - 4))
    starts = [BORDER + index * (pocket + DIVIDER) for index in range(len(ROWS))]
    for number, (row, start) in enumerate(zip(ROWS, starts, strict=True), 1):
        sheets.write(tray.part(start, 0, pocket, BORDER), str(number), 30, bold=True)
        x, y = tray.part(0, start, BORDER, pocket).middle
        with sheets.pdf.rotation(90, x, y):
            label = Area(x - pocket / 2, y - BORDER / 2, pocket, BORDER)
            sheets.write(label, sheets.say(f"row-{row}"), 26, bold=True)
        for column, left in enumerate(starts, 1):
            place = tray.part(left, start, pocket, pocket)
            _pocket(sheets, place)
            sheets.write(place, f"{row}{column}", 12)


def _pocket(sheets: Sheets, pocket: Area) -> None:
    """A square with a finger's notch in its near side."""
    left, top, right, bottom = pocket.x, pocket.y, pocket.x + pocket.width, pocket.y + pocket.height
    angles = (math.radians(degrees) for degrees in range(0, 181, 10))
    notch = [(pocket.middle[0] + NOTCH / 2 * math.cos(a), bottom + NOTCH_DEPTH * math.sin(a)) for a in angles]
    with sheets.pen() as pdf:
        pdf.set_draw_color(0)
        pdf.set_line_width(0.4)
        pdf.polygon([(left, bottom), (left, top), (right, top), (right, bottom), *notch])


def _strip(sheets: Sheets, strip: Area) -> None:
    sheets.outline(strip, radius=3)
    words = strip.part(6, 4, 150, strip.height - 8)
    sheets.write(words, sheets.say("kit-strip"), 13, align="left")


def _seam(sheets: Sheets, line: Area) -> None:
    """Both pages of a seam have its line and its two targets."""
    with sheets.pen("fold") as pdf:
        pdf.line(line.x, line.y, line.x + line.width, line.y + line.height)
    for share in (0.2, 0.8):
        target = line.part(line.width * share, line.height * share, 0, 0)
        sheets.ring(target.square(8))
        sheets.bar(target.part(-4, -0.1, 8, 0.2))
        sheets.bar(target.part(-0.1, -4, 0.2, 8))
