"""Chien Bleu's easels, and the tokens that are tapped on the pad."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from hub.formats.lines import GAME_NAMES
from hub.kit import art
from hub.kit.sheets import Area, Sheets, batches
from hub.rules import tiles
from hub.store.box import EASELS, label_in, stand_in_box
from hub.store.boxes import Boxes
from hub.store.edits import set_by_us

EASELS_A_PAGE = 4
BLANK_EASELS = (4, 4, 5, 5)
TOKEN_ROWS, TOKEN_COLUMNS, TOKEN = 4, 4, 45
ANIMALS = ("fox", "rabbit", "owl", "frog", "cat", "bear")
# Each has its icon, and an outline that fingers can tell: its corners, and where the first is, in degrees.
BUTTONS = {"repeat": ("again", 72, 0), "status": ("more", 4, 45), "yes": ("yes", 3, 90), "no": ("no", 5, 270)}


def draw_easels(sheets: Sheets, boxes: Boxes) -> None:
    box = boxes.box(tiles.NAME)
    easels = [easel for easel in box.easels if set(easel) <= set(box.pictures())]
    if not easels:
        _blank_easels(sheets)
    for batch in batches(easels, EASELS_A_PAGE):
        body = sheets.page(sheets.say("kit-part-easels"), sheets.say("kit-easels-advice"))
        for easel, strip in zip(batch, body.grid(EASELS_A_PAGE, 1), strict=False):
            sheets.outline(strip)
            for piece, place in zip(easel, strip.inset(3).grid(1, len(easel)), strict=True):
                _tile(sheets, boxes, place.band(0, 32).square(min(32, place.width * 0.9)), piece)
                sheets.write(place.band(33, 13), sheets.words.name("piece", piece), 16, bold=True)
            if EASELS in box.stand_in:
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
    elif stand_in_box(tiles.NAME).tile(piece):
        sheets.draw(area, art.picture(piece))
    else:
        sheets.outline(area, radius=area.width / 8)


def draw_tokens(sheets: Sheets, boxes: Boxes, players: Sequence[str]) -> None:
    box, named = boxes.box(tiles.NAME), sheets.words.name
    ours = set_by_us(box, box.tiles)
    tokens: list[Callable[[Area], None]] = [
        *(partial(_button, sheets, button) for button in BUTTONS),
        *(partial(_picture, sheets, boxes, tile.id, tile in ours) for tile in box.tiles),
        *(partial(_game, sheets, game, named("game", game)) for game in GAME_NAMES),
    ]
    # The animals that no name takes are for guests.
    for index in range(max(len(players), len(ANIMALS))):
        animal = ANIMALS[index % len(ANIMALS)]
        name = players[index] if index < len(players) else sheets.say(f"page-animal-{animal}")
        tokens.append(partial(_player, sheets, animal, name))
    for batch in batches(tokens, TOKEN_ROWS * TOKEN_COLUMNS):
        body = sheets.page(sheets.say("kit-part-tokens"), sheets.say("kit-tokens-advice"))
        for token, place in zip(batch, body.grid(TOKEN_ROWS, TOKEN_COLUMNS), strict=False):
            token(place.square(TOKEN))


def _button(sheets: Sheets, button: str, area: Area) -> None:
    icon, corners, first = BUTTONS[button]
    angles = [math.radians(first + 360 * corner / corners) for corner in range(corners)]
    radius = TOKEN / 2 / max(abs(math.cos(angle)) for angle in angles)
    x, y = area.middle
    y -= radius * (max(map(math.sin, angles)) + min(map(math.sin, angles))) / 2
    with sheets.pen() as pdf:
        pdf.polygon([(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles])
    sheets.write(Area(x - 15, y - 12, 30, 9), sheets.say(f"button-{button}"), 19, bold=True)
    sheets.draw(Area(x - 8, y - 3, 16, 16), art.icon(icon))


def _picture(sheets: Sheets, boxes: Boxes, piece: str, stand_in: bool, area: Area) -> None:
    sheets.outline(area)
    _tile(sheets, boxes, area.band(2.5, 28).square(28), piece)
    sheets.write(area.inset(2).band(29, 9), sheets.words.name("piece", piece), 14, bold=True)
    if stand_in:
        sheets.mark_stand_in(area.band(40, 4))


def _game(sheets: Sheets, game: str, name: str, area: Area) -> None:
    sheets.outline(area, radius=10)
    sheets.draw(area.band(3, 28).square(28), art.picture(game))
    sheets.write(area.inset(3).band(29, 9), name, 14, bold=True)


def _player(sheets: Sheets, animal: str, name: str, area: Area) -> None:
    sheets.ring(area)
    sheets.draw(area.band(3, 22).square(22), art.picture(animal))
    sheets.write(area.part(7, 26, TOKEN - 14, 12), name, 18, bold=True)
